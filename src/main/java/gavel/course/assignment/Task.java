package gavel.course.assignment;

import gavel.problem.Problem;
import gavel.source.handin.FileRule;
import java.math.BigDecimal;

/** One problem of an assignment, the points that it is worth there, and how its file is found. */
public record Task(Problem problem, BigDecimal weight, FileRule files) {
  public String id() {
    return problem.id();
  }
}
