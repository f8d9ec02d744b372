package gavel.judge.kind.unit;

import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.format.descriptor.DescriptorProject;
import gavel.problem.format.descriptor.EntryReader;
import gavel.problem.format.files.Boundary;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.project.PythonFolder;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds pytest and unittest files, with their helpers, settings and data. */
final class PythonTestFiles implements TestFiles {
  private static final List<String> SETTINGS =
      List.of("pytest.toml", "pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg");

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
            .map(PythonFolder::testsIn)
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
        Path path = Boundary.real(file.path());
        if (PythonFolder.isPython(path)
            && !PythonFolder.isATest(path)
            && (holdsOnlyTests || PythonFolder.servesTests(path))) {
          found.sources().add(TestSource.helper(source(path), path));
        } else if (SETTINGS.contains(file.name())) {
          add(path, TestData.Use.WORKING_FOLDER, found);
        }
      }
      if (!descriptor.paths().isAboveTheProblem(folder)
          && (holdsOnlyTests || project.root().isEmpty())) {
        project
            .dataIn(folder)
            .forEach(file -> add(file.path(), TestData.Use.WORKING_FOLDER, found));
      }
    }
    project.root().stream()
        .flatMap(root -> project.dataIn(root).stream())
        .forEach(file -> add(file.path(), TestData.Use.PROJECT_FILE, found));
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
