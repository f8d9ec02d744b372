package gavel.base.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads and removes what an untrusted program has written to. */
public final class FileTrees {
  private static final int ATTEMPTS = 3;

  private FileTrees() {}

  /**
   * Deletes a file or a tree, following no link. A program may have locked its folders, or nested
   * them beyond the longest path, so each is unlocked and moved to the top before it is emptied.
   * Returns whether it is gone.
   */
  public static boolean delete(Path root) {
    // At Ctrl-C, other threads may still be adding and removing files.
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        if (Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
          empty(root);
        }
        Files.deleteIfExists(root);
        return true;
      } catch (IOException | UncheckedIOException e) {
        LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
      }
    }
    return false;
  }

  /**
   * The start of a file that a program left behind. A link or a pipe in its place reads as empty.
   */
  public static byte[] readUntrusted(Path file, int limit) {
    boolean plain = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(file);
    return plain ? Data.of(file).head(limit) : new byte[0];
  }

  /**
   * Hard-links the plain files at or under {@code from}, or copies those that cannot or may not be
   * linked.
   */
  public static Path mirror(Path from, Path to, Predicate<Path> mayLink) throws IOException {
    try (Stream<Path> files =
        Files.find(from, Integer.MAX_VALUE, (file, kind) -> kind.isRegularFile())) {
      for (Path file : files.toList()) {
        Path twin = to.resolve(from.relativize(file));
        Files.createDirectories(requireNonNull(twin.getParent()));
        if (!mayLink.test(file) || !linked(twin, file)) {
          Files.copy(file, twin);
        }
      }
    }
    return to;
  }

  private static boolean linked(Path twin, Path file) {
    try {
      Files.createLink(twin, file);
      return true;
    } catch (IOException anotherDisk) {
      return false;
    }
  }

  private static void empty(Path root) throws IOException {
    Deque<Path> folders = new ArrayDeque<>(List.of(root));
    for (Path folder = folders.poll(); folder != null; folder = folders.poll()) {
      List<Path> entries;
      try (Stream<Path> listing = Files.list(folder)) {
        entries = listing.toList();
      }
      for (Path entry : entries) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          unlock(entry);
          folders.push(
              folder.equals(root)
                  ? entry
                  : Files.move(
                      entry, root.resolve("." + System.nanoTime() + "-" + folders.size())));
        } else {
          Files.deleteIfExists(entry);
        }
      }
      if (!folder.equals(root)) {
        Files.delete(folder);
      }
    }
  }

  private static void unlock(Path folder) throws IOException {
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
  }
}
