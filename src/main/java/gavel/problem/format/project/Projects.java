package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Diagnostic;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Cache;
import gavel.base.store.Key;
import gavel.base.yaml.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Reads builds and resolves dependencies. Each answer is kept in the cache, so only the first
 * command loads Maven's libraries or needs the network.
 */
public final class Projects {
  private static final String CACHE_KIND = "projects";
  private static final List<String> BUILD_FILES =
      List.of(
          "pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

  private final Cache cache;
  private final Map<String, String> environment;
  private final Map<Answer, Key> given = new LinkedHashMap<>();
  private final List<Path> exports = new ArrayList<>();

  public Projects(Cache cache, Map<String, String> environment) {
    this.cache = cache;
    this.environment = environment;
    Optional.ofNullable(environment.get("GAVEL_DEPENDENCIES"))
        .filter(folder -> !folder.isEmpty())
        .ifPresent(folder -> exports.add(Path.of(folder)));
  }

  /** Also takes answers from a folder that {@link #exportTo} wrote, as with GAVEL_DEPENDENCIES. */
  public synchronized void importFrom(Path folder) {
    exports.add(folder);
  }

  public static boolean isAt(Path folder) {
    return BUILD_FILES.stream().anyMatch(name -> Files.isRegularFile(folder.resolve(name)));
  }

  /**
   * Reads the build in a folder, and adds a descriptor's {@code dependencies}, whose versions
   * override the build's. With no folder, the result has only jars.
   *
   * @param diagnostics gets the warnings; errors are thrown as a {@link BadInputException}
   */
  public JavaProject read(
      Optional<Path> folder, List<Node.Scalar> coordinates, Diagnostics diagnostics) {
    List<String> question = new ArrayList<>(List.of("dependencies"));
    coordinates.forEach(coordinate -> question.add(coordinate.text()));
    if (folder.isEmpty()) {
      return coordinates.isEmpty()
          ? JavaProject.NONE
          : answer(
                  Key.of(question),
                  Optional.empty(),
                  () -> Resolution.ofLibraries(coordinates, environment))
              .project();
    }
    if (!isAt(folder.get())) {
      throw new BadInputException(
          Place.of(folder.get()), "has no pom.xml, build.gradle or build.gradle.kts");
    }
    ProjectFiles files = new ProjectFiles(folder.get());
    BUILD_FILES.forEach(name -> question.add(files.fingerprint(name)));
    Answer answer =
        answer(
            Key.of(question),
            Optional.of(files),
            () -> Resolution.ofProject(files, coordinates, environment));
    for (Diagnostic warning : answer.warnings()) {
      Path file = files.root().resolve(warning.place().file());
      diagnostics.warning(files.place(file, warning.place().line()), warning.message());
    }
    JavaProject project = answer.project();
    return project.with(project.modules().stream().filter(files::hasCode).toList(), project.jars());
  }

  /** The jars of one tool, such as Checkstyle. */
  public List<Path> resolve(Node.Scalar coordinate) {
    return answer(
            Key.of("tool", coordinate.text()),
            Optional.empty(),
            () -> Resolution.ofTool(coordinate, environment))
        .project()
        .jars();
  }

  /**
   * Copies every answer given so far, with its jars. A gavel whose GAVEL_DEPENDENCIES names that
   * folder gives the same answers with no network and no local repository, wherever the project is.
   */
  public synchronized void exportTo(Path folder) {
    ExportedAnswers exported = new ExportedAnswers(folder);
    given.forEach((answer, question) -> exported.add(question, answer));
  }

  private synchronized Answer answer(
      Key question, Optional<ProjectFiles> files, Supplier<Answer> resolution) {
    Answer answer =
        exports.stream()
            .flatMap(folder -> new ExportedAnswers(folder).find(question, files).stream())
            .findFirst()
            .orElseGet(() -> cached(question, files, resolution));
    given.put(answer, question);
    return answer;
  }

  private Answer cached(Key question, Optional<ProjectFiles> files, Supplier<Answer> resolution) {
    // A POM's profiles can depend on the JDK and on the system.
    Key key =
        Key.of(
            question.hex(),
            System.getProperty("java.specification.version"),
            System.getProperty("os.name"),
            System.getProperty("os.arch"));
    Optional<Answer> kept =
        cache
            .decode(CACHE_KIND, key, Answer::readFrom)
            .map(
                answer ->
                    files.map(project -> answer.withJars(project.root()::resolve)).orElse(answer))
            .filter(answer -> answer.hasItsJars() && files.map(answer::isCurrent).orElse(true));
    if (kept.isPresent()) {
      return kept.get();
    }
    Answer made = resolution.get();
    cache.encode(
        CACHE_KIND,
        key,
        files.map(project -> made.withJars(project::relativeIfInside)).orElse(made)::writeTo);
    return made;
  }
}
