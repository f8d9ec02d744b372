package gavel.problem.format.files;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.Rules;
import gavel.problem.TestEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An input file, the answer beside it, and the name that its path gives the test. */
public record TestFile(String name, Path input, Optional<Path> answer) {
  private static final List<String> ANSWER_EXTENSIONS = List.of("ans", "out");
  private static final int DEEPEST = 16;

  /** The files under {@code folder} whose relative path is wanted, in natural order. */
  public static List<TestFile> find(Path folder, int depth, Predicate<String> wanted) {
    List<TestFile> found = new ArrayList<>();
    collect(folder, "", Math.min(depth, DEEPEST), wanted, found);
    return found;
  }

  private static void collect(
      Path folder, String prefix, int depth, Predicate<String> wanted, List<TestFile> found) {
    List<Path> entries = Folders.list(folder);
    Map<String, Path> byName = new HashMap<>();
    entries.forEach(
        entry -> byName.put(Folders.stem(entry) + "." + Folders.extension(entry), entry));
    for (Path entry : entries) {
      String stem = Folders.stem(entry);
      String extension = Folders.extension(entry);
      if (depth > 1 && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        collect(entry, prefix + Folders.name(entry) + "/", depth - 1, wanted, found);
      } else if (!ANSWER_EXTENSIONS.contains(extension)
          && (wanted.test(prefix + Folders.name(entry))
              || wanted.test(prefix + stem + "." + extension))
          && !Files.isDirectory(entry)) {
        Optional<Path> answer =
            ANSWER_EXTENSIONS.stream()
                .flatMap(kind -> Stream.ofNullable(byName.get(stem + "." + kind)))
                .findFirst();
        found.add(new TestFile(prefix + stem, entry, answer));
      }
    }
  }

  /** The output limit of a problem that states none: a right answer must never pass it. */
  public static ByteSize roomForAnswers(List<TestFile> tests) {
    long largest =
        tests.stream()
            .flatMap(test -> test.answer().stream())
            .mapToLong(TestFile::size)
            .max()
            .orElse(0);
    return Collections.max(
        List.of(Limits.DEFAULT_OUTPUT, ByteSize.megabytes(((2 * largest) >> 20) + 1)));
  }

  /** A file that cannot be read is reported elsewhere. */
  private static long size(Path file) {
    try {
      return Files.size(file);
    } catch (IOException e) {
      return 0;
    }
  }

  /** Reports a file that is a link to nowhere, or to somewhere outside. */
  public void check(Boundary boundary, Place place) {
    Stream.concat(Stream.of(input), answer.stream())
        .filter(file -> !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
        .forEach(file -> boundary.require(file, Folders.name(file), place));
  }

  /** See {@link HiddenFolders#liesOnTheWay}. */
  public boolean isInHiddenFolder(Path problem) {
    return Stream.concat(Stream.of(input), answer.stream())
        .anyMatch(file -> HiddenFolders.liesOnTheWay(problem, file));
  }

  public TestEntry.Stored stored(String testName, Rules rules) {
    return TestEntry.Stored.plain(testName, Folders.text(input), answer.map(Folders::text), rules);
  }
}
