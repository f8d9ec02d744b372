package gavel.problem.format.project;

import gavel.base.ByteSize;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Cache;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A teacher's machine in a folder: a home, a cache, a project, and a repository for every URL. */
final class Workstation {
  final Path project;
  final Diagnostics diagnostics = new Diagnostics();
  private final Path folder;

  Workstation(Path folder) {
    this.folder = folder;
    project = folder.resolve("project");
    settings("");
  }

  void settings(String more) {
    write(
        "../home/.m2/settings.xml",
        "<settings><mirrors><mirror><id>campus</id><mirrorOf>external:*</mirrorOf><url>%s</url></mirror></mirrors>%s</settings>"
            .formatted(folder.resolve("remote").toUri(), more));
  }

  /** Writes a file, named from the project's root. */
  Path write(String name, String text) {
    Path file = project.resolve(name).normalize();
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void publish(String coordinate, String... needs) {
    publishPom(coordinate, dependencies(needs));
    write(published(coordinate) + ".jar", coordinate);
  }

  void publishBom(String coordinate, String... managed) {
    publishPom(
        coordinate,
        "<packaging>pom</packaging><dependencyManagement>"
            + dependencies(managed)
            + "</dependencyManagement>");
  }

  void publishPom(String coordinate, String body) {
    write(published(coordinate) + ".pom", pom(coordinate, body));
  }

  /** Publishes empty jars that depend on each other as those of JUnit 5.9.0 do. */
  void publishJUnit() {
    String platform = "org.junit.platform:junit-platform-";
    String jupiter = "org.junit.jupiter:junit-jupiter";
    publish(platform + "commons:1.9.0");
    publish(platform + "engine:1.9.0", platform + "commons:1.9.0");
    publish(platform + "launcher:1.9.0", platform + "engine:1.9.0");
    publish(jupiter + "-api:5.9.0", platform + "commons:1.9.0");
    publish(jupiter + "-engine:5.9.0", platform + "engine:1.9.0", jupiter + "-api:5.9.0");
    publish(jupiter + ":5.9.0", jupiter + "-api:5.9.0", jupiter + "-engine:5.9.0");
    publish("junit:junit:4.10");
    publish("junit:junit:4.13");
    publish("org.junit.vintage:junit-vintage-engine:5.9.0", "junit:junit:4.13");
    publishBom("org.junit:junit-bom:5.9.0", jupiter + "-engine:5.9.0", platform + "launcher:1.9.0");
  }

  static String pom(String coordinate, String body) {
    return "<project><modelVersion>4.0.0</modelVersion>"
        + elements(coordinate)
        + "\n"
        + body
        + "</project>";
  }

  /** Puts each dependency on a line of its own. */
  static String dependencies(String... coordinates) {
    return Stream.of(coordinates)
        .map(coordinate -> "<dependency>" + elements(coordinate) + "</dependency>\n")
        .collect(Collectors.joining("", "<dependencies>", "</dependencies>"));
  }

  /** Takes group:artifact[:version[:scope]]. */
  static String elements(String coordinate) {
    List<String> names = List.of("groupId", "artifactId", "version", "scope");
    String[] parts = coordinate.split(":", -1);
    StringBuilder xml = new StringBuilder();
    for (int i = 0; i < parts.length; i++) {
      xml.append("<%1$s>%2$s</%1$s>".formatted(names.get(i), parts[i]));
    }
    return xml.toString();
  }

  Projects projects() {
    return projects(Map.of());
  }

  Projects projects(Map<String, String> variables) {
    Map<String, String> environment = new HashMap<>(variables);
    environment.put("HOME", folder.resolve("home").toString());
    return new Projects(new Cache(folder.resolve("cache"), ByteSize.megabytes(10)), environment);
  }

  JavaProject read(String... coordinates) {
    return projects().read(Optional.of(project), scalars(coordinates), diagnostics);
  }

  static List<Node.Scalar> scalars(String... coordinates) {
    return Stream.of(coordinates)
        .map(text -> new Node.Scalar(new Place("problem.yaml", 3), text))
        .toList();
  }

  static List<String> names(List<Path> jars) {
    return jars.stream().map(Folders::stem).toList();
  }

  private static String published(String coordinate) {
    String[] parts = coordinate.split(":", -1);
    return String.join(
        "/",
        "../remote",
        parts[0].replace('.', '/'),
        parts[1],
        parts[2],
        parts[1] + "-" + parts[2]);
  }
}
