package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.files.ReadingContext;
import gavel.problem.format.project.JavaProject;
import gavel.problem.format.project.Projects;
import gavel.source.BuildOptions;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.SourceFile;
import gavel.source.handin.Litter;
import gavel.source.handin.WholeHandin;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code project}, {@code dependencies}, {@code flags} and {@code jvm-options}. */
public final class DescriptorProject {
  /** A student's code can read what the tests are given, so these stay behind. */
  private static final Pattern MAY_HOLD_THE_SOLUTION =
      Pattern.compile(
          "(?is)(target|build|out|bin|dist|submissions?|grades)/.*|.*(solution|problem\\.ya?ml).*|.*\\.(md|pdf|docx?|ipynb|patch|diff|orig|bak|tar|gz|tgz|rar|7z)|.*~");

  private final DescriptorPaths paths;
  private final Languages languages;
  private final Optional<Path> root;
  private final JavaProject java;
  private final List<String> modules;
  private final List<String> jvmOptions;
  private final Map<String, List<String>> flags = new HashMap<>();

  DescriptorProject(
      Node.Mapping keys,
      DescriptorPaths paths,
      ReadingContext context,
      Projects projects,
      Diagnostics diagnostics) {
    this.paths = paths;
    languages = context.languages();
    root = keys.get("project").flatMap(node -> folder(node, diagnostics));
    List<Node.Scalar> named =
        keys.get("dependencies")
            .map(node -> DescriptorPaths.listed(node, diagnostics))
            .orElse(List.of());
    List<Node.Scalar> coordinates =
        named.stream().filter(name -> name.text().contains(":")).toList();
    modules =
        named.stream()
            .filter(name -> !coordinates.contains(name))
            .map(name -> module(name, diagnostics))
            .toList();
    Optional<Path> build = root.filter(Projects::isAt);
    java =
        build.isEmpty() && coordinates.isEmpty()
            ? JavaProject.NONE
            : projects.read(build, coordinates, diagnostics);
    jvmOptions = keys.get("jvm-options").map(node -> options(node, diagnostics)).orElse(List.of());
    for (Node.Entry entry : keys.entriesOf("flags", diagnostics)) {
      flags.put(
          DescriptorLanguages.id(entry.key(), entry.place(), languages, diagnostics),
          options(entry.value(), diagnostics));
    }
  }

  private Optional<Path> folder(Node node, Diagnostics diagnostics) {
    Optional<Path> found = paths.resolve(node);
    if (found.isPresent() && !Files.isDirectory(found.get())) {
      diagnostics.error(node.place(), "'project' must name a folder");
    }
    return found.filter(Files::isDirectory);
  }

  private static String module(Node.Scalar name, Diagnostics diagnostics) {
    if (!name.text().matches("(?!.*\\.(txt|toml|jar)$)[\\p{L}_][\\p{L}\\p{N}_.]*")) {
      diagnostics.error(
          name.place(),
          "'"
              + name.text()
              + "' is neither Maven's group:artifact:version nor a name that Python can import");
    }
    return name.text();
  }

  /** People type options as a list, or as they would on a command line. */
  private static List<String> options(Node node, Diagnostics diagnostics) {
    return node.asTexts(diagnostics).stream()
        .flatMap(text -> Stream.of(text.strip().split("\\s+")))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  public Optional<Path> root() {
    return root;
  }

  public JavaProject java() {
    return java;
  }

  List<SourceFile> jars() {
    Set<String> own =
        java.modules().stream()
            .flatMap(module -> Stream.concat(module.sources().stream(), module.tests().stream()))
            .flatMap(folder -> filesIn(root.orElseThrow().resolve(folder)).stream())
            .filter(file -> file.name().endsWith(".java"))
            .flatMap(file -> file.file().outlined().outline().offers().stream())
            .map(type -> type.replace('.', '/'))
            .collect(Collectors.toSet());
    return java.jars().stream()
        .map(jar -> new SourceFile(Folders.name(jar), ShadowedJar.without(jar, own)))
        .toList();
  }

  BuildOptions optionsOf(Language language) {
    List<String> own = flags.getOrDefault(language.id(), List.of());
    return language.buildsClasses()
        ? new BuildOptions(
            Stream.concat(java.compilerFlags().stream(), own.stream()).toList(),
            List.of(),
            Stream.of(
                    java.jvmOptions(),
                    jvmOptions,
                    own.contains("--enable-preview")
                            || java.compilerFlags().contains("--enable-preview")
                        ? List.of("--enable-preview")
                        : List.<String>of())
                .flatMap(List::stream)
                .toList(),
            java.release())
        : new BuildOptions(own, modules, List.of(), OptionalInt.empty());
  }

  /** The module in whose folders of tests a file lies. */
  public Optional<JavaProject.Module> moduleOfTest(Path file) {
    return java.modules().stream()
        .filter(
            module ->
                module.tests().stream().anyMatch(nameOf(file)::startsWith)
                    && topOf(file).equals(top()))
        .findFirst();
  }

  /** A file's path from the project's top, or else from the descriptor's folder. */
  public String nameOf(Path file) {
    return topOf(file).relativize(Boundary.real(file)).toString().replace(File.separatorChar, '/');
  }

  /** The folders from a file's own up to the top that its name starts from. */
  public List<Path> foldersAround(Path file) {
    List<Path> folders = new ArrayList<>();
    for (Path folder = Boundary.real(file).getParent();
        folder != null && folder.startsWith(topOf(file));
        folder = folder.getParent()) {
      folders.add(folder);
    }
    return folders;
  }

  public boolean isTheTop(Path folder) {
    return folder.equals(top()) || folder.equals(paths.realFolder());
  }

  /** The real path of the project, or else of the descriptor's folder. */
  public Path top() {
    return root.map(Boundary::real).orElseGet(paths::realFolder);
  }

  private Path topOf(Path file) {
    Path real = Boundary.real(file);
    return Stream.of(top(), paths.realFolder())
        .filter(real::startsWith)
        .findFirst()
        .orElseGet(() -> Folders.parent(Folders.parent(real)));
  }

  /** The files in and below a folder, if it exists, without editors' and tools' litter. */
  public List<NamedPath> filesIn(Path folder) {
    return Files.isDirectory(folder)
        ? Litter.walk(folder).stream()
            .sorted()
            .map(name -> new NamedPath(name, folder.resolve(name)))
            .filter(file -> paths.boundary().holds(file.path()) && Files.isRegularFile(file.path()))
            .toList()
        : List.of();
  }

  /** Those of {@link #filesIn} that are no code, and that tests may read. */
  public List<NamedPath> dataIn(Path folder) {
    return filesIn(folder).stream().filter(this::isData).toList();
  }

  /** The data in a folder beside the project's, by its paths from the project's top. */
  public List<NamedPath> dataBeside(String name) {
    return paths.claimFolder(top().resolveSibling(name)).stream()
        .flatMap(
            folder ->
                Litter.walk(folder).stream()
                    .sorted()
                    .map(file -> new NamedPath("../" + name + "/" + file, folder.resolve(file))))
        .filter(file -> Files.isRegularFile(file.path(), LinkOption.NOFOLLOW_LINKS) && isData(file))
        .toList();
  }

  private boolean isData(NamedPath file) {
    return !languages.isCode(file.name())
        && WholeHandin.mayTake(file.name())
        && !MAY_HOLD_THE_SOLUTION.matcher(file.name()).matches();
  }
}
