package gavel.author;

import gavel.base.JudgeException;
import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.TestResult;
import gavel.run.Program;
import gavel.source.BuildInput;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** Times accepted solutions on their slowest tests. Safe to call from several threads. */
final class SolutionTimings {
  /** More than one, as the first test in a resident JVM pays for warming it up. */
  private static final int TIMED_TESTS = 3;

  private final PreparedProblem problem;
  private final List<Timing> timings = new CopyOnWriteArrayList<>();

  SolutionTimings(PreparedProblem problem) {
    this.problem = problem;
  }

  Optional<Timing> slowest() {
    return timings.stream().max(Comparator.comparingDouble(Timing::shareOfLimit));
  }

  /**
   * A test that ran in a reused process is run again in a fresh one, because the time limit
   * includes start-up.
   */
  void add(String name, BuildInput source, GradeResult result) {
    List<TestResult> slowest =
        result.tests().stream()
            .filter(TestResult::counted)
            .sorted(Comparator.comparing((TestResult test) -> timeOf(test.outcome())).reversed())
            .limit(TIMED_TESTS)
            .toList();
    for (TestResult test : slowest) {
      boolean shortcut =
          test.outcome() instanceof Outcome.Judged judged && judged.runner().isShortcut();
      Outcome fresh = shortcut ? rerun(source, test.name()) : test.outcome();
      timings.add(
          new Timing(
              name,
              test.name(),
              timeOf(fresh),
              result.limits().time(),
              problem.problem().limits().derivation()));
    }
  }

  private Outcome rerun(BuildInput source, String testName) {
    PreparedTest test =
        problem.tests().stream().filter(t -> t.name().equals(testName)).findFirst().orElseThrow();
    try (Program program = problem.buildTool("solution", source);
        TestJudge fresh = new TestJudge(problem, program, false)) {
      Outcome outcome = fresh.runFresh(test);
      if (outcome instanceof Outcome.JudgeError error) {
        throw new JudgeException(error.reason());
      }
      return outcome;
    }
  }

  private static Duration timeOf(Outcome outcome) {
    return outcome instanceof Outcome.Judged judged ? judged.usage().time() : Duration.ZERO;
  }
}
