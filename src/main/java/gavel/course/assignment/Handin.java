package gavel.course.assignment;

import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.language.SourceLine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What a student's folder holds for one problem. All its text is raw. */
public sealed interface Handin {
  /**
   * One submission.
   *
   * @param path the file or folder, as its author knows it
   * @param folder what the names of the source's files are relative to
   */
  record Found(String path, Path folder, Source source) implements Handin {
    /** For a source that was read from the file or folder {@code location}. */
    public static Found at(Path location, Source source) {
      Path folder = Files.isDirectory(location) ? location : location.resolveSibling("");
      return new Found(source.name(), folder, source);
    }

    /** The file that a compiler message or a stack trace means, which may leave out its folders. */
    public Optional<SourceFile> fileOf(SourceLine line) {
      return source.files().stream()
          .filter(file -> file.name().equals(line.file()))
          .findFirst()
          .or(
              () ->
                  source.files().stream()
                      .filter(file -> file.simpleName().equals(line.file()))
                      .findFirst());
    }
  }

  /**
   * Nothing to grade. The reason is a sentence for the student, with no path outside the folder.
   */
  record Unusable(HandinStatus status, String reason) implements Handin {
    public Unusable {
      if (status == HandinStatus.GRADED) {
        throw new IllegalArgumentException("work that is not usable cannot have been graded");
      }
    }
  }
}
