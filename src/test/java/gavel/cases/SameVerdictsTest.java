package gavel.cases;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.GradeOptions;
import gavel.judge.Graders;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.TestResult;
import gavel.problem.Example;
import gavel.problem.Verdict;
import gavel.run.RunnerKind;
import gavel.run.machine.Machine;
import gavel.source.Source;
import gavel.source.mutation.Mutant;
import gavel.source.mutation.Mutants;
import gavel.testing.Bench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The invariant of every shortcut: test by test, it gives the verdicts of {@code --fresh}. */
@Tag("slow")
class SameVerdictsTest {
  /** Every fourth test keeps hundreds of mutants affordable in fresh JVMs. */
  private static final int TESTS_PER_SAMPLE = 4;

  private final Machine shortcuts = Bench.open("auto", false);
  private final Machine fresh = Bench.open("auto", true);
  private final Set<RunnerKind> runnersSeen = EnumSet.noneOf(RunnerKind.class);

  @AfterEach
  void close() {
    shortcuts.close();
    fresh.close();
  }

  @Test
  void onEveryFixture(@TempDir Path folder) throws IOException {
    for (Case example : Case.in("java", "verdicts", "resident", "forked").toList()) {
      assertSame(example, example.grade(shortcuts, folder), example.grade(fresh, folder));
    }
    assertThat(runnersSeen).contains(RunnerKind.RESIDENT, RunnerKind.FORKED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper-pieces", "slab-cutting"})
  void onEveryExample(String id) {
    try (PreparedProblem problem = prepare(id, shortcuts);
        PreparedProblem plain = prepare(id, fresh)) {
      for (Example example : problem.problem().examples()) {
        Source source = problem.examples().input(example).source();
        compare(source.name(), problem, plain, source, GradeOptions.DEFAULT);
      }
    }
    assertThat(runnersSeen).contains(RunnerKind.RESIDENT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"paper-pieces", "slab-cutting"})
  void onEveryMutantOfTheReference(String id) {
    try (PreparedProblem problem = prepare(id, shortcuts);
        PreparedProblem plain = prepare(id, fresh)) {
      List<PreparedTest> tests = problem.tests();
      List<Mutant> mutants = Mutants.of(problem.reference().source());
      for (int i = 0; i < mutants.size(); i++) {
        int offset = i % TESTS_PER_SAMPLE;
        List<PreparedTest> sample =
            IntStream.range(0, tests.size())
                .filter(t -> t % TESTS_PER_SAMPLE == offset)
                .mapToObj(tests::get)
                .toList();
        Mutant mutant = mutants.get(i);
        compare(
            mutant.line() + ": " + mutant.change(),
            problem,
            plain,
            mutant.source(),
            GradeOptions.DEFAULT.withTests(sample).with(GradeOptions.Flag.FAIL_FAST));
      }
    }
    assertThat(runnersSeen).contains(RunnerKind.RESIDENT);
  }

  private static PreparedProblem prepare(String id, Machine machine) {
    return Graders.prepare(Bench.catalog(Path.of(""), machine).find(id), machine, notice -> {});
  }

  private void compare(
      String what,
      PreparedProblem quick,
      PreparedProblem plain,
      Source source,
      GradeOptions options) {
    assertSame(what, Bench.grade(quick, source, options), Bench.grade(plain, source, options));
  }

  private void assertSame(Object what, GradeResult quick, GradeResult plain) {
    assertThat(quick.tests()).hasSameSizeAs(plain.tests());
    for (int i = 0; i < plain.tests().size(); i++) {
      TestResult left = quick.tests().get(i);
      TestResult right = plain.tests().get(i);
      if (left.verdict() != right.verdict()
          && ranFreshAndLong(left, quick)
          && ranFreshAndLong(right, plain)) {
        // Two fresh runs fell on either side of the time limit, so different tests were skipped
        // after.
        assertThat(List.of(left.verdict(), right.verdict())).contains(Verdict.TLE);
        break;
      }
      assertThat(left.verdict())
          .as("%s on %s", what, left.name())
          .isEqualTo(right.verdict())
          .isNotEqualTo(Verdict.JE);
      if (left.verdict() == Verdict.WA) {
        assertThat(left.evidence().map(Evidence::output))
            .as("what %s printed on %s", what, left.name())
            .isEqualTo(right.evidence().map(Evidence::output));
      }
    }
    assertThat(runners(plain.tests().stream())).noneMatch(RunnerKind::isShortcut);
    assertThat(runners(quick.decisiveTest().stream())).noneMatch(RunnerKind::isShortcut);
    runnersSeen.addAll(runners(quick.tests().stream()));
  }

  private static boolean ranFreshAndLong(TestResult test, GradeResult result) {
    return test.outcome() instanceof Outcome.Judged judged
        && judged.runner() == RunnerKind.FRESH
        && judged.usage().time().compareTo(result.limits().time().dividedBy(3)) > 0;
  }

  private static List<RunnerKind> runners(Stream<TestResult> tests) {
    return tests
        .flatMap(
            test ->
                test.outcome() instanceof Outcome.Judged judged
                    ? Stream.of(judged.runner())
                    : Stream.empty())
        .toList();
  }
}
