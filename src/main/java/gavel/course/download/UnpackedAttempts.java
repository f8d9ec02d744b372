package gavel.course.download;

import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.base.store.SafeZip;
import gavel.run.WorkingFiles;
import gavel.source.Languages;
import gavel.source.SourceFile;
import gavel.source.handin.FileListing;
import gavel.source.handin.FileRule;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Unpacks attempts into a scratch folder when they are first needed. Files get the names that the
 * student gave them, and each zip is replaced by a folder of its content.
 */
public final class UnpackedAttempts {
  /** A source file: its attempt, its path in that attempt, and where it was unpacked. */
  public record Origin(Attempt attempt, String path, Path unpacked) {}

  private final Path folder;
  private final Languages languages;
  private final GitHistory git;
  private final List<FileRule> rules;
  private final boolean keepsEveryFile;
  private final Map<Attempt, FileListing> unpacked = new HashMap<>();
  private final Map<Path, Origin> origins = new HashMap<>();
  private int places;

  /** {@code rules} say which files the problems ask for. Unit tests need {@code keepsEveryFile}. */
  public UnpackedAttempts(
      Path emptyFolder,
      Languages languages,
      GitHistory git,
      List<FileRule> rules,
      boolean keepsEveryFile) {
    this.keepsEveryFile = keepsEveryFile;
    this.rules = rules;
    this.folder = emptyFolder;
    this.languages = languages;
    this.git = git;
  }

  /**
   * The attempt's files.
   *
   * @throws BadInputException if the attempt is refused
   */
  public FileListing listing(Attempt attempt) {
    return unpacked.computeIfAbsent(attempt, this::unpack);
  }

  /**
   * The code of several attempts in one folder, as if each were unzipped over the one before it.
   * Empty if the first of them adds no file.
   */
  public Optional<FileListing> together(List<Attempt> attempts) {
    Map<String, Origin> files = new HashMap<>();
    for (Attempt attempt : attempts) {
      try {
        FileListing listing = listing(attempt);
        listing.paths().stream()
            .flatMap(path -> origin(listing.root().resolve(path)).stream())
            .forEach(file -> files.put(placeAmong(files, file), file));
      } catch (BadInputException refused) {
        // An earlier attempt that cannot be opened has nothing to add.
      }
    }
    files
        .values()
        .removeIf(file -> !Files.isRegularFile(file.unpacked(), LinkOption.NOFOLLOW_LINKS));
    if (files.values().stream().noneMatch(file -> file.attempt().equals(attempts.get(0)))) {
      return Optional.empty();
    }
    Path root = newPlace();
    WorkingFiles.give(
        files.entrySet().stream()
            .map(file -> new SourceFile(file.getKey(), Data.of(file.getValue().unpacked())))
            .toList(),
        root);
    files.forEach((path, file) -> origins.put(root.resolve(path), file));
    return Optional.of(FileListing.of(root, files.keySet()));
  }

  /** A loose file takes the place of the one file of its name in an earlier attempt's folders. */
  private static String placeAmong(Map<String, Origin> earlier, Origin file) {
    String path = file.path().replaceFirst("(?i)^[^/]*\\.zip/", "");
    List<String> namesakes =
        earlier.entrySet().stream()
            .filter(
                other ->
                    !other.getValue().attempt().equals(file.attempt())
                        && ("/" + other.getKey()).endsWith("/" + path))
            .map(Map.Entry::getKey)
            .toList();
    return namesakes.size() == 1 ? namesakes.get(0) : path;
  }

  /** Where a file in one of the listings comes from. Empty if it is not a source file. */
  public Optional<Origin> origin(Path file) {
    return Optional.ofNullable(origins.get(file.normalize()));
  }

  /** The names in the download of each upload of this file, the latest last, if Canvas has some. */
  public List<String> uploadsOf(Origin file) {
    return file.attempt().layout() == Layout.CANVAS
        ? new Resubmissions(file.attempt(), rules).uploadsOf(file.path().split("/", 2)[0])
        : List.of();
  }

  private FileListing unpack(Attempt attempt) {
    if (attempt.commit.isPresent()) {
      Path archive = newPlace();
      git.export(attempt, archive);
      try (SafeZip zip = SafeZip.open(archive, attempt.owner(), Unpacking.MOST_LISTED)) {
        return unpack(
            attempt,
            zip.entries().stream()
                .<DownloadEntry>map(entry -> new DownloadEntry.Zipped(zip, entry))
                .toList());
      }
    }
    return unpack(
        attempt,
        attempt.layout() == Layout.CANVAS
            ? new Resubmissions(attempt, rules).latest()
            : attempt.items);
  }

  private FileListing unpack(Attempt attempt, List<DownloadEntry> items) {
    FileListing listing =
        new Unpacking(attempt.owner(), newPlace(), languages, keepsEveryFile).run(items);
    for (String path : listing.paths()) {
      if (languages.isCode(path)) {
        Path file = listing.root().resolve(path).normalize();
        origins.put(file, new Origin(attempt, path, file));
      }
    }
    return listing;
  }

  private Path newPlace() {
    return folder.resolve(Integer.toString(places++)).normalize();
  }
}
