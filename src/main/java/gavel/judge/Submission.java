package gavel.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A student's files, held in memory. It has nothing of any problem's. */
public final class Submission {
  private static final int MOST_FILES = 10_000;
  private static final ByteSize LARGEST = ByteSize.megabytes(64);
  private static final int LONGEST_NAME = 255;
  private static final int LONGEST_PATH = 1024;

  private final NavigableMap<String, byte[]> files = new TreeMap<>();

  private Submission() {}

  /** One source file, such as "Main.java". */
  public static Submission of(String path, String text) {
    return of(Map.of(path, text.getBytes(UTF_8)));
  }

  /**
   * Files by their relative paths, with {@code /} between the parts. Their bytes are copied.
   *
   * @throws BadInputException if a path is not of that form, or the files are too many or too large
   */
  public static Submission of(Map<String, byte[]> files) {
    if (files.size() > MOST_FILES
        || files.values().stream().mapToLong(bytes -> bytes.length).sum() > LARGEST.bytes()) {
      throw new BadInputException(
          "a submission may have " + MOST_FILES + " files, and " + LARGEST + " in all");
    }
    Submission submission = new Submission();
    files.forEach((path, bytes) -> submission.files.put(checked(path), bytes.clone()));
    for (String path : files.keySet()) {
      if (!submission.files.subMap(path + "/", path + "0").isEmpty()) {
        throw new BadInputException("'" + path + "' is both a file and a folder of the submission");
      }
    }
    return submission;
  }

  /** By their paths. The arrays are not copies. */
  public Map<String, byte[]> files() {
    return Collections.unmodifiableMap(files);
  }

  public ByteSize size() {
    return new ByteSize(files.values().stream().mapToLong(bytes -> bytes.length).sum());
  }

  private static String checked(String path) {
    boolean isPlain =
        path.getBytes(UTF_8).length <= LONGEST_PATH
            && Stream.of(path.split("/", -1))
                .allMatch(
                    name ->
                        name.matches("(?!\\.\\.?$)[^\\\\:\\p{Cntrl}\\p{Cs}]+")
                            && name.getBytes(UTF_8).length <= LONGEST_NAME);
    if (!isPlain) {
      throw new BadInputException(
          "'"
              + SafeText.escapeLine(path)
              + "' cannot name a file of a submission; use a relative path such as src/Main.java, of at most "
              + LONGEST_PATH
              + " bytes, and "
              + LONGEST_NAME
              + " in each part");
    }
    return path;
  }

  public void writeTo(Path folder) {
    files.forEach(
        (path, bytes) -> {
          try {
            Path file = folder.resolve(path);
            Files.createDirectories(file.resolveSibling(""));
            Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
          } catch (IOException | InvalidPathException e) {
            throw new JudgeException("cannot store the submission's file " + path, e);
          }
        });
  }
}
