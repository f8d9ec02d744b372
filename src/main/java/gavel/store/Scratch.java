package gavel.store;

import gavel.core.JudgeException;
import gavel.core.Lazy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;

/** One command's private temporary folder. Closing it removes everything inside. */
public final class Scratch implements AutoCloseable {
  private final Lazy<Path> root;
  private final AtomicLong names = new AtomicLong();
  private boolean closed;

  /** Nothing is made inside {@code parent} until it is needed. */
  public Scratch(Path parent) {
    root =
        new Lazy<>(
            () -> {
              try {
                return Files.createTempDirectory(parent, "gavel-").toRealPath();
              } catch (IOException e) {
                throw new JudgeException("cannot make a scratch folder in " + parent, e);
              }
            });
  }

  public Path root() {
    return root.get();
  }

  /** A new empty folder, which {@link FileTrees#delete} may remove early. */
  public Path newFolder(String purpose) {
    Path folder = newPath(purpose);
    try {
      return Files.createDirectory(folder);
    } catch (IOException e) {
      throw new JudgeException("cannot make " + folder, e);
    }
  }

  /** A new file that holds {@code content}. */
  public Path newFile(String purpose, Data content) {
    Path file = newPath(purpose);
    try {
      content.writeTo(file);
      return file;
    } catch (IOException e) {
      throw new JudgeException("cannot write " + file, e);
    }
  }

  /** A name that nothing has yet. */
  public synchronized Path newPath(String purpose) {
    if (closed) {
      throw new CancellationException();
    }
    return root.get().resolve(names.incrementAndGet() + "-" + purpose);
  }

  @Override
  public synchronized void close() {
    closed = true;
    root.ifMade().ifPresent(FileTrees::delete);
  }
}
