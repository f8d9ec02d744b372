package gavel.problem.format.files;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that a problem's files must stay inside, through links as well. */
public final class Boundary {
  private final Path root;
  private final Diagnostics diagnostics;

  public Boundary(Path root, Diagnostics diagnostics) {
    this.root = real(root);
    this.diagnostics = diagnostics;
  }

  /** Whether a path exists and lies inside the folder. */
  public boolean holds(Path path) {
    return Files.exists(path) && real(path).startsWith(root);
  }

  /** As {@link #holds}, with an error if not. */
  public boolean require(Path path, String typed, Place place) {
    if (holds(path)) {
      return true;
    }
    diagnostics.error(
        place,
        "'" + typed + "' " + (Files.exists(path) ? "leads outside " + root : "matches no file"));
    return false;
  }

  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }
}
