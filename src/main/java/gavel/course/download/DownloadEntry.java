package gavel.course.download;

import gavel.base.Causes;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.base.store.SafeZip;
import gavel.source.handin.Litter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** A file, folder or link in a download. */
sealed interface DownloadEntry {
  String GIT = "/.git/";
  Set<String> LITTER = Set.of("__macosx", "thumbs.db", "desktop.ini", "icon\r", "__pycache__");

  /** Its path, with {@code /} between parts. */
  String name();

  boolean isFolder();

  DownloadEntry renamed(String other);

  /** Changes when its content does. */
  String checksum();

  /** The start of a plain file; nothing for anything else, or if it cannot be read. */
  Data head(int limit);

  /** When it, or anything in it, was last changed, in milliseconds since 1970. */
  long changed();

  /** The first part of its path. */
  default String top() {
    return name().split("/", 2)[0];
  }

  default boolean isInFolder() {
    return name().contains("/") || isFolder();
  }

  /** Whether its path leads out of the zip. Such an entry gets a refused row of its own. */
  default boolean isOutside() {
    return top().isEmpty() || top().equals("..");
  }

  default boolean isHistory() {
    return !isOutside() && name().contains(GIT);
  }

  /**
   * Whether an operating system or a tool left this behind. A path with ".." must be refused, so it
   * is never litter.
   */
  static boolean isLitter(String path) {
    List<String> parts = List.of(path.toLowerCase(Locale.ROOT).split("/"));
    return !parts.contains("..")
        && parts.stream()
            .anyMatch(part -> (part.startsWith(".") && part.length() > 1) || LITTER.contains(part));
  }

  record Zipped(SafeZip zip, SafeZip.Entry entry) implements DownloadEntry {
    @Override
    public String name() {
      return entry.name();
    }

    @Override
    public boolean isFolder() {
      return entry.isFolder();
    }

    @Override
    public DownloadEntry renamed(String other) {
      return new Zipped(zip, entry.renamed(other));
    }

    @Override
    public String checksum() {
      return isFolder() ? "" : name() + ":" + entry.checksum();
    }

    @Override
    public Data head(int limit) {
      return Data.of(zip.head(entry, limit));
    }

    @Override
    public long changed() {
      return isFolder() ? 0 : entry.changed();
    }
  }

  /** A folder stands for all that is inside it. */
  record OnDisk(String name, Path path) implements DownloadEntry {
    @Override
    public boolean isFolder() {
      return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }

    @Override
    public DownloadEntry renamed(String other) {
      return new OnDisk(other, path);
    }

    @Override
    public String checksum() {
      try {
        if (isFolder()) {
          return Key.of(children().stream().map(DownloadEntry::checksum).toList()).hex();
        }
        CRC32 checksum = new CRC32();
        if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
            && Files.size(path) <= Unpacking.BOUNDS.size().bytes()) {
          Files.copy(path, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
        }
        return name + ":" + checksum.getValue();
      } catch (IOException e) {
        // Unpacking it reports the cause, for this student alone.
        return name + ":unreadable";
      }
    }

    @Override
    public Data head(int limit) {
      return Data.of(FileTrees.readUntrusted(path, limit));
    }

    @Override
    public long changed() {
      return isFolder()
          ? Litter.walk(path).stream()
              .mapToLong(file -> path.resolve(file).toFile().lastModified())
              .max()
              .orElse(0)
          : path.toFile().lastModified();
    }

    /** In order of name, without litter. */
    List<OnDisk> children() throws IOException {
      String prefix = name.isEmpty() ? "" : name + "/";
      try (Stream<Path> listing = Files.list(path)) {
        return listing
            .sorted()
            .map(child -> new OnDisk(prefix + child.getFileName(), child))
            .filter(child -> !isLitter(child.name()))
            .toList();
      } catch (UncheckedIOException e) {
        throw new IOException(Causes.of(e), e);
      }
    }
  }
}
