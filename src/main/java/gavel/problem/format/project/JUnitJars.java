package gavel.problem.format.project;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.aether.artifact.DefaultArtifact;

/** Makes the JUnit on a class path either complete or absent. */
final class JUnitJars {
  /** When a build's tool runs JUnit 4 tests that stand beside tests for the JUnit Platform. */
  enum Vintage {
    ALWAYS,
    /** Only if the tool had to supply Jupiter's engine too. */
    WITH_SUPPLIED_ENGINE
  }

  static final String LAUNCHER = "org.junit.platform:junit-platform-launcher";
  private static final String JUPITER_ENGINE = "org.junit.jupiter:junit-jupiter-engine";
  private static final String VINTAGE_ENGINE = "org.junit.vintage:junit-vintage-engine";
  private static final String JUNIT_4 = "junit:junit";
  private static final String OLDEST_FOR_VINTAGE = "4.12";
  private static final Pattern PLATFORM =
      Pattern.compile("org\\.junit\\.(platform|jupiter|vintage):.*");
  private static final Set<String> ALSO_BUNDLED =
      Set.of(JUNIT_4, "org.opentest4j:opentest4j", "org.apiguardian:apiguardian-api");

  private JUnitJars() {}

  static boolean namesPlatform(Build build) {
    return build.dependencies.stream().anyMatch(JUnitJars::isPlatform);
  }

  /** Collects a build's libraries, with the launcher and the engines that its tool would supply. */
  static List<Resolver.Library> completed(Build build, Resolver resolver) {
    List<Resolver.Library> libraries = resolver.collect(build);
    Map<String, Declared> present = new HashMap<>();
    libraries.forEach(library -> present.put(library.declared().name(), library.declared()));
    Declared platform =
        present.getOrDefault(
            "org.junit.platform:junit-platform-engine",
            present.get("org.junit.platform:junit-platform-commons"));
    if (platform == null) {
      return libraries;
    }
    Map<String, String> wanted = new LinkedHashMap<>(Map.of(LAUNCHER, platform.version()));
    Declared api = present.get("org.junit.jupiter:junit-jupiter-api");
    if (api != null) {
      wanted.put(JUPITER_ENGINE, api.version());
    }
    Declared junit4 = present.get(JUNIT_4);
    boolean suppliesEngine = api != null && !present.containsKey(JUPITER_ENGINE);
    if (junit4 != null
        && Build.isAtLeast(junit4.version(), OLDEST_FOR_VINTAGE)
        && (build.vintage.contains(Vintage.ALWAYS)
            || (suppliesEngine && build.vintage.contains(Vintage.WITH_SUPPLIED_ENGINE)))) {
      // Platform 1.x was released with Vintage 5.x. From 6 on, their numbers are the same.
      wanted.put(VINTAGE_ENGINE, platform.version().replaceFirst("^1\\.", "5."));
    }
    wanted.keySet().removeAll(present.keySet());
    if (wanted.isEmpty()) {
      return libraries;
    }
    wanted.forEach(
        (name, version) ->
            build.dependencies.add(
                Declared.of(platform.place(), new DefaultArtifact(name + ":" + version))));
    // What the build already had keeps its version and its position.
    return Stream.concat(
            libraries.stream(),
            resolver.collect(build).stream()
                .filter(library -> !present.containsKey(library.declared().name())))
        .toList();
  }

  /** Leaves out the parts of JUnit that only other libraries bring, so that gavel's own is used. */
  static List<Resolver.Library> withoutTransitive(Build build, Resolver resolver) {
    Set<String> named = build.dependencies.stream().map(Declared::name).collect(Collectors.toSet());
    return resolver.collect(build).stream()
        .filter(
            library ->
                named.contains(library.declared().name())
                    || !(isPlatform(library.declared())
                        || ALSO_BUNDLED.contains(library.declared().name())))
        .toList();
  }

  private static boolean isPlatform(Declared dependency) {
    return PLATFORM.matcher(dependency.name()).matches();
  }
}
