package gavel.problem;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * Where a problem was loaded from.
 *
 * @param path the descriptor, or the folder or zip of a problem that has none
 * @param folder where its files are, which for a zip is a temporary one
 * @param bundled whether it is part of gavel, so that its files cannot be changed
 * @param secrets the folders that hold its answers and solutions
 * @param project the real path of its project, in a copy of which students work
 */
public record Origin(
    Format format,
    Path path,
    Path folder,
    boolean bundled,
    Set<Path> secrets,
    Optional<Path> project) {
  public enum Format {
    DESCRIPTOR,
    ICPC_PACKAGE,
    POLYGON_PACKAGE,
    PLAIN_FOLDER,
    /** A Maven or Gradle project, or a folder of Python tests. */
    PROJECT,
    /** The user named no problem. */
    NONE
  }

  public Origin {
    secrets = Set.copyOf(secrets);
  }

  public Origin(Format format, Path path, Path folder, boolean bundled, Set<Path> secrets) {
    this(format, path, folder, bundled, secrets, Optional.empty());
  }

  /** The descriptor, if there is one that the user can edit. */
  public Optional<Path> editableDescriptor() {
    return format == Format.DESCRIPTOR && !bundled ? Optional.of(path) : Optional.empty();
  }
}
