package gavel.course.download;

import gavel.base.store.Key;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a student handed in at one time: one upload to a platform, or their part of one download.
 */
public final class Attempt {
  /** {@link Layout#PLAIN} unless a platform made the names. */
  private final Layout layout;

  private final Path download;
  private final ParsedName parsed;
  private final FormerNames formerNames;
  final List<DownloadEntry> items = new ArrayList<>();

  /** The entries in a zipped clone's .git folder, named relative to that folder. */
  final List<DownloadEntry.Zipped> history = new ArrayList<>();

  /** The commit whose files are graded. If it is empty, the files in the download are. */
  final Optional<String> commit;

  private boolean late;
  private long serial;
  private final Map<DownloadEntry, Long> serials = new HashMap<>();

  Attempt(
      Layout layout,
      Path download,
      ParsedName parsed,
      Optional<String> commit,
      FormerNames formerNames) {
    this.formerNames = formerNames;
    this.layout = parsed.byPlatform() ? layout : Layout.PLAIN;
    this.download = download;
    this.parsed = parsed;
    this.commit = commit;
  }

  /** {@code item} is empty for a Blackboard receipt, which is not part of the work. */
  void add(ParsedName named, Optional<DownloadEntry> item) {
    item.ifPresent(items::add);
    item.ifPresent(file -> serials.put(file, named.serial()));
    late |= named.late();
    serial = Math.max(serial, named.serial());
  }

  /** This clone, as it was at an earlier commit. */
  Attempt at(String earlier) {
    Attempt then = new Attempt(layout, download, parsed, Optional.of(earlier), formerNames);
    then.items.addAll(items);
    then.history.addAll(history);
    return then;
  }

  /** The name under which the download has it. */
  String owner() {
    return parsed.owner();
  }

  public Layout layout() {
    return layout;
  }

  /** The folder or zip that holds this attempt, as the teacher typed it. */
  public Path download() {
    return download;
  }

  /** When it was handed in, if its name says so, by the platform's clock. */
  public Optional<LocalDateTime> time() {
    return parsed.attempt();
  }

  /** By the id of each problem that a server has renamed since this was handed in. */
  public Map<String, FormerNames.Naming> formerNames() {
    return formerNames.at(serial);
  }

  public Optional<MeantFor> meantFor() {
    return parsed.meantFor();
  }

  /** Whether its name says that the platform took it as late. */
  public boolean late() {
    return late;
  }

  /** Larger for work that the platform received later; 0 if it does not say. */
  public long serial() {
    return serial;
  }

  long serialOf(DownloadEntry item) {
    return serials.getOrDefault(item, 0L);
  }

  /** When its files were last modified. Copying a download can change this. */
  public long changed() {
    return items.stream().mapToLong(DownloadEntry::changed).max().orElse(0);
  }

  /** Whether it is a single file named after the student, so its name cannot match a problem's. */
  public boolean isNamedAfterStudent() {
    return !parsed.byPlatform()
        && items.size() == 1
        && !parsed.ownName().isEmpty()
        && !parsed.ownName().toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  public boolean isAClone() {
    return !parsed.byPlatform() && (!history.isEmpty() || gitFolder().isPresent());
  }

  /** Its .git folder, if it is a clone on disk. */
  Optional<Path> gitFolder() {
    return items.stream()
        .flatMap(
            item ->
                item instanceof DownloadEntry.OnDisk folder && folder.isFolder()
                    ? Stream.of(folder.path().resolve(".git"))
                    : Stream.empty())
        .filter(git -> Files.isDirectory(git, LinkOption.NOFOLLOW_LINKS))
        .findFirst();
  }

  /** Changes when a file's name or content does. For a folder, this reads every file. */
  Key checksum() {
    return Key.of(items.stream().map(DownloadEntry::checksum).sorted().toList());
  }

  /**
   * Whether another download repeats this attempt. Clones with equal files may differ in history.
   */
  boolean isSameAs(Attempt other) {
    return time().equals(other.time())
        && (layout != Layout.SERVER || serial == other.serial)
        && (time().isPresent()
            || (!isAClone() && !other.isAClone() && checksum().equals(other.checksum())));
  }
}
