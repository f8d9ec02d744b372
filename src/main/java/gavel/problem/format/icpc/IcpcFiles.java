package gavel.problem.format.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.yaml.ForeignYaml;
import gavel.problem.format.files.Boundary;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A package's folder, read without following any link that leaves it. */
public final class IcpcFiles {
  static final String UNSUPPORTED = "gavel does not support ";
  private static final int SMALL_FILE = 1 << 20;

  private final Path root;
  private final Boundary boundary;
  private final Diagnostics diagnostics;

  public IcpcFiles(Path root, Diagnostics diagnostics) {
    this.root = root;
    this.diagnostics = diagnostics;
    this.boundary = new Boundary(root, diagnostics);
  }

  Path root() {
    return root;
  }

  Boundary boundary() {
    return boundary;
  }

  Diagnostics diagnostics() {
    return diagnostics;
  }

  /** Something that grading needs if it is there, so that a link to outside is an error. */
  public Optional<Path> needed(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS)
            && boundary.require(path, Folders.name(path), Place.of(path))
        ? Optional.of(path)
        : Optional.empty();
  }

  /** The first of these names that is there. */
  Optional<Path> needed(String... names) {
    return Stream.of(names).flatMap(name -> needed(root.resolve(name)).stream()).findFirst();
  }

  /** Something that grading can do without. */
  Optional<Path> optional(String... names) {
    return Stream.of(names).map(root::resolve).filter(boundary::holds).findFirst();
  }

  /** In the format's order, which is lexicographic, and without the names that it ignores. */
  static List<Path> list(Path folder) {
    return Folders.list(folder).stream()
        .filter(entry -> !Folders.name(entry).startsWith("-"))
        .sorted(Comparator.comparing(Folders::name))
        .toList();
  }

  /** No keys if the file is not there. */
  IcpcKeys keys(Path file, Predicate<String> known) {
    return needed(file)
        .map(found -> IcpcKeys.of(ForeignYaml.read(found), known, diagnostics))
        .orElseGet(() -> new IcpcKeys(diagnostics));
  }

  /** The start of a file that should be short. */
  static String text(Path file) {
    return Files.isRegularFile(file) ? new String(Folders.text(file).head(SMALL_FILE), UTF_8) : "";
  }

  void unsupported(Path path, String feature) {
    diagnostics.error(Place.of(path), UNSUPPORTED + feature);
  }
}
