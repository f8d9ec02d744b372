package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.HiddenFolders;
import gavel.problem.format.files.NamedPath;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Resolves the paths in one descriptor. */
public final class DescriptorPaths {
  private final Path folder;
  private final Path realFolder;
  private final Optional<Path> project;
  private final Boundary boundary;
  private final boolean hidesEverything;
  private final boolean isImplied;
  private final Diagnostics diagnostics;
  private final Set<Path> used = new HashSet<>();

  DescriptorPaths(Path descriptor, Diagnostics diagnostics) {
    this.folder = Folders.parent(descriptor);
    this.diagnostics = diagnostics;
    realFolder = Boundary.real(folder);
    project =
        Stream.of(realFolder, Folders.parent(realFolder))
            .filter(candidate -> Folders.name(candidate).equals("problems"))
            .reduce((inner, outer) -> outer)
            .map(Folders::parent);
    boundary = new Boundary(project.orElse(realFolder), diagnostics);
    used.add(realFolder);
    isImplied = !Files.exists(descriptor);
    // The folder's name is the problem's id, so a title such as secret-santa must hide nothing.
    hidesEverything = HiddenFolders.names(folder).anyMatch(HiddenFolders::meansHiddenTests);
  }

  public Boundary boundary() {
    return boundary;
  }

  /** Whether the problem is a project with no descriptor of its own. */
  public boolean isImplied() {
    return isImplied;
  }

  Path realFolder() {
    return realFolder;
  }

  /** Whether this is the descriptor's own folder, or one around it. */
  public boolean isAboveTheProblem(Path other) {
    return realFolder.startsWith(Boundary.real(other));
  }

  /**
   * Makes a folder part of the problem. A project with no descriptor may reach into the repository
   * around it, as its own tool would.
   */
  Optional<Path> claimFolder(Path other) {
    Optional<Path> found =
        Optional.of(other)
            .filter(
                path ->
                    Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                        && (isImplied || boundary.holds(path)));
    found.ifPresent(used::add);
    return found;
  }

  /** Whether a file of some name in a folder lies inside the problem's boundary. */
  public Predicate<String> holdsIn(Path other) {
    return name -> boundary.holds(other.resolve(name));
  }

  /** The folder that a path names. Empty for a file or a pattern. */
  public Optional<Path> folder(Node.Scalar typed) {
    return Optional.of(typed)
        .filter(path -> !Glob.of(path.text()).hasWildcard())
        .flatMap(this::resolve)
        .filter(Files::isDirectory);
  }

  /** Whether a test file is hidden by its name, or by a folder's. */
  public boolean hides(Path file) {
    return hidesEverything
        || HiddenFolders.hides(file.startsWith(realFolder) ? realFolder : folder, file);
  }

  /** The folders that hold the descriptor and what it names. */
  Set<Path> used() {
    return used;
  }

  /** A file or a folder that must exist. */
  public Optional<Path> resolve(Node node) {
    return typedPath(node, diagnostics).flatMap(typed -> resolve(typed, typed, node.place()));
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

  /**
   * The files that a path, a folder or a pattern stands for, each by its name from the folder or
   * from the pattern's start.
   */
  public List<NamedPath> files(String typed, Place place) {
    Glob glob = Glob.of(typed);
    if (!glob.hasWildcard()) {
      return resolve(typed.strip(), typed, place)
          .map(
              path ->
                  Files.isDirectory(path)
                      ? NamedPath.providedBy(path, boundary, place)
                      : List.of(new NamedPath(Folders.name(path), path)))
          .orElse(List.of());
    }
    // The folder may hold a student's work too, so only the matching files belong to the
    // problem.
    Set<Path> before = Set.copyOf(used);
    Optional<Path> root = resolve(glob.prefix(), typed, place);
    used.retainAll(before);
    Optional<List<NamedPath>> found =
        root.flatMap(
            start ->
                glob.matcher(place, diagnostics)
                    .map(matcher -> NamedPath.under(start, glob.depth(), matcher)));
    if (found.filter(List::isEmpty).isPresent()) {
      diagnostics.error(place, "'" + typed + "' matches no file");
    }
    List<NamedPath> inside =
        found.orElse(List.of()).stream()
            .filter(file -> boundary.require(file.path(), file.name(), place))
            .toList();
    inside.forEach(file -> used.add(Boundary.real(file.path())));
    return inside;
  }

  /** Reads a path or a list of paths, each with its own place. */
  public static List<Node.Scalar> listed(Node node, Diagnostics diagnostics) {
    List<Node.Scalar> paths = new ArrayList<>();
    for (Node item : node instanceof Node.Scalar ? List.of(node) : node.asList(diagnostics)) {
      typedPath(item, diagnostics)
          .ifPresent(typed -> paths.add(new Node.Scalar(item.place(), typed)));
    }
    return paths;
  }

  private static Optional<String> typedPath(Node node, Diagnostics diagnostics) {
    return node.as(
        typed -> Optional.of(typed).filter(text -> !text.isEmpty()), "a path", diagnostics);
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
