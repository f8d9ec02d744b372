package gavel.judge.kind.unit;

import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Suite;
import gavel.run.SuiteRequest;
import gavel.run.TestCode;
import gavel.run.UnitTests;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The program must pass one test of a suite.
 *
 * @param whole the run that gives the verdict
 * @param apart for a visible test of a problem that has hidden ones, the run without those, which
 *     gives the evidence
 */
record MethodCheck(
    String key,
    Run whole,
    Optional<Supplier<Run>> apart,
    Supplier<Optional<ProblemTests.Located>> source)
    implements Check {
  /** The tests of a suite share one of these. */
  record Run(TestCode code, Suite suite, List<String> keys) {}

  @Override
  public Outcome.Judged judge(PreparedTest test, ProgramUnderTest program, boolean fresh) {
    return program.state(MethodJudge.class, MethodJudge::new).judge(this, fresh);
  }

  @Override
  public Optional<Verdict> runAlone(PreparedTest test, ProgramUnderTest program) {
    Run visible = apart.map(Supplier::get).orElse(whole);
    try (UnitTests tests = program.program().withTests(visible.code())) {
      return tests
          .run(SuiteRequest.of(visible.suite(), List.of(key), program.overtime()), program.limits())
          .stream()
          .findFirst()
          .map(run -> MethodJudge.rule(run, program.limits(), program.overtime()).verdict());
    }
  }

  @Override
  public Optional<UnitTest> unitTest() {
    return Optional.of(new UnitTest(whole.code(), whole.suite(), key));
  }

  @Override
  public Optional<String> runsWith() {
    return Optional.of(whole.suite().name());
  }
}
