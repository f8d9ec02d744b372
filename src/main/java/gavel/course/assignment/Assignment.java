package gavel.course.assignment;

import gavel.language.handin.FileRule;
import gavel.problem.Problem;
import java.math.BigDecimal;
import java.util.List;

/** The problems that a student hands in together. No problem is listed twice. */
public record Assignment(String name, List<Task> tasks) {
  public Assignment {
    tasks = List.copyOf(tasks);
  }

  /** One problem by itself, for which any program in a student's folder is meant. */
  public static Assignment of(Problem problem) {
    return new Assignment(
        problem.name(),
        List.of(new Task(problem, problem.maxScore(), FileRule.namedAfter(problem.names(), true))));
  }

  public BigDecimal maxScore() {
    return tasks.stream().map(Task::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
