package gavel.judge.kind.unit;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.format.descriptor.DescriptorProject;
import gavel.problem.format.descriptor.EntryReader;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.project.JavaProject;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds JUnit tests, with the files beside them and their project's resources. */
final class JavaTestFiles implements TestFiles {
  private static final Pattern USES_JUNIT =
      Pattern.compile("\\b(org\\.junit|junit\\.framework)\\.");

  private final EntryReader.Descriptor descriptor;
  private final DescriptorProject project;
  private final Map<Path, SourceFile> sources = new HashMap<>();

  JavaTestFiles(EntryReader.Descriptor descriptor) {
    this.descriptor = descriptor;
    project = descriptor.project();
  }

  @Override
  public String language() {
    return "java";
  }

  @Override
  public void read(Node.Scalar typed, Predicate<Path> hides, Found found) {
    List<NamedPath> all = descriptor.paths().files(typed.text(), typed.place());
    List<NamedPath> java =
        all.stream().filter(file -> isJava(file.name()) && !isCodeAmongTests(file)).toList();
    if (java.isEmpty() && !all.isEmpty()) {
      descriptor.diagnostics().error(typed.place(), "'" + typed.text() + "' holds no Java source");
    }
    Set<Map.Entry<Path, String>> folders = new LinkedHashSet<>();
    for (NamedPath named : java) {
      Path path = Boundary.real(named.path());
      SourceFile file = sources.computeIfAbsent(path, absent -> withItsOwnName(named));
      Optional<JavaProject.Module> module = project.moduleOfTest(path);
      String inPackage = file.outlined().outline().packageFolder();
      found
          .sources()
          .add(
              new TestSource(
                  file,
                  path,
                  module
                      .map(owner -> roleIn(owner, inPackage + file.simpleName()))
                      .orElse(TestSource.Role.TESTS),
                  hides.test(named.path()),
                  module.map(JavaProject.Module::folder).orElse(""),
                  module.map(JavaTestFiles::tagsOf).orElse("")));
      folders.add(Map.entry(Folders.parent(path), inPackage));
      Path top = named.path().resolve("../".repeat(named.name().split("/").length)).normalize();
      folders.add(Map.entry(top, named.name().contains("/") ? "" : inPackage));
    }
    folders.forEach(folder -> addFilesIn(folder.getKey(), folder.getValue(), hides, found));
  }

  /** Where a build has one folder for both, the tests are the files that use JUnit. */
  private boolean isCodeAmongTests(NamedPath file) {
    String name = project.nameOf(file.path());
    return project
            .moduleOfTest(file.path())
            .filter(
                module ->
                    module.sources().stream()
                        .anyMatch(
                            source -> name.startsWith(source) && module.tests().contains(source)))
            .isPresent()
        && !USES_JUNIT.matcher(file.file().text()).find();
  }

  private TestSource.Role roleIn(JavaProject.Module module, String path) {
    return !module.runs(path)
        ? TestSource.Role.HELPER
        : module.includes().isEmpty() ? TestSource.Role.TESTS : TestSource.Role.TOP_LEVEL_TESTS;
  }

