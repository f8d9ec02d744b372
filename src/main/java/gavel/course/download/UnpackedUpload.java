package gavel.course.download;

import gavel.base.BadInputException;
import gavel.base.store.Data;
import gavel.base.store.SafeZip;
import gavel.run.WorkingFiles;
import gavel.source.Languages;
import gavel.source.SourceFile;
import gavel.source.handin.FileListing;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One student's code, put into a scratch folder as it is asked for: under the names that they gave
 * it, with each zip replaced by a folder of its content.
 */
public final class UnpackedUpload {
  /** Where a file comes from, and its path there. */
  public record Origin(Attempt attempt, String path) {}

  private final Upload upload;
  private final Path folder;
  private final Languages languages;
  private final GitHistory git;
  private final Map<Attempt, List<FileListing>> unpacked = new HashMap<>();
  private final Map<Path, Origin> origins = new HashMap<>();
  private int places;

  public UnpackedUpload(Upload upload, Path emptyFolder, Languages languages, GitHistory git) {
    this.upload = upload;
    this.folder = emptyFolder;
    this.languages = languages;
    this.git = git;
  }

  /**
   * The ways in which to read the last attempt, the likeliest first.
   *
   * @throws BadInputException if it is refused
   */
  public List<FileListing> last() {
    return readings(upload.last());
  }

  /**
   * The code of the last {@code count} attempts in one folder, as if each were unzipped over the
   * one before. Empty if the earliest of them adds no file.
   */
  public Optional<FileListing> together(int count) {
    List<Attempt> attempts = upload.attempts();
    Attempt earliest = attempts.get(attempts.size() - count);
    Map<String, Path> files = new HashMap<>();
    for (Attempt attempt : attempts.subList(attempts.size() - count, attempts.size())) {
      try {
        FileListing listing = readings(attempt).get(0);
        listing.paths().stream()
            .filter(languages::isCode)
            .forEach(
                path ->
                    files.put(
                        path.replaceFirst("(?i)^[^/]*\\.zip/", ""), listing.root().resolve(path)));
      } catch (BadInputException refused) {
        // An earlier attempt that cannot be opened has nothing to add.
      }
    }
    files.values().removeIf(file -> !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS));
    if (files.values().stream()
        .noneMatch(file -> origin(file).orElseThrow().attempt().equals(earliest))) {
      return Optional.empty();
    }
    Path root = newPlace();
    WorkingFiles.give(
        files.entrySet().stream()
            .map(file -> new SourceFile(file.getKey(), Data.of(file.getValue())))
            .toList(),
        root);
    files.forEach((path, file) -> origins.put(root.resolve(path), origin(file).orElseThrow()));
    return Optional.of(FileListing.of(root, files.keySet()));
  }

  /** For a file in one of the listings. */
  public Optional<Origin> origin(Path file) {
    return Optional.ofNullable(origins.get(file.normalize()));
  }

  private List<FileListing> readings(Attempt attempt) {
    return unpacked.computeIfAbsent(attempt, this::unpack);
  }

  private List<FileListing> unpack(Attempt attempt) {
    if (attempt.commit.isPresent()) {
      Path archive = newPlace();
      git.export(upload.name(), attempt, archive);
      try (SafeZip zip = SafeZip.open(archive, upload.name(), Unpacking.MOST_LISTED)) {
        return List.of(
            unpack(
                attempt,
                zip.entries().stream()
                    .<DownloadEntry>map(entry -> new DownloadEntry.Zipped(zip, entry))
                    .toList()));
      }
    }
    return Stream.of(
            attempt.layout() == Layout.CANVAS
                ? Resubmissions.withoutSuffixes(attempt.items)
                : attempt.items,
            attempt.items)
        .distinct()
        .map(items -> unpack(attempt, items))
        .toList();
  }

  private FileListing unpack(Attempt attempt, List<DownloadEntry> items) {
    FileListing listing = new Unpacking(upload.name(), newPlace(), languages).run(items);
    listing.paths().stream()
        .filter(languages::isCode)
        .forEach(
            path ->
                origins.put(listing.root().resolve(path).normalize(), new Origin(attempt, path)));
    return listing;
  }

  private Path newPlace() {
    return folder.resolve(Integer.toString(places++)).normalize();
  }
}
