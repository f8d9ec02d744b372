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
import gavel.source.handin.Litter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A Maven or Gradle project, or a folder of Python tests, is read as the descriptor that it
 * implies.
 */
record ProjectFolder(Path folder, Projects projects) {
  /** Its own tool sets no limits, so these are generous. */
  private static final String TIME = "10s";

  private static final String MEMORY = "1GB";

  private static final int DEEPEST_SEARCHED = 5;

  /** The folder that a build has for each, and its extension. */
  private static final List<Map.Entry<String, String>> OTHER_LANGUAGES =
      List.of(
          Map.entry("groovy", "groovy"), Map.entry("kotlin", "kt"), Map.entry("scala", "scala"));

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
    all.forEach(this::refuseOtherLanguages);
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

  /** A mark from only some of the project's tests would be a wrong one. */
  private void refuseOtherLanguages(String tests) {
    Path java = folder.resolve(tests);
    for (Map.Entry<String, String> language : OTHER_LANGUAGES) {
      Stream.of(java, java.resolveSibling(language.getKey()))
          .filter(Files::isDirectory)
          .flatMap(place -> Litter.walk(place).stream().sorted().map(place::resolve))
          .filter(file -> Folders.extension(file).equals(language.getValue()))
          .findFirst()
          .ifPresent(
              file -> {
                throw new BadInputException(
                    Place.of(file),
                    "gavel runs no tests in "
                        + StringUtils.capitalize(language.getKey())
                        + "; to grade by the Java tests alone, name them in a problem.yaml");
              });
    }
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
