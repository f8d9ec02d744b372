package gavel.problem.format.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.util.artifact.ArtifactIdUtils;

/**
 * Collects what the modules of a build say. The tests get one class path, so the dependencies of
 * all modules form one graph, in which each library has one version.
 */
final class Build {
  private static final Pattern JAVA_VERSION = Pattern.compile("(?:1[._])?([1-9]\\d?)");

  final List<JavaProject.Module> modules = new ArrayList<>();
  final List<Declared> dependencies = new ArrayList<>();

  /** Versions and exclusions for transitive dependencies. The first for a library counts. */
  final List<Dependency> managed = new ArrayList<>();

  final List<RemoteRepository> repositories = new ArrayList<>();

  /** Gradle's file dependencies, which come first on its class paths. */
  final Set<Path> localJars = new LinkedHashSet<>();

  final Set<String> compilerFlags = new LinkedHashSet<>();
  final Set<String> jvmOptions = new LinkedHashSet<>();
  final List<Integer> releases = new ArrayList<>();
  final Set<JUnitJars.Vintage> vintage = new HashSet<>();

  /** Reads 17, 1.8 or JavaVersion.VERSION_1_8. */
  static Optional<Integer> javaVersion(String written) {
    return JAVA_VERSION
        .matcher(written)
        .results()
        .findFirst()
        .map(found -> Integer.valueOf(found.group(1)));
  }

  static boolean isAtLeast(String version, String least) {
    return new ComparableVersion(version).compareTo(new ComparableVersion(least)) >= 0;
  }

  /** Puts dependencies first, and makes their versions win over all others. */
  void override(List<Declared> stated) {
    for (Declared one : stated) {
      dependencies.removeIf(
          other -> ArtifactIdUtils.equalsVersionlessId(one.artifact(), other.artifact()));
    }
    dependencies.addAll(0, stated);
    managed.addAll(0, stated.stream().map(Declared::dependency).toList());
  }

  JavaProject toProject(List<Path> resolved) {
    return new JavaProject(
        modules,
        Stream.concat(localJars.stream(), resolved.stream()).distinct().toList(),
        List.copyOf(compilerFlags),
        List.copyOf(jvmOptions),
        releases.stream().mapToInt(Integer::intValue).max());
  }
}
