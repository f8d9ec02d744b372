package gavel.problem.format.polygon;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.format.files.ProblemFolder;
import gavel.source.Languages;
import gavel.source.Runnability;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The files that a problem.xml names, none of which may lie outside its package. */
record PolygonFiles(ProblemFolder folder, Languages languages) {
  Diagnostics diagnostics() {
    return folder.diagnostics();
  }

  void error(XmlElement element, String message) {
    diagnostics().error(element.place(), message);
  }

  Optional<Path> needed(String name, Place place) {
    return Optional.of(folder.root().resolve(name))
        .filter(path -> folder.boundary().require(path, name, place));
  }

  Optional<Path> optional(String name) {
    return folder.optional(name).filter(Files::isRegularFile);
  }

  /** The source file of a checker, a solution or another program. */
  Optional<Path> source(XmlElement program) {
    return needed(
        program
            .first("source")
            .orElseThrow(
                () ->
                    new BadInputException(
                        program.place(), "<" + program.name() + "> has no <source>"))
            .attribute("path"),
        program.place());
  }

  /** Why a program cannot be run, whatever is installed. */
  Optional<String> obstacle(XmlElement program, Path source) {
    return program.all("source").stream()
            .anyMatch(file -> file.attribute("type").matches("python\\.(pypy)?2.*"))
        ? Optional.of("it is written in Python 2")
        : Runnability.unknownLanguage(source, languages);
  }

  /** The source of a program that grading needs. It is an error if it cannot be run. */
  Optional<Path> runnable(XmlElement program) {
    Optional<Path> source = source(program);
    source
        .flatMap(path -> obstacle(program, path))
        .ifPresent(why -> error(program, Folders.name(source.get()) + " cannot be run: " + why));
    return source;
  }

  /** The source of an optional program. If it cannot be run, it is left out with a warning. */
  Optional<Path> ifRunnable(XmlElement program) {
    Optional<Path> source = source(program);
    Optional<String> obstacle =
        source.flatMap(
            path ->
                obstacle(program, path).map(why -> Folders.name(path) + " is left out: " + why));
    obstacle.ifPresent(warning -> diagnostics().warning(program.place(), warning));
    return source.filter(any -> obstacle.isEmpty());
  }
}
