package gavel.base.store;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * Keeps a cache under its size, by removing the entries that have gone unused the longest. It
 * touches no other file.
 */
public final class CacheKeeper {
  public static final ByteSize USUAL_LIMIT = ByteSize.megabytes(1024);

  private static final String VARIABLE = "GAVEL_CACHE_LIMIT";

  /** A running total, so that only a cache which may be too large has to be walked. */
  private static final String TALLY = ".size";

  private static final Pattern ENTRY =
      Pattern.compile("[a-z]+/\\p{XDigit}{2}/(\\p{XDigit}{62}|\\.\\d+-\\p{XDigit}+\\.partial)");
  private static final int BLOCK = 4096;
  private static final double KEPT_SHARE = 0.8;

  /** How much of the limit may be written before the total is brought up to date. */
  private static final double UNCOUNTED_SHARE = 0.05;

  /** What a cache holds. */
  public record Contents(long entries, ByteSize size) {}

  private record Stored(Path file, long size, FileTime used) {}

  private final Path root;
  private final ByteSize limit;
  private final AtomicLong added = new AtomicLong();

  CacheKeeper(Path root, ByteSize limit) {
    this.root = root;
    this.limit = limit;
  }

  static ByteSize limitIn(Map<String, String> environment) {
    String typed = environment.getOrDefault(VARIABLE, "");
    return typed.isEmpty()
        ? USUAL_LIMIT
        : ByteSize.parse(typed)
            .orElseThrow(
                () ->
                    new BadInputException(
                        VARIABLE
                            + " must be a size with a unit, such as 2GB, not '"
                            + typed
                            + "'"));
  }

  public ByteSize limit() {
    return limit;
  }

  public Contents contents() {
    List<Stored> entries = entries();
    return new Contents(
        entries.size(), new ByteSize(entries.stream().mapToLong(Stored::size).sum()));
  }

  /** Removes every entry. Another gavel that is running just sees misses. */
  public void clear() {
    entries().forEach(entry -> FileTrees.delete(entry.file()));
    FileTrees.delete(root.resolve(TALLY));
  }

  void wrote(Path entry) {
    if (added.addAndGet(onDisk(entry.toFile().length())) > limit.bytes() * UNCOUNTED_SHARE) {
      settle();
    }
  }

  /** Adds the new entries to the running total, and prunes the cache if it is nearly full. */
  public void settle() {
    long more = added.getAndSet(0);
    if (more == 0) {
      return;
    }
    // A JVM can hold only one lock on a file.
    synchronized (CacheKeeper.class) {
      try (RandomAccessFile tally = new RandomAccessFile(root.resolve(TALLY).toFile(), "rw");
          FileLock ignored = tally.getChannel().lock()) {
        long total = tally.length() == Long.BYTES ? tally.readLong() + more : Long.MAX_VALUE;
        tally.seek(0);
        tally.writeLong(isNearlyFull(total) || total < 0 ? prune() : total);
      } catch (IOException e) {
        prune();
      }
    }
  }

  private boolean isNearlyFull(long total) {
    return total > limit.bytes() * (1 - UNCOUNTED_SHARE);
  }

  /** Returns the size that is left. */
  private long prune() {
    List<Stored> entries = entries();
    long total = entries.stream().mapToLong(Stored::size).sum();
    double goal = isNearlyFull(total) ? limit.bytes() * KEPT_SHARE : total;
    for (Stored entry : entries.stream().sorted(Comparator.comparing(Stored::used)).toList()) {
      if (total > goal && entry.file().toFile().delete()) {
        total -= entry.size();
      }
    }
    return total;
  }

  private List<Stored> entries() {
    List<Stored> found = new ArrayList<>();
    try {
      Path real = root.toRealPath();
      Files.walkFileTree(
          real,
          Set.of(),
          3,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
              if (kind.isRegularFile()
                  && ENTRY
                      .matcher(FilenameUtils.separatorsToUnix(real.relativize(file).toString()))
                      .matches()) {
                found.add(new Stored(file, onDisk(kind.size()), kind.lastModifiedTime()));
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException gone) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException none) {
      // There is no cache yet.
    }
    return found;
  }

  private static long onDisk(long size) {
    return (size + BLOCK - 1) / BLOCK * BLOCK;
  }
}
