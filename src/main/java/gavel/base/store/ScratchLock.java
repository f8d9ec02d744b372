package gavel.base.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Random;
import org.apache.commons.io.IOUtils;

/**
 * Marks a scratch folder as in use with a lock, which the system releases however its process ends.
 */
final class ScratchLock {
  private static final String PREFIX = "gavel-";
  private static final String FILE = ".owner";

  /**
   * Starts the names of this process's folders, which it must skip: testing its own lock would
   * release it.
   */
  private static final String OWN = PREFIX + Long.toHexString(new Random().nextLong()) + "-";

  private ScratchLock() {}

  static Path newFolder(Path parent) throws IOException {
    return Files.createTempDirectory(parent, OWN).toRealPath();
  }

  /**
   * Locks the folder until the channel is closed. Empty on a file system without locks, where an
   * abandoned folder is never removed.
   */
  static Optional<FileChannel> claim(Path folder) {
    FileChannel channel = null;
    try {
      Path unlocked = folder.resolve(FILE + "-to-be");
      channel = FileChannel.open(unlocked, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      channel.lock();
      Files.move(unlocked, folder.resolve(FILE));
      return Optional.of(channel);
    } catch (IOException e) {
      IOUtils.closeQuietly(channel);
      return Optional.empty();
    }
  }

  /** Removes this user's folders whose processes are gone, as after kill -9. Returns how many. */
  static int sweep(Path parent, Path own) {
    int removed = 0;
    try (DirectoryStream<Path> folders =
        Files.newDirectoryStream(
            parent,
            entry ->
                Folders.name(entry).startsWith(PREFIX) && !Folders.name(entry).startsWith(OWN))) {
      for (Path folder : folders) {
        removed += isAbandoned(folder, own) && FileTrees.delete(folder) ? 1 : 0;
      }
    } catch (IOException | DirectoryIteratorException unreadable) {
      // What cannot be listed is left.
    }
    return removed;
  }

  private static synchronized boolean isAbandoned(Path folder, Path own) {
    Path file = folder.resolve(FILE);
    try {
      if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
          || !Files.getOwner(folder).equals(Files.getOwner(own))
          || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        return false;
      }
      try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
        return channel.tryLock() != null;
      }
    } catch (IOException e) {
      return false;
    }
  }
}
