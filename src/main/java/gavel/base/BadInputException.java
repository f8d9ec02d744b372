package gavel.base;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Wrong usage, or a file that cannot be loaded: exit code 2. The message has a line per fault. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(Place place, String message) {
    this(List.of(new Diagnostic(place, message)));
  }

  public BadInputException(List<Diagnostic> diagnostics) {
    super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
  }

  public static BadInputException unreadable(Path file, IOException cause) {
    return new BadInputException(Place.of(file), "cannot be read: " + Causes.of(cause));
  }
}
