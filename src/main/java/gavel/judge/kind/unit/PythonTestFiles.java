package gavel.judge.kind.unit;

import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.format.descriptor.DescriptorProject;
import gavel.problem.format.descriptor.EntryReader;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.project.PythonFolder;
import gavel.source.PytestSettings;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds pytest and unittest files, with their helpers, settings and data. */
final class PythonTestFiles implements TestFiles {
  /** Tests may read the data in a folder beside their project's, as "../inputs/a.txt". */
  private static final Pattern BESIDE_THE_PROJECT = Pattern.compile("[\"' ]\\.\\./(\\w[\\w.-]*)");

  private final EntryReader.Descriptor descriptor;
  private final DescriptorProject project;
  private final Map<Path, SourceFile> sources = new HashMap<>();

  PythonTestFiles(EntryReader.Descriptor descriptor) {
    this.descriptor = descriptor;
    project = descriptor.project();
  }

  @Override
  public String language() {
    return "python";
  }

  @Override
  public void read(Node.Scalar typed, Predicate<Path> hides, Found found) {
    List<Path> tests =
        descriptor
            .paths()
            .folder(typed)
            .map(folder -> PythonFolder.testsIn(Boundary.real(folder), project.top()))
            .orElseGet(
                () ->
                    descriptor.paths().files(typed.text(), typed.place()).stream()
                        .map(NamedPath::path)
                        .filter(PythonFolder::isPython)
                        .toList());
    if (tests.isEmpty()) {
      descriptor
          .diagnostics()
          .error(
              typed.place(),
              "'" + typed.text() + "' holds no Python file of tests, such as test_stack.py");
    }
    for (Path test : tests) {
      found
          .sources()
          .add(
              new TestSource(
                  source(test),
                  Boundary.real(test),
                  TestSource.Role.TESTS,
                  hides.test(test),
                  "",
                  ""));
    }
  }

  @Override
  public void complete(Found found) {
    List<Path> folders =
        found.sources().stream()
            .flatMap(test -> project.foldersAround(test.path()).stream())
            .distinct()
            .toList();
    for (Path folder : folders) {
      boolean holdsOnlyTests = PythonFolder.isNamedForTests(folder) && !project.isTheTop(folder);
      for (NamedPath file :
          holdsOnlyTests
              ? project.filesIn(folder)
              : NamedPath.under(folder, 1, descriptor.paths().holdsIn(folder))) {
        if (PythonFolder.isPython(file.path())
            && !PythonFolder.isATest(file.path())
            && (holdsOnlyTests || PythonFolder.servesTests(file.path()))) {
          addHelper(file.path(), found);
        }
      }
      PytestSettings settings = PythonFolder.settingsIn(folder);
      settings
          .file()
          .map(SourceFile::name)
          .filter(descriptor.paths().holdsIn(folder))
          .map(folder::resolve)
          .ifPresent(file -> add(file, TestData.Use.WORKING_FOLDER, found));
      if (settings.runsDoctestsInModules()) {
        descriptor
            .diagnostics()
            .warning(
                Place.of(folder),
                "--doctest-modules is not obeyed, as those tests would be in the student's own files");
      }
      if (!descriptor.paths().isAboveTheProblem(folder)
          && (holdsOnlyTests || project.root().isEmpty())) {
        project
            .dataIn(folder)
            .forEach(file -> add(file.path(), TestData.Use.WORKING_FOLDER, found));
      }
    }
    if (project.root().isPresent()) {
      PythonFolder.helpersIn(project.top()).forEach(file -> addHelper(file, found));
      project
          .dataIn(project.top())
          .forEach(file -> add(file.path(), TestData.Use.PROJECT_FILE, found));
      addDataBesideTheProject(found);
    }
  }

  private void addHelper(Path file, Found found) {
    Path path = Boundary.real(file);
    if (found.sources().stream().noneMatch(known -> known.path().equals(path))) {
      found.sources().add(TestSource.helper(source(path), path));
    }
  }

  private void addDataBesideTheProject(Found found) {
    found.sources().stream()
        .flatMap(test -> BESIDE_THE_PROJECT.matcher(test.file().text()).results())
        .map(name -> name.group(1))
        .distinct()
        .flatMap(name -> project.dataBeside(name).stream())
        .forEach(
            file ->
                found
                    .data()
                    .add(
                        new TestData(
                            new SourceFile(file.name(), Data.of(file.path())),
                            Optional.of(file.path()),
                            TestData.Use.PROJECT_FILE,
                            "",
                            false)));
  }

  private void add(Path file, TestData.Use use, Found found) {
    found
        .data()
        .add(
            new TestData(
                new SourceFile(project.nameOf(file), Data.of(file)),
                Optional.of(file),
                use,
                "",
                descriptor.paths().hides(file)));
  }

  private SourceFile source(Path path) {
    return sources.computeIfAbsent(
        Boundary.real(path), real -> new SourceFile(project.nameOf(real), Folders.text(real)));
  }

  @Override
  public List<SourceFile> projectsOwnCode() {
    return project.root().stream()
        .flatMap(root -> PythonFolder.codeIn(root).stream())
        .filter(path -> !sources.containsKey(Boundary.real(path)) && !PythonFolder.isATest(path))
        .map(path -> new SourceFile(project.nameOf(path), Data.of(path)))
        .toList();
  }
}
