package gavel.base;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Turns an exception into the cause that a message gives. */
public final class Causes {
  private Causes() {}

  /** Some file exceptions hold only a path as their message, and their cause in their type. */
  public static String of(Throwable failure) {
    if (failure instanceof UncheckedIOException unchecked) {
      return of(requireNonNull(unchecked.getCause()));
    }
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
      return "a file is in the way: " + failure.getMessage();
    }
    if (failure instanceof FileSystemException named && named.getReason() != null) {
      return named.getReason();
    }
    return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
