package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Place;
import gavel.base.yaml.Node;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;

/** A dependency, and the line to blame if it cannot be resolved. */
record Declared(Place place, Dependency dependency) {
  private static final Pattern COORDINATE =
      Pattern.compile(
          "(\\w[\\w.-]*):(\\w[\\w.-]*)(?::([\\w+\\[(][\\w.+*,\\[\\]() -]*)?(?::([\\w.-]+))?)?");

  static Declared of(Node.Scalar coordinate) {
    return parse(coordinate.text().strip())
        .filter(artifact -> !artifact.getVersion().isEmpty())
        .map(artifact -> of(coordinate.place(), artifact))
        .orElseThrow(
            () ->
                new BadInputException(
                    coordinate.place(),
                    "expected group:artifact:version, such as org.mockito:mockito-core:5.14.2, not '"
                        + coordinate.text()
                        + "'"));
  }

  static Declared of(Place place, Artifact artifact) {
    return new Declared(place, new Dependency(artifact, "compile"));
  }

  /** Reads group:artifact[:version[:classifier]]. */
  static Optional<Artifact> parse(String coordinate) {
    return Optional.of(COORDINATE.matcher(coordinate))
        .filter(Matcher::matches)
        .map(
            parts ->
                new DefaultArtifact(
                    parts.group(1), parts.group(2), parts.group(4), "jar", parts.group(3)));
  }

  Artifact artifact() {
    return dependency.getArtifact();
  }

  /** Returns group:artifact. */
  String name() {
    return artifact().getGroupId() + ":" + artifact().getArtifactId();
  }

  String version() {
    return artifact().getVersion();
  }

  Declared withVersion(String version) {
    return new Declared(place, dependency.setArtifact(artifact().setVersion(version)));
  }

  Declared excluding(List<Exclusion> more) {
    return new Declared(
        place,
        dependency.setExclusions(
            Stream.concat(dependency.getExclusions().stream(), more.stream()).toList()));
  }
}
