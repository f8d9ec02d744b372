package gavel.course.download;

import gavel.base.store.Key;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a student handed in at one time: one upload to a platform, or their part of one download.
 */
public final class Attempt {
  /** {@link Layout#PLAIN} unless a platform made the names. */
  private final Layout layout;

  private final Path download;
  private final Claim claim;
  final List<DownloadEntry> items = new ArrayList<>();

  /** The entries of a zipped clone's .git, by their paths from it. */
  final List<DownloadEntry.Zipped> history = new ArrayList<>();

  /** For a clone that is taken as it was at a commit; else its files are taken as they lie. */
  final Optional<String> commit;

  private boolean late;
  private long serial;

  Attempt(Layout layout, Path download, Claim claim, Optional<String> commit) {
    this.layout = claim.byPlatform() ? layout : Layout.PLAIN;
    this.download = download;
    this.claim = claim;
    this.commit = commit;
  }

  /** With no {@code item}, the name is that of the attempt's receipt. */
  void add(Claim named, Optional<DownloadEntry> item) {
    item.ifPresent(items::add);
    late |= named.late();
    serial = Math.max(serial, named.serial());
  }

  /** This clone, as it was at an earlier commit. */
  Attempt at(String earlier) {
    Attempt then = new Attempt(layout, download, claim, Optional.of(earlier));
    then.items.addAll(items);
    then.history.addAll(history);
    return then;
  }

  public Layout layout() {
    return layout;
  }

  /** The folder or zip that holds it, as the teacher named that. */
  public Path download() {
    return download;
  }

  /** When it was handed in, if its name says so, by the platform's clock. */
  public Optional<LocalDateTime> time() {
    return claim.attempt();
  }

  /** Whether its name says that the platform took it as late. */
  public boolean late() {
    return late;
  }

  /** Larger for work that the platform received later; 0 if it does not say. */
  public long serial() {
    return serial;
  }

  /** When its files were last changed, which copying them can upset. */
  public long changed() {
    return items.stream().mapToLong(DownloadEntry::changed).max().orElse(0);
  }

  /** Whether it is one file that had to be named after the student, not after a problem. */
  public boolean isNamedAfterStudent() {
    return !claim.byPlatform()
        && items.size() == 1
        && !claim.ownName().isEmpty()
        && !claim.ownName().toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  public boolean isAClone() {
    return !claim.byPlatform() && (!history.isEmpty() || gitFolder().isPresent());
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
}
