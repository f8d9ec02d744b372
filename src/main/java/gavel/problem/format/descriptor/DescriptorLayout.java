package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import gavel.problem.Group;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.project.Projects;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A descriptor as it was typed, and the places of its files in a copy that fits in one folder. The
 * descriptor must be one that loads.
 */
public final class DescriptorLayout {
  /** The project gets a folder to itself, so that the copy's other files are no part of it. */
  public static final String PROJECT = "project";

  private final Diagnostics ignored = new Diagnostics();
  private final Node.Mapping keys;
  private final DescriptorPaths paths;
  private final DescriptorProject project;
  private final List<String> kindKeys;

  public DescriptorLayout(
      Path file,
      Node.Mapping keys,
      ReadingContext context,
      Projects projects,
      List<? extends EntryReader.Factory> kinds) {
    this.keys = keys;
    paths = new DescriptorPaths(file, ignored);
    project = new DescriptorProject(keys, paths, context, projects, ignored);
    EntryReader.Descriptor descriptor =
        new EntryReader.Descriptor(keys, paths, project, projects, ignored);
    kindKeys =
        kinds.stream()
            .flatMap(kind -> kind.reader(descriptor).forms().stream())
            .map(form -> form.get(0))
            .toList();
  }

  public Node.Mapping keys() {
    return keys;
  }

  public DescriptorPaths paths() {
    return paths;
  }

  public DescriptorProject project() {
    return project;
  }

  /** A group's entries that are not {@link TestEntry.OfInputs}, in order. */
  public List<Node.Mapping> otherEntries(Group group) {
    Node.Mapping owner =
        mappings(keys, "groups")
            .filter(
                one ->
                    one.get("name")
                        .flatMap(name -> DescriptorReader.name(name, ignored))
                        .equals(Optional.of(group.name())))
            .findFirst()
            .orElse(keys);
    return mappings(owner, "tests").filter(entry -> kindOf(entry).isPresent()).toList();
  }

  private Stream<Node.Mapping> mappings(Node.Mapping owner, String key) {
    return owner.get(key).stream()
        .flatMap(list -> list.asList(ignored).stream())
        .flatMap(item -> item.asMapping(ignored).stream());
  }

  /** The key that says which kind of test an entry is, such as "junit". */
  public Optional<String> kindOf(Node.Mapping entry) {
    return kindKeys.stream().filter(key -> entry.get(key).isPresent()).findFirst();
  }

  /** The paths and patterns under that key. */
  public List<Node.Scalar> pathsOf(Node.Mapping entry) {
    return DescriptorPaths.listed(kindOf(entry).flatMap(entry::get).orElseThrow(), ignored);
  }

  public List<SourceFile> given(Node.Mapping entry) {
    return new DescriptorInvocation(paths, ignored).given(entry);
  }

  /** Whether a path, a folder or a pattern stands for a file, which is given by its real path. */
  public Predicate<Path> covering(Node.Scalar typed) {
    return Glob.of(typed.text()).hasWildcard()
        ? paths.files(typed.text(), typed.place()).stream()
                .map(file -> Boundary.real(file.path()))
                .collect(Collectors.toSet())
            ::contains
        : file -> file.startsWith(startOf(typed));
  }

  /** The real path of what was typed, up to its first wildcard. */
  public Path startOf(Node.Scalar typed) {
    Glob glob = Glob.of(typed.text());
    return Boundary.real(
        paths
            .resolve(glob.hasWildcard() ? glob.prefix() : typed.text(), typed.text(), typed.place())
            .orElseThrow());
  }

  /** A path or a pattern, as it reads in the copy. */
  public String moved(Node.Scalar typed) {
    Glob glob = Glob.of(typed.text());
    return placeOf(startOf(typed)) + (glob.hasWildcard() ? "/" + glob.rest() : "");
  }

  /** Files keep their paths from the project or the descriptor, as tests may open them by those. */
  public String placeOf(Path file) {
    Path real = Boundary.real(file);
    Optional<Path> top = project.root().map(Boundary::real).filter(real::startsWith);
    String path =
        (top.isPresent() ? PROJECT + "/" : "")
            + FilenameUtils.separatorsToUnix(
                top.orElseGet(paths::realFolder).relativize(real).toString());
    return StringUtils.defaultIfEmpty(
        path.replaceFirst("^(\\.\\.(/|$))+", "shared/").replaceFirst("/$", ""), ".");
  }
}
