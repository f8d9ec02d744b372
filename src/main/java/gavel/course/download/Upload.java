package gavel.course.download;

import gavel.store.SafeZip;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What one student handed in, or the last of their attempts. {@link Download#unpack} gives the
 * files.
 */
public final class Upload {
  private final Claim claim;
  private final String fullName;
  final List<DownloadEntry> items = new ArrayList<>();

  /** The entries of a zipped clone's .git, by their paths from it. */
  final List<SafeZip.Entry> history = new ArrayList<>();

  private final NavigableSet<LocalDateTime> attempts = new TreeSet<>();
  private boolean late;
  private long serial;

  Upload(Claim claim, String fullName) {
    this.claim = claim;
    this.fullName = fullName;
  }

  /** With no {@code item}, it is an attempt's receipt. */
  void add(Claim named, Optional<DownloadEntry> item) {
    Optional<LocalDateTime> last = time();
    named.attempt().ifPresent(attempts::add);
    if (!time().equals(last)) {
      items.clear();
    }
    item.filter(any -> named.attempt().equals(time())).ifPresent(items::add);
    late |= named.late();
    serial = Math.max(serial, named.serial());
  }

  /** As the download has it. On a platform, two students may share one. */
  public String name() {
    return claim.name().isBlank() ? claim.id() : claim.name();
  }

  /** Where {@link #name} is a username and the download tells more; else "". */
  public String fullName() {
    return fullName;
  }

  /** The platform's number for the student, or "". */
  public String id() {
    return claim.id();
  }

  /** Whether it is one file that had to be named after the student, not after a problem. */
  public boolean isNamedAfterStudent() {
    return !claim.byPlatform()
        && items.size() == 1
        && !claim.ownName().isEmpty()
        && !claim.ownName().toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  public boolean isNamedByThePlatform() {
    return claim.byPlatform();
  }

  public boolean late() {
    return late;
  }

  /** When it was handed in, if its name says so, by the platform's clock. */
  public Optional<LocalDateTime> time() {
    return attempts.isEmpty() ? Optional.empty() : Optional.of(attempts.last());
  }

  /** How many the download has; 0 if it does not tell them apart. */
  public int attempts() {
    return attempts.size();
  }

  /** Larger for work that the platform received later; 0 if it does not say. */
  public long serial() {
    return serial;
  }

  /** When its files were last changed, which copying them can upset. */
  public long changed() {
    return items.stream().mapToLong(DownloadEntry::changed).max().orElse(0);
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

  public boolean isAClone() {
    return !history.isEmpty() || gitFolder().isPresent();
  }
}
