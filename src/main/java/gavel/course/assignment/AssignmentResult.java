package gavel.course.assignment;

import gavel.author.explain.Explanation;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One student's results, in the assignment's order: the value from which every report is made.
 *
 * @param byHand the marks that staff add, which neither the score nor its maximum includes
 * @param explanations where the mistakes are, by the problem's id
 */
public record AssignmentResult(
    String name,
    List<SubmissionResult> tasks,
    List<HandMark> byHand,
    Visibility visibility,
    Map<String, Explanation> explanations) {
  public AssignmentResult {
    tasks = List.copyOf(tasks);
    byHand = List.copyOf(byHand);
    explanations = Map.copyOf(explanations);
  }

  /** With nothing explained. */
  public AssignmentResult(
      String name, List<SubmissionResult> tasks, List<HandMark> byHand, Visibility visibility) {
    this(name, tasks, byHand, visibility, Map.of());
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

  /** Whether a program ran and failed, so that it has a mistake to look for. */
  public static boolean isExplainable(SubmissionResult task) {
    return !task.programFile().isEmpty()
        && Stream.of(Verdict.AC, Verdict.CE, Verdict.JE).noneMatch(task::is);
  }

  public Optional<Explanation> explanation(SubmissionResult task) {
    return Optional.ofNullable(explanations.get(task.problem()));
  }

  /** Replaces the explanations. {@code source} is asked about each explainable program. */
  public AssignmentResult explainedBy(
      Function<SubmissionResult.Graded, Optional<Explanation>> source) {
    Map<String, Explanation> found = new HashMap<>();
    for (SubmissionResult task : tasks) {
      if (task instanceof SubmissionResult.Graded graded && isExplainable(task)) {
        // The search leaves out extra groups and own tests, so it may have seen no failure.
        source
            .apply(graded)
            .filter(one -> one.outcome() != Explanation.Outcome.NOT_NEEDED)
            .ifPresent(one -> found.put(task.problem(), one));
      }
    }
    return new AssignmentResult(name, tasks, byHand, visibility, found);
  }

  public boolean hasJudgeError() {
    return tasks.stream().anyMatch(task -> task.is(Verdict.JE));
  }

  /** Whether there is a score that is not shown yet. */
  public boolean isWithheld() {
    return !hasJudgeError() && tasks.stream().anyMatch(SubmissionResult::isWithheld);
  }
}
