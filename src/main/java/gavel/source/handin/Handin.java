package gavel.source.handin;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.SourceLine;
import gavel.source.UnitTesting;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a student's folder holds for one problem. Its text is not escaped for display. */
public sealed interface Handin {
  default boolean isMissing() {
    return this instanceof Unusable unusable && unusable.status() == HandinStatus.MISSING;
  }

  /**
   * Returns the program, named after the file or folder that the user gave.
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
   * @param doubts what had to be guessed or skipped, for a person to look at
   * @param isSkeleton whether it was found to be the project's own code, as students are given it
   */
  record Found(String path, Path folder, Source source, List<String> doubts, boolean isSkeleton)
      implements Handin {
    public Found {
      doubts = List.copyOf(doubts);
    }

    public Found(String path, Path folder, Source source, List<String> doubts) {
      this(path, folder, source, doubts, false);
    }

    /** The same, with {@link #isSkeleton} worked out. */
    public Found comparedWith(UnitTesting project) {
      boolean same = source.files().stream().allMatch(project::isInTheSkeleton);
      return new Found(path, folder, source, doubts, same);
    }

    public Found withDoubt(String doubt) {
      return new Found(
          path,
          folder,
          source,
          Stream.concat(doubts.stream(), Stream.of(doubt)).toList(),
          isSkeleton);
    }

    /** For a source that is just this file. */
    public static Found alone(Path file, Source source) {
      return new Found(source.name(), file.resolveSibling(""), source, List.of());
    }

    /** Finds the file that a message means. A stack trace may leave out the file's folders. */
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
   * @param tiedIn for a tie between programs in one language, that language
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
