package gavel.course.publish;

import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.problem.Invocation;
import gavel.problem.Problem;
import gavel.problem.Tool;
import gavel.problem.format.files.Boundary;
import gavel.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Recognises hidden tests and a problem's own programs, which may lie among the files that visible
 * tests get: in a project, say, or in a provided folder.
 */
final class Secrets {
  private final List<Path> places = new ArrayList<>();
  private final Set<Key> contents = new HashSet<>();
  private final Set<Key> shown = new HashSet<>();

  Secrets(PreparedProblem prepared) {
    Problem problem = prepared.problem();
    List<Path> judges = problem.rules().judges().stream().map(Tool::path).toList();
    Stream.concat(
            problem.programs().stream().filter(program -> !judges.contains(program)),
            prepared.faultyVersions().stream().map(Map.Entry::getKey))
        .map(Boundary::real)
        .forEach(places::add);
    places.stream().filter(Files::isRegularFile).map(Data::of).forEach(this::add);
    if (prepared.reference().exists() && !prepared.reference().mayBeASkeleton()) {
      prepared.reference().source().units().forEach(unit -> add(unit.content()));
    }
    for (PreparedTest test : prepared.tests()) {
      dataOf(test).forEach(test.group().hidden() ? this::add : this::show);
    }
  }

  private static Stream<Data> dataOf(PreparedTest test) {
    Invocation invocation = CopiedInputs.invocationOf(test);
    return Stream.of(
            Stream.of(test.input(), test.answer()),
            invocation.given().stream().map(SourceFile::content),
            invocation.creates().stream().flatMap(file -> file.content().stream()))
        .flatMap(part -> part);
  }

  void add(Data content) {
    contents.add(keyOf(content));
  }

  /** A visible test has this content, so it is no secret even if a hidden one has it too. */
  void show(Data content) {
    shown.add(keyOf(content));
  }

  /** For a reference that is a whole project: the folder that holds the tests is no secret. */
  void showFoldersAround(Path tests) {
    places.removeIf(place -> Files.isDirectory(place) && tests.startsWith(place));
  }

  boolean holds(Data content) {
    Key key = keyOf(content);
    return content.head(1).length > 0 && contents.contains(key) && !shown.contains(key);
  }

  boolean isPartOfAProgram(Path file) {
    return places.stream().anyMatch(Boundary.real(file)::startsWith);
  }

  boolean holds(Path file) {
    return isPartOfAProgram(file) || holds(Data.of(file));
  }

  private static Key keyOf(Data content) {
    return Key.of(content.asSavedFile());
  }
}
