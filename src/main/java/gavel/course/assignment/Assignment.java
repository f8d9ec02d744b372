package gavel.course.assignment;

import gavel.language.handin.FileRule;
import gavel.problem.Problem;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The problems that a student hands in together. No problem is listed twice. */
public record Assignment(
    String name, List<Task> tasks, Optional<DueDate> dueDate, Visibility visibility) {
  public Assignment {
    tasks = List.copyOf(tasks);
  }

  /** One problem by itself, for which any program in a student's folder is meant. */
  public static Assignment of(Problem problem) {
    return new Assignment(
        problem.name(),
        List.of(new Task(problem, problem.maxScore(), FileRule.namedAfter(problem.names(), true))),
        Optional.empty(),
        Visibility.USUAL);
  }

  public BigDecimal maxScore() {
    return tasks.stream().map(Task::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  public Assignment withProblems(UnaryOperator<Problem> change) {
    return new Assignment(
        name,
        tasks.stream()
            .map(task -> new Task(change.apply(task.problem()), task.weight(), task.files()))
            .toList(),
        dueDate,
        visibility);
  }
}
