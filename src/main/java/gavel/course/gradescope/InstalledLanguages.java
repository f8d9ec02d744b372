package gavel.course.gradescope;

import gavel.base.store.Folders;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.Task;
import gavel.problem.Problem;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Provided;
import gavel.source.Runnability;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an autograder's set-up installs for the languages that its problems name or have a program
 * in.
 */
public record InstalledLanguages(List<Language> needed, List<String> pythonModules) {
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
            .toList(),
        assignment.problems().stream()
            .flatMap(InstalledLanguages::pythonModulesOf)
            .distinct()
            .toList());
  }

  private static Stream<String> pythonModulesOf(Problem problem) {
    return Optional.ofNullable(problem.provided().get("python")).stream()
        .map(Provided::requirements)
        .flatMap(
            required ->
                Stream.concat(
                    required.options().modules().stream(),
                    Stream.of("pytest").filter(any -> required.unit().isUsed())));
  }

  /** The apt packages to install, which always include g++ and Python. */
  List<String> packages() {
    return Stream.concat(
            Stream.concat(
                Stream.of("g++", "python3"),
                pythonModules.stream()
                    .map(module -> "python3-" + module.toLowerCase(Locale.ROOT).replace('_', '-'))),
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
