package gavel.report;

import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Verdict;
import gavel.run.sandbox.Usage;
import java.util.List;
import java.util.Optional;

/** Tells the author of work that does nothing yet, whom a test's first difference would mislead. */
public final class NotBegun {
  private NotBegun() {}

  public static Optional<Finding> of(SubmissionResult.Graded task) {
    return task.unwritten()
        .map(
            what ->
                finding(
                    "nothing written yet",
                    what,
                    "if you have written more, save it and hand in that version"))
        .or(() -> silence(task.result()));
  }

  /** It goes only by the outputs that the reader may see. */
  private static Optional<Finding> silence(GradeResult result) {
    List<TestResult> ran = result.tests().stream().filter(NotBegun::ranTheProgram).toList();
    List<Evidence> shown = ran.stream().flatMap(test -> test.evidence().stream()).toList();
    if (shown.isEmpty()
        || !ran.stream().allMatch(test -> test.verdict() == Verdict.WA)
        || !shown.stream().allMatch(NotBegun::isSilent)) {
      return Optional.empty();
    }
    boolean showsAll = shown.size() == ran.size() && result.withheld() == 0;
    return Optional.of(
        finding(
            "no output",
            "the program printed nothing on any test" + (showsAll ? "" : " that is shown"),
            "check that it prints its answer, and that the code which does so is called"));
  }

  /** Points for compiling need no run. A hidden test's figures may only have been left out. */
  private static boolean ranTheProgram(TestResult test) {
    return test.counted()
        && test.outcome() instanceof Outcome.Judged judged
        && (test.group().hidden() || !judged.usage().equals(Usage.NONE));
  }

  private static boolean isSilent(Evidence evidence) {
    return evidence.outputKey().isPresent()
        && evidence.titles().output().equals(Evidence.Titles.STREAMS.output())
        && evidence.output().text().isEmpty();
  }

  private static Finding finding(String title, String what, String hint) {
    return new Finding(
        Finding.Kind.FAILED,
        title,
        Finding.notes(what, List.of(hint)),
        List.of(),
        Optional.empty());
  }
}
