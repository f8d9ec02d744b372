package gavel.report.classroom;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.base.Place;
import gavel.base.store.AtomicFiles;
import gavel.base.store.FileTrees;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;

/**
 * Where a batch is written. One run at a time holds the folder. It writes into a folder of drafts,
 * which {@link #publish} moves into place, so a run that is stopped or refused changes nothing.
 * Safe to write to from several threads.
 */
public final class OutputFolder implements AutoCloseable {
  public static final String PAGES = "students";
  public static final String TEAM_PAGES = "teams";
  public static final String SOURCES = "sources";
  public static final String APPEALS = "appeals";
  private static final String DRAFTS = ".gavel-drafts";
  private static final String LOCK = ".gavel-lock";

  private final Path root;
  private final FileChannel lock;
  private final OwnFiles own;
  private final Set<String> drafted = new ConcurrentSkipListSet<>();

  private OutputFolder(Path root, FileChannel lock) throws IOException {
    this.root = root;
    this.lock = lock;
    own = new OwnFiles(root);
    FileTrees.delete(root.resolve(DRAFTS));
    Files.createDirectory(root.resolve(DRAFTS));
  }

  /** Makes the folder now, so that a mistake in its name does not waste the grading. */
  public static OutputFolder open(Path root) {
    FileChannel lock = null;
    try {
      Files.createDirectories(root.resolve(PAGES));
      lock =
          FileChannel.open(root.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        throw new OverlappingFileLockException();
      }
      return new OutputFolder(root, lock);
    } catch (IOException | OverlappingFileLockException e) {
      IOUtils.closeQuietly(lock);
      throw new BadInputException(
          Place.of(root),
          e instanceof IOException
              ? "cannot be written to: " + Causes.of(e)
              : "is being written by another gavel; wait for it to end, or give --out another folder");
    }
  }

  /** Whether a run on this folder is under way, or was killed. */
  public static boolean isUnfinished(Path root) {
    return Files.exists(root.resolve(DRAFTS));
  }

  public void write(String name, AtomicFiles.Content content) {
    try {
      AtomicFiles.write(root.resolve(DRAFTS).resolve(name), content);
      drafted.add(name);
    } catch (IOException e) {
      throw new JudgeException("cannot write " + root.resolve(name), e);
    }
  }

  /** Where to read a file: as this run wrote it, or else as an earlier one did. */
  public Path newest(String name) {
    return (drafted.contains(name) ? root.resolve(DRAFTS) : root).resolve(name);
  }

  /**
   * Moves this run's files into place, and removes those of earlier runs that are {@code outdated}.
   * A file that gavel did not write, or that was edited since, is first moved aside.
   *
   * @return the paths to which files were moved aside
   */
  public List<Path> publish(Predicate<String> outdated) {
    List<Path> kept = new ArrayList<>();
    try {
      for (String name : own.names()) {
        if (outdated.test(name) && !drafted.contains(name)) {
          own.remove(name).ifPresent(kept::add);
        }
      }
      for (String name : drafted) {
        own.replace(name, newest(name)).ifPresent(kept::add);
      }
      drafted.clear();
      own.save();
    } catch (IOException e) {
      throw new JudgeException("cannot move the results into " + root, e);
    }
    return kept;
  }

  @Override
  public void close() throws IOException {
    FileTrees.delete(root.resolve(DRAFTS));
    lock.close();
  }
}
