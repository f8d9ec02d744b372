package gavel.problem.format;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.project.Projects;
import gavel.problem.format.project.PythonFolder;
import gavel.source.Runnability;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A Maven or Gradle project, or a folder of Python tests, is read as the descriptor that it
 * implies.
 */
record ProjectFolder(Path folder, Projects projects) {
  /** Its own tool sets no limits, so these are generous. */
  private static final String TIME = "10s";

  private static final String MEMORY = "1GB";

  private static final int DEEPEST_SEARCHED = 5;

  /** The search is bounded, as the folder may be any that the user named. */
  static boolean hasPythonTests(Path folder) {
    return Files.isDirectory(folder)
        && (PythonFolder.settingsIn(folder).file().isPresent()
            || !NamedPath.under(
                    folder,
                    DEEPEST_SEARCHED,
                    name ->
                        !name.contains("site-packages/")
                            && PythonFolder.isATest(folder.resolve(name)))
                .isEmpty());
  }

  Node.Mapping descriptor(Diagnostics diagnostics) {
    Node.Entry tests =
        Projects.isAt(folder)
            ? entry("junit", new Node.Sequence(place(), javaTests(diagnostics)))
            : entry(
                PythonFolder.testsIn(folder, folder).stream().anyMatch(PythonFolder::needsPytest)
                    ? "pytest"
                    : "unittest",
                text("."));
    return mapping(
        entry("name", text(Folders.name(folder.toAbsolutePath().normalize()))),
        entry("limits", mapping(entry("time", text(TIME)), entry("memory", text(MEMORY)))),
        entry("project", text(".")),
        entry("tests", new Node.Sequence(place(), List.of(mapping(tests)))));
  }

  private List<Node> javaTests(Diagnostics diagnostics) {
    List<String> all =
        projects.read(Optional.of(folder), List.of(), diagnostics).modules().stream()
            .flatMap(module -> module.tests().stream())
            .toList();
    List<Node> filled =
        all.stream()
            .filter(
                tests ->
                    Runnability.files(folder.resolve(tests)).stream()
                        .anyMatch(file -> Folders.extension(file).equals("java")))
            .map(this::text)
            .toList();
    if (filled.isEmpty()) {
      throw new BadInputException(
          place(),
          "has no tests: there is no Java source in "
              + (all.isEmpty() ? "src/test/java/" : String.join(" or ", all)));
    }
    return filled;
  }

  private Place place() {
    return Place.of(folder);
  }

  private Node text(String value) {
    return new Node.Scalar(place(), value);
  }

  private Node.Entry entry(String key, Node value) {
    return new Node.Entry(place(), key, value);
  }

  private Node.Mapping mapping(Node.Entry... entries) {
    return new Node.Mapping(place(), List.of(entries));
  }
}
