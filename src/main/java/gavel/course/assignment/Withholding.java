package gavel.course.assignment;

import gavel.author.explain.Explanation;
import gavel.judge.Scorer;
import gavel.judge.result.Clue;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.run.RunnerKind;
import gavel.run.sandbox.Usage;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes the feedback of a student who can hand in many times. Over many attempts a program could
 * spell out a hidden input in its time or its memory, so a hidden test shows only its verdict. For
 * the same reason, only the first crash is named, and a test's judge error waits as its verdict
 * would.
 *
 * @param reached the latest of the times that has come; a hidden test is left out until its own has
 */
public record Withholding(Visibility reached) {
  public Feedback of(AssignmentResult result) {
    return new Feedback(
        new AssignmentResult(
                result.name(),
                result.tasks().stream().map(task -> of(task, result.visibility())).toList(),
                result.byHand(),
                result.visibility())
            .explainedBy(shown -> result.explanation(shown).flatMap(found -> of(found, shown))));
  }

  public boolean showsAJudgeError(AssignmentResult result) {
    return of(result).result().hasJudgeError();
  }

  /**
   * A place, and its absence too, tells whether hidden tests fail, so it waits for all of them. How
   * the time grows may have been measured on their inputs.
   */
  private static Optional<Explanation> of(Explanation found, SubmissionResult.Graded shown) {
    boolean hasHidden = shown.result().tests().stream().anyMatch(test -> test.group().hidden());
    return shown.isWithheld()
        ? Optional.empty()
        : Optional.of(hasHidden ? found.withoutGrowth() : found);
  }

  private SubmissionResult of(SubmissionResult task, Visibility setting) {
    if (!(task instanceof SubmissionResult.Graded graded)
        || graded.result().compileFailure().isPresent()) {
      return task;
    }
    GradeResult whole = graded.result();
    List<TestResult> due =
        whole.tests().stream()
            .filter(test -> setting.of(test.group()).compareTo(reached) <= 0)
            .toList();
    Optional<String> firstCrash =
        due.stream()
            .filter(test -> test.clue().crash().isPresent())
            .map(TestResult::name)
            .findFirst();
    List<TestResult> shown =
        due.stream()
            .map(test -> withoutFigures(test, firstCrash.equals(Optional.of(test.name()))))
            .toList();
    int withheld = whole.tests().size() - shown.size();
    boolean hasHidden = whole.tests().stream().anyMatch(test -> test.group().hidden());
    return new SubmissionResult.Graded(
        graded.weight(),
        graded.handin(),
        new GradeResult(
            whole.problem(),
            whole.submission(),
            whole.language(),
            whole.limits(),
            whole.sandbox(),
            withheld == 0 || whole.judgeError().isPresent()
                ? whole.verdict()
                : Scorer.verdict(shown),
            whole.score().filter(any -> withheld == 0),
            whole.maxScore(),
            whole.compileFailure(),
            whole.judgeError(),
            shown,
            whole.hangsOnACloseCall() && !hasHidden,
            whole.unenforced(),
            withheld,
            whole.unbounded(),
            Map.of()));
  }

  private static TestResult withoutFigures(TestResult test, boolean namesItsCrash) {
    if (!test.group().hidden() || !(test.outcome() instanceof Outcome.Judged judged)) {
      return test;
    }
    Outcome bare =
        new Outcome.Judged(
            judged.verdict(),
            Usage.NONE,
            RunnerKind.FRESH,
            Margin.CLEAR,
            Optional.empty(),
            Optional.empty(),
            judged.award(),
            Optional.empty());
    Clue clue =
        new Clue(test.clue().crash().filter(any -> namesItsCrash), test.clue().smallInput());
    return new TestResult(test.name(), test.group(), test.counted(), bare, test.hint(), clue);
  }
}
