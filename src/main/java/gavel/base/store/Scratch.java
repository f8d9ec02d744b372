package gavel.base.store;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Os;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.IOUtils;

/** A private temporary folder for one gavel process. Closing it removes everything inside. */
public final class Scratch implements AutoCloseable {
  private static final int TRIAL_BYTES = 1 << 16;
  private static final String UNSHARED = "own";
  private static final boolean HAS_MODES = Os.CURRENT != Os.WINDOWS;

  private final Lazy<Path> root;
  private final AtomicLong names = new AtomicLong();
  private volatile Optional<FileChannel> lock = Optional.empty();
  private volatile int swept;
  private boolean closed;

  /**
   * Nothing is made until it is needed. {@code spare} is used if programs cannot be run from {@code
   * parent}.
   */
  public Scratch(Path parent, Path spare) {
    root = new Lazy<>(() -> claimed(makeIn(parent, spare)));
  }

  private Path claimed(Path folder) {
    lock = ScratchLock.claim(folder);
    makeFolder(folder.resolve(UNSHARED));
    swept = ScratchLock.sweep(folder.resolveSibling(""), folder);
    return folder;
  }

  /** How many folders of killed commands were removed when this one was made. */
  public int swept() {
    root();
    return swept;
  }

  private static Path makeIn(Path parent, Path spare) {
    Path usual;
    try {
      usual = ScratchLock.newFolder(parent);
      if (allowsPrograms(usual)) {
        return usual;
      }
    } catch (IOException e) {
      throw new JudgeException("cannot make a scratch folder in " + parent, e);
    }
    try {
      Path other = ScratchLock.newFolder(Files.createDirectories(spare));
      if (allowsPrograms(other)) {
        return other;
      }
    } catch (IOException unusable) {
      // The first obstacle is the one to mend.
    }
    throw new JudgeException(
        parent + " is mounted noexec, so no program can run in it; set TMPDIR to another folder");
  }

  /** Whether programs can be run from the folder. If they cannot, the folder is removed. */
  private static boolean allowsPrograms(Path folder) throws IOException {
    boolean allowed = false;
    try {
      Path trial = Files.createFile(folder.resolve("trial"));
      allowed = trial.toFile().setExecutable(true) && Files.isExecutable(trial);
      Files.delete(trial);
      return allowed;
    } finally {
      if (!allowed) {
        FileTrees.delete(folder);
      }
    }
  }

  public synchronized Path root() {
    if (closed && root.ifMade().isEmpty()) {
      throw new CancellationException();
    }
    return root.get();
  }

  /** Whether the disk says that it has this much free. */
  public boolean claimsRoomFor(ByteSize size) {
    return root().toFile().getUsableSpace() >= size.bytes();
  }

  /**
   * Tries to write a small file, as a quota or a lack of inodes does not show in the free space.
   */
  public boolean isFull() {
    Path trial = newPath("trial");
    try {
      Files.write(trial, new byte[TRIAL_BYTES]);
      return false;
    } catch (IOException full) {
      return true;
    } finally {
      FileTrees.delete(trial);
    }
  }

  /**
   * A new empty folder, which {@link FileTrees#delete} may remove early. Only its owner can enter
   * it.
   */
  public Path newFolder(String purpose) {
    return makeFolder(root().resolve(newName(purpose)));
  }

  private static Path makeFolder(Path folder) {
    try {
      return Files.createDirectory(folder, mode("rwx------"));
    } catch (IOException e) {
      throw new JudgeException("cannot make " + folder, e);
    }
  }

  private static FileAttribute<?>[] mode(String rights) {
    return HAS_MODES
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(rights))
        }
        : new FileAttribute<?>[0];
  }

  /** A new file that holds {@code content}. Only its owner can read it. */
  public Path newFile(String purpose, Data content) {
    Path file = root().resolve(newName(purpose));
    try {
      content.writeTo(Files.createFile(file, mode("rw-------")));
      return file;
    } catch (IOException e) {
      FileTrees.delete(file);
      throw new JudgeException("cannot write " + file, e);
    } catch (RuntimeException e) {
      FileTrees.delete(file);
      throw e;
    }
  }

  /** An unused path, for a file that no sandboxed command may read. */
  public Path newPath(String purpose) {
    return root().resolve(UNSHARED).resolve(newName(purpose));
  }

  private synchronized String newName(String purpose) {
    if (closed) {
      throw new CancellationException();
    }
    return names.incrementAndGet() + "-" + purpose;
  }

  @Override
  public synchronized void close() {
    closed = true;
    // Windows cannot delete a file that is open.
    lock.filter(any -> !HAS_MODES).ifPresent(IOUtils::closeQuietly);
    root.ifMade().ifPresent(FileTrees::delete);
    lock.ifPresent(IOUtils::closeQuietly);
  }
}
