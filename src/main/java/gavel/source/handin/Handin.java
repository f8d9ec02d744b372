package gavel.source.handin;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a student's folder holds for one problem. All its text is raw. */
public sealed interface Handin {
  /**
   * For a file or a folder that the user named as one program, which is then called after it.
   *
   * @throws BadInputException if there is nothing to grade in it
   */
  default Found require(Path location) {
    if (this instanceof Unusable unusable) {
      throw new BadInputException(Place.of(location), unusable.reason());
    }
    Found found = (Found) this;
    return new Found(
        found.path(),
        found.folder(),
        found.source().named(Folders.name(location.toAbsolutePath().normalize())),
        found.doubts());
  }

  /**
   * One submission.
   *
   * @param path the file or folder, as its author knows it
   * @param folder what the names of the source's files are relative to
   * @param doubts what had to be guessed or passed over, for a person to look at
   */
  record Found(String path, Path folder, Source source, List<String> doubts) implements Handin {
    public Found {
      doubts = List.copyOf(doubts);
    }

    public Found withDoubt(String doubt) {
      return new Found(
          path, folder, source, Stream.concat(doubts.stream(), Stream.of(doubt)).toList());
    }

    /** For a source that is just this file. */
    public static Found alone(Path file, Source source) {
      return new Found(source.name(), file.resolveSibling(""), source, List.of());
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
   *
   * @param tiedIn the language of programs that could each be meant, if they share one
   */
  record Unusable(HandinStatus status, String reason, Optional<Language> tiedIn) implements Handin {
    public static Unusable of(HandinStatus status, String reason) {
      return new Unusable(status, reason, Optional.empty());
    }

    public Unusable {
      if (status == HandinStatus.GRADED) {
        throw new IllegalArgumentException("work that is not usable cannot have been graded");
      }
    }
  }
}
