package gavel.course.gradescope;

import gavel.base.store.Folders;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Runnability;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an autograder's set-up installs for the languages that its problems name or have a program
 * in.
 */
public record InstalledLanguages(List<Language> needed) {
  private static final String MANAGER = "apt";

  public static InstalledLanguages of(Assignment assignment, Languages languages) {
    return new InstalledLanguages(
        assignment.tasks().stream()
            .map(Task::problem)
            .flatMap(
                problem ->
                    Stream.concat(
                        problem.languages().stream().flatMap(id -> languages.byId(id).stream()),
                        problem.programs().stream()
                            .flatMap(program -> Runnability.files(program).stream())
                            .flatMap(file -> languages.forFile(Folders.name(file)).stream())))
            .distinct()
            .toList());
  }

  /** The apt packages to install, which always include g++ and Python. */
  List<String> packages() {
    return Stream.concat(
            Stream.of("g++", "python3"),
            needed.stream().flatMap(language -> language.install().packageIn(MANAGER).stream()))
        .distinct()
        .toList();
  }

  /** The languages that have no package. */
  public List<Language> missing() {
    return needed.stream()
        .filter(language -> language.needsTool() && language.install().packageIn(MANAGER).isEmpty())
        .toList();
  }
}
