package gavel.judge.kind.unit;

import gavel.base.Diagnostics;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.TestEntry;
import gavel.problem.format.descriptor.DescriptorInvocation;
import gavel.problem.format.descriptor.DescriptorPaths;
import gavel.problem.format.descriptor.EntryReader;
import gavel.source.handin.FileRule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.PatternSyntaxException;

/** Reads a {@code student-tests} entry. */
final class OwnTestsReader {
  static final List<String> KEYS =
      List.of("student-tests", "bugs", "count", "name", "given", "points", "hint");

  private static final int USUAL_MUTANTS = 10;
  private static final int MOST_MUTANTS = 200;

  private final EntryReader.Descriptor descriptor;
  private final DescriptorPaths paths;
  private final Diagnostics diagnostics;
  private final Consumer<List<String>> globsOfTests;

  /** {@code globsOfTests} hears which of a student's files the entry takes. */
  OwnTestsReader(EntryReader.Descriptor descriptor, Consumer<List<String>> globsOfTests) {
    this.descriptor = descriptor;
    this.globsOfTests = globsOfTests;
    paths = descriptor.paths();
    diagnostics = descriptor.diagnostics();
  }

  TestEntry read(Node.Mapping keys) {
    Node files = keys.get("student-tests").orElseThrow();
    List<String> globs =
        files.asTexts(diagnostics).stream()
            .map(glob -> glob.isBlank() || glob.equalsIgnoreCase("true") ? "*.java" : glob)
            .toList();
    try {
      FileRule.matching(globs);
      globsOfTests.accept(globs);
    } catch (PatternSyntaxException e) {
      diagnostics.error(
          files.place(),
          "'" + String.join("', '", globs) + "' is not a pattern: " + e.getDescription());
    }
    if (descriptor.keys().get("reference").isEmpty()) {
      diagnostics.error(
          keys.place(), "a student's tests are tried on the 'reference', and there is none");
    }
    Optional<Node> bugs = keys.require("bugs", diagnostics);
    boolean areMutants =
        bugs.filter(
                node ->
                    node instanceof Node.Scalar scalar
                        && scalar.text().strip().equalsIgnoreCase("mutants"))
            .isPresent();
    int count =
        keys.get("count")
            .flatMap(
                node ->
                    node.as(
                        typed ->
                            Optional.of(typed)
                                .filter(text -> areMutants && text.matches("[1-9]\\d{0,2}"))
                                .map(Integer::valueOf)
                                .filter(number -> number <= MOST_MUTANTS),
                        "1 to " + MOST_MUTANTS + ", and with 'bugs: mutants'",
                        diagnostics))
            .orElse(USUAL_MUTANTS);
    return new OwnTests(
        EntryReader.name(keys, diagnostics).orElse("own-tests"),
        keys.place(),
        bugs.filter(node -> !areMutants).map(this::versions).orElse(List.of()),
        areMutants ? count : 0,
        new DescriptorInvocation(paths, diagnostics).given(keys),
        EntryReader.marking(keys, diagnostics));
  }

  private List<Path> versions(Node node) {
    Optional<Path> folder = paths.resolve(node);
    List<Path> versions =
        folder.map(Folders::list).orElse(List.of()).stream()
            .filter(
                entry ->
                    (Files.isDirectory(entry) || Folders.extension(entry).equals("java"))
                        && paths.boundary().require(entry, Folders.name(entry), node.place()))
            .toList();
    if (folder.isPresent() && versions.isEmpty()) {
      diagnostics.error(
          node.place(),
          "'bugs' is 'mutants', or a folder with a Java file or a folder for each faulty version");
    }
    return versions;
  }
}
