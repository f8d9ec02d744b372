package gavel.source.handin;

import gavel.base.BadInputException;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.source.SourceFile;
import gavel.source.SourceReader;
import gavel.source.outline.Outline;
import gavel.source.outline.Outline.Trait;
import gavel.source.outline.Outlined;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;

/** A file that may be part of the program. It is read on first use. */
final class CandidateFile {
  /** What a file manager or a browser adds to the name of a copy. */
  private static final Pattern COPY =
      Pattern.compile("(?i)( ?\\(\\d+\\)|[ _-]+(copy|old|backup|bak|복사본)\\b.*| \\d+|-\\d+)$");

  private static final Pattern VERSION =
      Pattern.compile(
          "(?i) ?\\(\\d+\\)|[ _-]*(copy|final|fix(ed)?|new|updated|corrected|v\\d+)[ _-]*\\d*");

  private static final Pattern TEST_NAME =
      Pattern.compile(
          "(?i:test).*|.*(Test(s|er|ing)?|(?i:[^a-z]test(s|er|ing)?))\\d*|conftest|setup");
  private static final Outline UNREAD = new Outline(Set.of(), Set.of(), Set.of(), List.of(), "");

  private final Path file;
  private final String path;
  private final Lazy<Optional<String>> obstacle = new Lazy<>(this::findObstacle);
  private final Lazy<Outline> outline;

  CandidateFile(Path root, String path) {
    this.file = root.resolve(path);
    this.path = path;
    outline =
        new Lazy<>(
            () ->
                obstacle().isPresent()
                    ? UNREAD
                    : new SourceFile(path, content()).outlined().outline());
  }

  String path() {
    return path;
  }

  /** The path of its folder, which is empty or ends with a slash. */
  String folder() {
    return FilenameUtils.getPath(path);
  }

  Outline outline() {
    return outline.get();
  }

  Outlined outlined() {
    return new Outlined(path, outline());
  }

  boolean has(Trait trait) {
    return outline().has(trait);
  }

  boolean sharesAPackageWith(CandidateFile other) {
    return folder().equals(other.folder()) && outline().offers().equals(other.outline().offers());
  }

  boolean isNamedMain() {
    return stem().matches("(?i)(__)?main(__)?");
  }

  /** Whether it is named as sum_final.py or "sum (1).py" is after sum.py. */
  boolean isNamedAsAVersionOf(CandidateFile other) {
    return Strings.CI.startsWith(stem(), other.stem())
        && VERSION.matcher(stem().substring(other.stem().length())).matches();
  }

  boolean isNamedLikeACopy() {
    return COPY.matcher(stem()).find();
  }

  /** Whether it is in a folder such as old/ or starter/. */
  boolean isInBackupFolder() {
    return ("/" + path).matches("(?is).*/(old|backups?|bak|copy|starter|skeleton|\\.meta)/.*");
  }

  boolean hasTheTextOf(CandidateFile other) {
    return equals(other)
        || (obstacle().isEmpty()
            && other.obstacle().isEmpty()
            && Key.of(content().normalised()).equals(Key.of(other.content().normalised())));
  }

  boolean isNamedLikeATest() {
    return TEST_NAME.matcher(stem()).matches() || ("/" + path).matches("(?is).*/tests?/.*");
  }

  /** A file that is only named like a test, and reads input, may well be the program. */
  boolean isATest() {
    return has(Trait.UNIT_TEST) || (isNamedLikeATest() && !has(Trait.READS_INPUT));
  }

  /** Why gavel refuses this file, as a sentence for its author. */
  Optional<String> obstacle() {
    return obstacle.get();
  }

  /**
   * Reads the file.
   *
   * @throws BadInputException if it has an obstacle
   * @throws JudgeException if it cannot be read
   */
  Data content() {
    obstacle()
        .ifPresent(
            why -> {
              throw new BadInputException(why);
            });
    try {
      return Data.of(Files.readAllBytes(file)).inUtf8();
    } catch (IOException e) {
      throw new JudgeException("cannot read " + path, e);
    }
  }

  private Optional<String> findObstacle() {
    try {
      BasicFileAttributes kind =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (kind.isRegularFile()) {
        return Optional.of(tooLarge()).filter(why -> kind.size() > SourceReader.LARGEST.bytes());
      }
    } catch (NoSuchFileException notUnpacked) {
      // Unpacking a download skips only links and special files, so this is one of them.
    } catch (IOException e) {
      throw new JudgeException("cannot read " + path, e);
    }
    return Optional.of(path + " is a link or a special file; hand in the source itself");
  }

  String tooLarge() {
    return path + " makes the source exceed the limit of " + SourceReader.LARGEST;
  }

  private String stem() {
    return FilenameUtils.getBaseName(path);
  }
}
