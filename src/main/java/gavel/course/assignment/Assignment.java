package gavel.course.assignment;

import gavel.language.Languages;
import gavel.problem.Origin;
import gavel.problem.Problem;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The problems that a student hands in together. No problem is listed twice. */
public record Assignment(String name, List<Task> tasks) {
  public Assignment {
    tasks = List.copyOf(tasks);
  }

  /** One problem by itself, for which any program in a student's folder is meant. */
  public static Assignment of(Problem problem) {
    return new Assignment(
        problem.name(),
        List.of(new Task(problem, problem.maxScore(), FileRule.namedAfter(problem, true))));
  }

  public BigDecimal maxScore() {
    return tasks.stream().map(Task::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  /** A student's folder or single file. The problems' own programs are never taken for theirs. */
  public StudentFolder folder(Path location, Languages languages) {
    return new StudentFolder(
        location,
        languages,
        tasks.stream()
            .flatMap(task -> ownFiles(task.problem().origin()))
            .collect(Collectors.toSet()));
  }

  /** A descriptor may share its folder with the student's work. */
  private static Stream<Path> ownFiles(Origin origin) {
    return origin.secrets().stream()
        .filter(
            path ->
                origin.format() != Origin.Format.DESCRIPTOR
                    || !Files.exists(path.resolve(String.valueOf(origin.path().getFileName()))));
  }
}
