package gavel.problem.format.icpc;

import gavel.base.Lazy;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.files.ProblemFolder;
import gavel.problem.format.files.TestFile;
import gavel.problem.format.folder.TestPairs;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Refuses a package that holds tests where the format does not look, or under names it ignores. */
final class StrayTests {
  /** The format's and BAPCtools' folders of tests for a package's own tools. */
  private static final Pattern OF_TOOLS =
      Pattern.compile("(invalid_\\w+|valid_outputs?|bad|testing_tool_test)/");

  private static final String MESSAGE =
      "looks like a test, but a package's tests are NAME.in and NAME.ans in data/sample and data/secret, and no name starts with '-'; move or rename it, or remove it";

  private StrayTests() {}

  static void refuse(ProblemFolder files, List<TestFile> used) {
    Set<Path> inputs = used.stream().map(TestFile::input).collect(Collectors.toSet());
    Set<Path> answers =
        used.stream().flatMap(test -> test.answer().stream()).collect(Collectors.toSet());
    // Setters keep the hand-written tests that a script copies into data/secret.
    Lazy<Set<Key>> contents =
        new Lazy<>(
            () ->
                inputs.stream()
                    .filter(files.boundary()::holds)
                    .map(input -> Key.of(Folders.text(input)))
                    .collect(Collectors.toSet()));
    Predicate<Path> isCopy =
        input ->
            files.boundary().holds(input) && contents.get().contains(Key.of(Folders.text(input)));
    for (Path folder : Folders.list(files.root())) {
      String name = Folders.name(folder);
      if (!(name.matches("data|tests?") || HiddenFolders.meansHiddenTests(name))
          || !files.boundary().holds(folder)) {
        continue;
      }
      List<NamedPath> others =
          NamedPath.under(folder, Integer.MAX_VALUE, path -> !OF_TOOLS.matcher(path).lookingAt())
              .stream()
              .filter(file -> !inputs.contains(file.path()) && !answers.contains(file.path()))
              .toList();
      // An accepted submission would supply the answers of these.
      Stream<Path> secret =
          others.stream()
              .map(NamedPath::path)
              .filter(
                  file ->
                      Folders.extension(file).equals("in")
                          && HiddenFolders.liesOnTheWay(files.root(), file));
      Stream.concat(TestPairs.of(others).answeredInputs().stream(), secret)
          .filter(input -> !isCopy.test(input))
          .findFirst()
          .ifPresent(input -> files.error(input, MESSAGE));
    }
  }
}
