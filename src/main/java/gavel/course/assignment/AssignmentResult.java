package gavel.course.assignment;

import gavel.judge.result.SubmissionResult;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * One student's results, in the assignment's order: the value from which every report is made.
 *
 * @param byHand the marks that staff add, which neither the score nor its maximum includes
 */
public record AssignmentResult(
    String name, List<SubmissionResult> tasks, List<HandMark> byHand, Visibility visibility) {
  public AssignmentResult {
    tasks = List.copyOf(tasks);
    byHand = List.copyOf(byHand);
  }

  /** With nothing to mark by hand. */
  public AssignmentResult(String name, List<SubmissionResult> tasks, Visibility visibility) {
    this(name, tasks, List.of(), visibility);
  }

  /**
   * The sum of the points; empty unless every problem has some, so a judge error is never a zero.
   */
  public Optional<BigDecimal> score() {
    return tasks.stream()
        .map(SubmissionResult::points)
        .reduce(
            Optional.of(BigDecimal.ZERO),
            (sum, next) -> sum.flatMap(soFar -> next.map(soFar::add)));
  }

  public BigDecimal maxScore() {
    return tasks.stream().map(SubmissionResult::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  public boolean reaches(BigDecimal passMark) {
    return score().filter(score -> score.compareTo(passMark) >= 0).isPresent();
  }

  public boolean allAccepted() {
    return tasks.stream().allMatch(AssignmentResult::isAccepted);
  }

  /** Whether every test passed, and the checker gave all the points. */
  public static boolean isAccepted(SubmissionResult task) {
    return task instanceof SubmissionResult.Graded graded
        && graded.is(Verdict.AC)
        && !graded.result().isPartlyRight();
  }

  public boolean hasJudgeError() {
    return tasks.stream().anyMatch(task -> task.is(Verdict.JE));
  }

  /** Whether there is a score that is not shown yet. */
  public boolean isWithheld() {
    return !hasJudgeError() && tasks.stream().anyMatch(SubmissionResult::isWithheld);
  }
}
