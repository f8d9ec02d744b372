package gavel.problem.format.files;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.problem.Origin;
import gavel.problem.Problem;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The folder of a problem that has no descriptor. No link that leads out of it is followed.
 *
 * @param typed the folder itself, or the zip that it was unpacked from
 */
public record ProblemFolder(Path root, Path typed, Boundary boundary, Diagnostics diagnostics) {
  public ProblemFolder(Path root, Path typed, Diagnostics diagnostics) {
    this(root, typed, new Boundary(root, diagnostics), diagnostics);
  }

  public void error(Path path, String message) {
    diagnostics.error(Place.of(path), message);
  }

  public void warning(Path path, String message) {
    diagnostics.warning(Place.of(path), message);
  }

  /** A file that grading needs if it exists, so a link that leads outside is an error. */
  public Optional<Path> needed(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS)
            && boundary.require(path, Folders.name(path), Place.of(path))
        ? Optional.of(path)
        : Optional.empty();
  }

  /** The first of these needed files that exists. */
  public Optional<Path> needed(String... names) {
    return Stream.of(names).flatMap(name -> needed(root.resolve(name)).stream()).findFirst();
  }

  /** A file that grading can do without, if it exists inside the folder. */
  public Optional<Path> optional(String name) {
    return Optional.of(root.resolve(name)).filter(boundary::holds);
  }

  /**
   * Describes the problem, once it has been read. Its id stands in for a missing name.
   *
   * @throws BadInputException if reading has reported any error
   */
  public Problem.Info finish(
      Origin.Format format, Optional<String> name, Optional<Data> statement) {
    diagnostics.throwIfErrors();
    String id =
        Files.isDirectory(typed)
            ? Folders.name(typed.toAbsolutePath().normalize())
            : Folders.stem(typed);
    Set<Path> secrets = Set.of(Boundary.real(format == Origin.Format.PLAIN_FOLDER ? root : typed));
    return new Problem.Info(
        id,
        name.orElse(id),
        List.of(),
        new Origin(format, typed, root, false, secrets),
        statement,
        diagnostics.warnings().stream().map(warning -> warning.movedFrom(root, typed)).toList());
  }
}
