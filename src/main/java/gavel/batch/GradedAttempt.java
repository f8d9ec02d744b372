package gavel.batch;

import gavel.course.assignment.Counts;
import gavel.course.assignment.Task;
import gavel.judge.result.SubmissionResult;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** An attempt that is graded on a problem only when the choice among attempts asks for that. */
final class GradedAttempt implements Counts.Work {
  private final long daysLate;
  private final Function<Task, SubmissionResult> grader;
  private final Map<String, SubmissionResult> results = new HashMap<>();

  GradedAttempt(long daysLate, Function<Task, SubmissionResult> grader) {
    this.daysLate = daysLate;
    this.grader = grader;
  }

  SubmissionResult result(Task task) {
    return results.computeIfAbsent(task.id(), absent -> grader.apply(task));
  }

  @Override
  public boolean holds(Task task) {
    return result(task).status() != HandinStatus.MISSING;
  }

  @Override
  public Optional<BigDecimal> points(Task task) {
    return result(task).points();
  }

  @Override
  public long daysLate() {
    return daysLate;
  }

  @Override
  public String program(Task task) {
    return result(task).programFile();
  }
}
