package gavel.cli.companion;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.author.DescriptorText;
import gavel.author.TestFolder;
import gavel.base.SafeText;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Folders;
import gavel.base.store.Key;
import gavel.problem.format.descriptor.DescriptorReader;
import gavel.problem.format.files.TestFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Writes each problem that arrives into a folder of its own. No file is ever replaced, and no link
 * followed.
 */
record ProblemShelf(Path root) {
  private static final String TESTS = "tests";

  /**
   * An interactive problem's samples are both sides of a dialogue, so no program's output can match
   * them.
   */
  private static final String EXCHANGES = "exchanges";

  private static final int LONGEST_NAME = 60;
  private static final Pattern DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

  /** {@code added} counts the samples that were not there yet. */
  record Stored(Path folder, int added) {}

  Stored store(SentProblem problem) throws IOException {
    String mark = "# From " + quoted(problem.url().isEmpty() ? problem.name() : problem.url());
    String slug = slug(problem.name());
    Path folder =
        Stream.iterate(1, number -> number + 1)
            .map(number -> root.resolve(number == 1 ? slug : slug + "-" + number))
            .filter(place -> isFreeOrItsOwn(place, mark))
            .findFirst()
            .orElseThrow();
    Files.createDirectories(folder.resolve(TESTS));
    Path descriptor = folder.resolve(DescriptorReader.FILE_NAME);
    if (!Files.exists(descriptor, LinkOption.NOFOLLOW_LINKS)) {
      AtomicFiles.write(descriptor, mark + "\n" + descriptor(problem));
    }
    Path samples =
        Files.createDirectories(folder.resolve(problem.interactive() ? EXCHANGES : TESTS));
    List<TestFile> present = TestFile.find(samples, 1, name -> name.endsWith(".in"));
    Set<Key> known =
        present.stream()
            .map(test -> Key.of(Folders.text(test.input())))
            .collect(Collectors.toSet());
    TestFolder tests = new TestFolder(samples);
    List<SentProblem.SentTest> fresh =
        problem.samples().stream()
            .filter(sample -> known.add(Key.of(Data.of(sample.input()))))
            .toList();
    fresh.forEach(sample -> tests.add("sample", Data.of(sample.input()), Data.of(sample.answer())));
    return new Stored(folder, fresh.size());
  }

  /**
   * A folder with no descriptor counts as free: the user may have put their solution there first.
   */
  private static boolean isFreeOrItsOwn(Path folder, String mark) {
    Path descriptor = folder.resolve(DescriptorReader.FILE_NAME);
    return Stream.of(folder, folder.resolve(TESTS), folder.resolve(EXCHANGES))
            .allMatch(
                place ->
                    !Files.exists(place, LinkOption.NOFOLLOW_LINKS)
                        || Files.isDirectory(place, LinkOption.NOFOLLOW_LINKS))
        && (!Files.exists(descriptor, LinkOption.NOFOLLOW_LINKS)
            || new String(FileTrees.readUntrusted(descriptor, 1 << 16), UTF_8)
                .lines()
                .anyMatch(mark::equals));
  }

  private static String slug(String name) {
    String words =
        String.join(
            "-",
            Pattern.compile("[\\p{L}\\p{M}\\p{N}]+")
                .matcher(name.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList());
    String cut =
        StringUtils.strip(
            words
                .codePoints()
                .limit(LONGEST_NAME)
                .mapToObj(Character::toString)
                .collect(Collectors.joining()),
            "-");
    return cut.isEmpty() || DEVICE.matcher(cut).matches()
        ? StringUtils.stripEnd("problem-" + cut, "-")
        : cut;
  }

  private static String descriptor(SentProblem problem) {
    List<String> io =
        Stream.concat(
                problem.io().input().map(name -> "input: " + name).stream(),
                problem.io().output().map(name -> "output: " + name).stream())
            .toList();
    // Judges' sites let the stack take all the memory.
    return "name: %s\nlimits: {time: %sms, memory: %sMB, stack: %sMB}\n%s%stests:\n  - files: %s/*.in\n"
        .formatted(
            quoted(problem.name().isBlank() ? "Problem" : problem.name()),
            problem.milliseconds(),
            problem.megabytes(),
            problem.megabytes(),
            problem.interactive()
                ? "interactor: interactor.py  # yours to write, as are its inputs in tests/\n"
                : "",
            io.isEmpty() ? "" : "io: {" + String.join(", ", io) + "}\n",
            TESTS);
  }

  private static String quoted(String text) {
    return DescriptorText.quote(SafeText.escapeLine(text));
  }
}
