package gavel.problem.format;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Diagnostics;
import gavel.base.NaturalOrder;
import gavel.base.Nearest;
import gavel.base.Parallel;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.yaml.Yaml;
import gavel.problem.Example;
import gavel.problem.Problem;
import gavel.problem.format.descriptor.DescriptorLayout;
import gavel.problem.format.descriptor.DescriptorReader;
import gavel.problem.format.descriptor.EntryReader;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.ExampleFolders;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.project.Projects;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds problems: by path, then by id or alias in ./problems, then among the bundled ones. */
public final class Catalog {
  private final Path base;
  private final Formats formats;

  /** The problems that loaded, and the message of each one that did not. */
  public record Listing(List<Problem> problems, List<String> faults) {}

  /** Looks for paths, and for problems/, from {@code base}. */
  public Catalog(
      Path base,
      ReadingContext context,
      Projects projects,
      List<? extends EntryReader.Factory> kinds) {
    this.base = base;
    this.formats = new Formats(context, projects, kinds);
  }

  /**
   * Loads what a user typed as PROBLEM.
   *
   * @throws BadInputException if there is no such problem, or it has faults
   */
  public Problem find(String typed) {
    Path path = base.resolve(typed);
    if (!typed.isEmpty() && Formats.isProblem(path)) {
      return formats.load(path, false);
    }
    return named(typed)
        .or(
            () ->
                Optional.of(path)
                    .filter(folder -> !typed.isEmpty() && Formats.holdsTests(folder))
                    .map(folder -> formats.load(folder, false)))
        .orElseThrow(() -> unknown(typed, path));
  }

  /** By id or alias only, never as a path. */
  public Optional<Problem> named(String name) {
    return named(name, own())
        .map(found -> formats.load(found, false))
        .or(() -> named(name, bundled()).map(found -> formats.load(found, true)));
  }

  /** For a problem that has a descriptor, or is a project, which implies one. */
  public Optional<DescriptorLayout> layoutOf(Problem problem) {
    return formats.layoutOf(problem.origin());
  }

  /** The submissions in any folder that is laid out as submissions/ID is. */
  public static List<Example> examplesIn(Path folder, Problem problem) {
    Diagnostics diagnostics = new Diagnostics();
    return Files.isDirectory(folder)
        ? ExampleFolders.read(
            folder, problem.maxScore(), new Boundary(folder, diagnostics), diagnostics)
        : List.of();
  }

  /** A problem in ./problems replaces a bundled one of the same id. */
  public Listing list() {
    Map<String, Supplier<Problem>> byId = new TreeMap<>(NaturalOrder::compare);
    bundled().forEach(path -> byId.put(id(path), () -> formats.load(path, true)));
    own().forEach(path -> byId.put(id(path), () -> formats.load(path, false)));
    List<Listing> each =
        Parallel.map(
            List.copyOf(byId.values()),
            Runtime.getRuntime().availableProcessors(),
            Catalog::listed);
    return new Listing(
        each.stream().flatMap(one -> one.problems().stream()).toList(),
        each.stream().flatMap(one -> one.faults().stream()).toList());
  }

  private static Listing listed(Supplier<Problem> loader) {
    try {
      return new Listing(List.of(loader.get()), List.of());
    } catch (BadInputException e) {
      return new Listing(List.of(), List.of(Causes.of(e)));
    }
  }

  private List<Path> own() {
    return Folders.list(base.resolve("problems")).stream()
        .filter(
            path ->
                Files.isReadable(path)
                    && (Formats.isProblem(path)
                        || (Formats.holdsTests(path)
                            && bundled().stream().noneMatch(other -> id(other).equals(id(path))))))
        .toList();
  }

  private static List<Path> bundled() {
    return Folders.list(BundledProblems.folder());
  }

  private static Optional<Path> named(String typed, List<Path> candidates) {
    return sole(typed, candidates, path -> id(path).equals(typed))
        .or(() -> sole(typed, candidates, path -> names(path).anyMatch(typed::equalsIgnoreCase)));
  }

  private static Optional<Path> sole(String typed, List<Path> candidates, Predicate<Path> matches) {
    List<Path> found = candidates.stream().filter(matches).toList();
    if (found.size() > 1) {
      throw new BadInputException(
          "'"
              + typed
              + "' could be "
              + found.stream().map(Path::toString).collect(Collectors.joining(" or "))
              + "; give its path");
    }
    return found.stream().findFirst();
  }

  private static String id(Path path) {
    return Files.isDirectory(path) ? Folders.name(path) : Folders.stem(path);
  }

  /** A problem whose YAML is broken has no aliases, and stands in no other's way. */
  private static Stream<String> names(Path path) {
    Diagnostics ignored = new Diagnostics();
    try {
      return Stream.concat(
          Stream.of(id(path)),
          Formats.descriptor(path)
              .flatMap(file -> Yaml.read(file, ignored).asMapping(ignored))
              .map(keys -> DescriptorReader.aliases(keys, ignored))
              .orElse(List.of())
              .stream());
    } catch (BadInputException e) {
      return Stream.of(id(path));
    }
  }

  private BadInputException unknown(String typed, Path path) {
    if (!typed.isEmpty() && Files.exists(path)) {
      return new BadInputException(
          Place.of(path),
          Files.isDirectory(path)
              ? "is not a problem: it holds no problem.yaml or problem.xml, no data/secret and no .in files, nor inputs named like input1.txt, a Maven or Gradle build, or Python tests; for JUnit tests with no build, see docs/unit-tests.md"
              : "is not a problem: expected a folder, a .yaml descriptor or a .zip package");
    }
    if (typed.contains("/")) {
      return new BadInputException(Place.of(path), "no such file or folder");
    }
    List<String> known =
        Stream.concat(own().stream(), bundled().stream())
            .flatMap(Catalog::names)
            .distinct()
            .toList();
    return new BadInputException("unknown problem '" + typed + "'" + Nearest.hint(typed, known));
  }
}
