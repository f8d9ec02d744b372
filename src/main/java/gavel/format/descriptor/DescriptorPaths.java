package gavel.format.descriptor;

import gavel.core.Diagnostics;
import gavel.core.Place;
import gavel.format.files.Boundary;
import gavel.store.Folders;
import gavel.yaml.Node;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Resolves the paths in one descriptor. */
final class DescriptorPaths {
  private final Path folder;
  private final Optional<Path> project;
  private final Boundary boundary;
  private final Diagnostics diagnostics;
  private final Set<Path> used = new HashSet<>();

  DescriptorPaths(Path descriptor, Diagnostics diagnostics) {
    this.folder = Folders.parent(descriptor);
    this.diagnostics = diagnostics;
    Path real = Boundary.real(folder);
    project =
        Stream.of(real, Folders.parent(real))
            .filter(candidate -> Folders.name(candidate).equals("problems"))
            .reduce((inner, outer) -> outer)
            .map(Folders::parent);
    boundary = new Boundary(project.orElse(real), diagnostics);
    used.add(real);
  }

  Boundary boundary() {
    return boundary;
  }

  /** The folders that hold the descriptor and what it names. */
  Set<Path> used() {
    return used;
  }

  /** A file or a folder that must exist. */
  Optional<Path> resolve(Node node) {
    return node.as(
            typed -> Optional.of(typed).filter(text -> !text.isEmpty()), "a path", diagnostics)
        .flatMap(typed -> resolve(typed, typed, node.place()));
  }

  /** {@code relative} is all that was typed, or the folder of a pattern. */
  Optional<Path> resolve(String relative, String typed, Place place) {
    try {
      Path path = folder.resolve(relative.replace('\\', '/'));
      if (!boundary.require(path, typed, place)) {
        return Optional.empty();
      }
      Path real = Boundary.real(path);
      used.add(real);
      // Dropping ".." by hand is wrong after a link, but makes messages easier to read.
      return Optional.of(
          Files.exists(path.normalize()) && Boundary.real(path.normalize()).equals(real)
              ? path.normalize()
              : real);
    } catch (InvalidPathException e) {
      diagnostics.error(place, "'" + typed + "' is not a path");
      return Optional.empty();
    }
  }

  /** A file beside the descriptor, if it is there. */
  Optional<Path> beside(String name) {
    return Optional.of(folder.resolve(name)).filter(boundary::holds);
  }

  /** The project's submissions/ID, if it is there. */
  Optional<Path> usualExamples(String id) {
    Optional<Path> found =
        Stream.concat(project.stream(), Stream.of(folder))
            .map(root -> root.resolve("submissions").resolve(id))
            .filter(boundary::holds)
            .findFirst();
    found.ifPresent(path -> used.add(Boundary.real(path)));
    return found.map(DescriptorPaths::shortened);
  }

  private static Path shortened(Path path) {
    Path here = path.getFileSystem().getPath("").toAbsolutePath();
    return path.startsWith(here) ? here.relativize(path) : path;
  }
}
