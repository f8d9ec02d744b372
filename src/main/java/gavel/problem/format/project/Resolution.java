package gavel.problem.format.project;

import gavel.base.Diagnostic;
import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Works out an answer that is not stored. Only from here are Maven's libraries loaded. */
final class Resolution {
  private Resolution() {}

  static Answer ofTool(Node.Scalar coordinate, Map<String, String> environment) {
    Build build = new Build();
    build.dependencies.add(Declared.of(coordinate));
    try (Resolver resolver = new Resolver(environment, Resolver.Conflicts.NEAREST_WINS)) {
      return Answer.ofJars(resolver.download(resolver.collect(build)));
    }
  }

  static Answer ofLibraries(List<Node.Scalar> coordinates, Map<String, String> environment) {
    Build build = new Build();
    build.override(coordinates.stream().map(Declared::of).toList());
    build.vintage.add(JUnitJars.Vintage.ALWAYS);
    try (Resolver resolver = new Resolver(environment, Resolver.Conflicts.NEAREST_WINS)) {
      return Answer.ofJars(
          resolver.download(
              JUnitJars.namesPlatform(build)
                  ? JUnitJars.completed(build, resolver)
                  : JUnitJars.withoutTransitive(build, resolver)));
    }
  }

  static Answer ofProject(
      ProjectFiles files, List<Node.Scalar> coordinates, Map<String, String> environment) {
    List<Declared> stated = coordinates.stream().map(Declared::of).toList();
    boolean maven = Files.isRegularFile(files.root().resolve("pom.xml"));
    Diagnostics diagnostics = new Diagnostics();
    try (Resolver resolver =
        new Resolver(
            environment,
            maven ? Resolver.Conflicts.NEAREST_WINS : Resolver.Conflicts.HIGHEST_WINS)) {
      Build build =
          maven
              ? MavenBuild.read(files, resolver)
              : GradleBuild.read(files, resolver, !stated.isEmpty(), diagnostics);
      diagnostics.throwIfErrors();
      build.override(stated);
      List<Resolver.Library> libraries =
          JUnitJars.completed(build, resolver).stream()
              .filter(library -> maven || resolver.hasJar(library))
              .toList();
      return new Answer(
          build.toProject(resolver.download(libraries)),
          diagnostics.warnings().stream()
              .map(warning -> new Diagnostic(files.fromRoot(warning.place()), warning.message()))
              .toList(),
          files.inputs());
    }
  }
}
