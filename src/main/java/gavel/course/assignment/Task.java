package gavel.course.assignment;

import gavel.judge.GradeResult;
import gavel.language.Source;
import gavel.problem.Problem;
import java.math.BigDecimal;
import java.util.function.Function;

/** One problem of an assignment, the points that it is worth there, and how its file is found. */
public record Task(Problem problem, BigDecimal weight, FileRule files) {
  /** Calls {@code grader} only if there is something to grade. */
  public TaskResult result(Handin handin, Function<Source, GradeResult> grader) {
    return handin instanceof Handin.Found found
        ? new TaskResult.Graded(weight, found, grader.apply(found.source()))
        : new TaskResult.Ungraded(problem.id(), weight, (Handin.Unusable) handin);
  }
}
