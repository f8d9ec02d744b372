package gavel.problem.format.project;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.graph.Dependency;

/** Gives Gradle dependencies the versions that BOMs and constraints call for. */
final class GradleVersions {
  /** What a version from a BOM does to one that a dependency states. */
  enum Strength {
    /** Nothing, as with Spring's plugins. */
    DEFAULT,
    AT_LEAST,
    ENFORCED
  }

  private record Rule(String version, Strength strength) {
    String applyTo(String stated) {
      boolean wins =
          stated.isEmpty()
              || strength == Strength.ENFORCED
              || (strength == Strength.AT_LEAST
                  && Character.isDigit(stated.charAt(0))
                  && Build.isAtLeast(version, stated));
      return wins ? version : stated;
    }
  }

  private static final String FIRST_ALIGNED_JUNIT = "5.6.0";

  private final Map<Declared, Strength> boms = new LinkedHashMap<>();
  private final List<Declared> constraints = new ArrayList<>();

  /** Turns 1.+ into a range. */
  static String inMavenSyntax(String version) {
    return version.equals("+") || version.startsWith("latest.")
        ? "RELEASE"
        : version.replaceFirst("^(.+?)\\.?\\+$", "[$1.*]");
  }

  void addBom(Declared bom, Strength strength) {
    boms.put(bom, strength);
  }

  void addConstraint(Declared constraint) {
    constraints.add(constraint);
  }

  /**
   * Returns the dependencies with their versions, which are "" where nothing gives one. The BOMs'
   * versions for transitive dependencies go to the build.
   */
  List<Declared> apply(List<Declared> dependencies, Build build, Resolver resolver) {
    alignJUnit(dependencies);
    Map<String, Rule> rules = new LinkedHashMap<>();
    boms.forEach(
        (bom, strength) ->
            resolver
                .managedBy(bom, build.repositories)
                .forEach(managed -> addRule(rules, new Declared(bom.place(), managed), strength)));
    constraints.forEach(constraint -> addRule(rules, constraint, Strength.AT_LEAST));
    List<Declared> versioned =
        dependencies.stream()
            .map(
                dependency ->
                    Optional.ofNullable(rules.get(dependency.name()))
                        .map(rule -> dependency.withVersion(rule.applyTo(dependency.version())))
                        .orElse(dependency))
            .toList();
    versioned.stream()
        .filter(dependency -> rules.containsKey(dependency.name()))
        .forEach(dependency -> build.managed.add(new Dependency(dependency.artifact(), null)));
    rules.forEach(
        (name, rule) ->
            build.managed.add(
                new Dependency(new DefaultArtifact(name + ":" + rule.version()), null)));
    return versioned;
  }

  private static void addRule(Map<String, Rule> rules, Declared managed, Strength strength) {
    if (managed.version().matches("[^: ]+")) {
      rules.merge(
          managed.name(),
          new Rule(managed.version(), strength),
          (old, added) ->
              old.strength() != Strength.ENFORCED
                      && (strength == Strength.ENFORCED
                          || Build.isAtLeast(added.version(), old.version()))
                  ? added
                  : old);
    }
  }

  /** Jupiter's Gradle metadata brings in JUnit's BOM, so scripts leave out the other versions. */
  private void alignJUnit(List<Declared> dependencies) {
    for (Declared dependency : dependencies) {
      String version = dependency.version();
      if (dependency.artifact().getGroupId().equals("org.junit.jupiter")
          && version.matches("\\d[\\w.-]*")
          && Build.isAtLeast(version, FIRST_ALIGNED_JUNIT)) {
        addBom(
            Declared.of(dependency.place(), new DefaultArtifact("org.junit:junit-bom:" + version)),
            Strength.AT_LEAST);
      }
    }
  }
}