  private static String tagsOf(JavaProject.Module module) {
    String wanted = String.join(" | ", module.includedTags());
    String unwanted = String.join(" | ", module.excludedTags());
    return Stream.of(
            wanted.isEmpty() ? "" : "(" + wanted + ")",
            unwanted.isEmpty() ? "" : "!(" + unwanted + ")")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" & "));
  }

  /**
   * The descriptor's own folder holds the problem's other files too, so nothing is taken from it.
   */
  private void addFilesIn(Path folder, String inPackage, Predicate<Path> hides, Found found) {
    if (descriptor.paths().isAboveTheProblem(folder)) {
      return;
    }
    for (NamedPath file : project.dataIn(folder)) {
      boolean hidden = hides.test(file.path());
      Data content = Data.of(file.path());
      found
          .data()
          .add(
              new TestData(
                  new SourceFile(inPackage + file.name(), content),
                  Optional.of(file.path()),
                  TestData.Use.CLASS_PATH,
                  "",
                  hidden));
      Stream.of(file.name(), project.nameOf(file.path()))
          .forEach(
              name ->
                  found
                      .data()
                      .add(
                          new TestData(
                              new SourceFile(name, content),
                              Optional.of(file.path()),
                              TestData.Use.WORKING_FOLDER,
                              "",
                              hidden)));
    }
    if (folder.endsWith("src/test/java") && project.root().isEmpty()) {
      addResources(folder.resolveSibling("resources"), "src/test/resources/", "", found);
    }
  }

  private void addResources(Path folder, String place, String module, Found found) {
    for (NamedPath file : project.filesIn(folder)) {
      SourceFile resource = new SourceFile(file.name(), Data.of(file.path()));
      boolean hidden = descriptor.paths().hides(file.path());
      found
          .data()
          .add(
              new TestData(
                  resource, Optional.of(file.path()), TestData.Use.CLASS_PATH, module, hidden));
      found
          .data()
          .add(
              new TestData(
                  resource.in(place.substring(module.length())),
                  Optional.of(file.path()),
                  TestData.Use.WORKING_FOLDER,
                  module,
                  hidden));
    }
  }

  @Override
  public void complete(Found found) {
    refuseClassesOfTwoModules();
    for (JavaProject.Module module : project.java().modules()) {
      Path root = project.root().orElseThrow();
      module
          .testResources()
          .forEach(folder -> addResources(root.resolve(folder), folder, module.folder(), found));
      List<String> code =
          Stream.of(module.sources(), module.resources(), module.tests(), module.testResources())
              .flatMap(List::stream)
              .toList();
      project.dataIn(root.resolve(module.folder())).stream()
          .filter(file -> code.stream().noneMatch((module.folder() + file.name())::startsWith))
          .forEach(
              file ->
                  found
                      .data()
                      .add(
                          new TestData(
                              new SourceFile(file.name(), Data.of(file.path())),
                              Optional.of(file.path()),
                              TestData.Use.PROJECT_FILE,
                              module.folder(),
                              descriptor.paths().hides(file.path()))));
    }
  }

  @Override
  public List<SourceFile> projectsOwnCode() {
    return project.java().modules().stream()
        .flatMap(module -> module.sources().stream())
        .flatMap(
            folder ->
                project.filesIn(project.root().orElseThrow().resolve(folder)).stream()
                    .map(file -> file.in(folder)))
        .filter(file -> isJava(file.name()) && !sources.containsKey(Boundary.real(file.path())))
        .map(file -> new SourceFile(file.name(), Data.of(file.path())))
        .toList();
  }

  /** A hand-in is compiled as a whole, so even a copy of such a project would fail. */
  private void refuseClassesOfTwoModules() {
    if (project.java().modules().size() < 2) {
      return;
    }
    Map<String, String> fileOfClass = new HashMap<>();
    for (SourceFile file : projectsOwnCode()) {
      String earlier =
          fileOfClass.put(
              file.outlined().outline().packageFolder() + file.simpleName(), file.name());
      if (earlier != null) {
        throw new BadInputException(
            Place.of(project.root().orElseThrow().resolve(file.name())),
            "is the same class as "
                + earlier
                + ", and gavel compiles a project as a whole; make each module a problem of its own");
      }
    }
  }

  private static boolean isJava(String name) {
    return FilenameUtils.isExtension(name, "java") && !name.endsWith("-info.java");
  }

  /** Two folders may each have a test of one name. */
  private SourceFile withItsOwnName(NamedPath file) {
    boolean isTaken = sources.values().stream().anyMatch(other -> other.name().equals(file.name()));
    return new SourceFile(
        (isTaken ? sources.size() + "/" : "") + file.name(), Folders.text(file.path()));
  }
}
