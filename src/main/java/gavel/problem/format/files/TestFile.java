package gavel.problem.format.files;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.problem.Invocation;
import gavel.problem.Marking;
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
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** An input file, the answer beside it, and the name that its path gives the test. */
public record TestFile(String name, Path input, Optional<Path> answer) {
  private static final List<String> ANSWER_EXTENSIONS = List.of("ans", "out");

  /** The files under {@code folder} whose relative path is wanted, in natural order. */
  public static List<TestFile> find(Path folder, int depth, Predicate<String> wanted) {
    // Extensions are compared in lower case.

    Function<NamedPath, String> normal =
        file -> FilenameUtils.removeExtension(file.name()) + "." + Folders.extension(file.path());
    List<NamedPath> all = NamedPath.under(folder, depth, name -> true);
    Map<String, Path> byName = new HashMap<>();
    all.forEach(file -> byName.put(normal.apply(file), file.path()));
    List<TestFile> found = new ArrayList<>();
    for (NamedPath file : all) {
      if (!ANSWER_EXTENSIONS.contains(Folders.extension(file.path()))
          && (wanted.test(file.name()) || wanted.test(normal.apply(file)))) {
        String name = FilenameUtils.removeExtension(file.name());
        Optional<Path> answer =
            ANSWER_EXTENSIONS.stream()
                .flatMap(kind -> Stream.ofNullable(byName.get(name + "." + kind)))
                .findFirst();
        found.add(new TestFile(name, file.path(), answer));
      }
    }
    return found;
  }

  /** The output limit of a problem that states none. A right answer must never exceed it. */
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
    files()
        .filter(file -> !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
        .forEach(file -> boundary.require(file, Folders.name(file), place));
  }

  /** The input, and the answer if there is one. */
  public Stream<Path> files() {
    return Stream.concat(Stream.of(input), answer.stream());
  }

  public TestEntry.Stored stored(Rules rules, Invocation invocation, Marking marking) {
    return new TestEntry.Stored(
        name, Folders.text(input), answer.map(Folders::text), rules, invocation, marking);
  }
}
