package gavel.problem.format.project;

import gavel.base.Place;
import gavel.problem.format.project.gradle.Value;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Adds the jars that a Gradle script names by file. Each method returns whether it read them all.
 */
final class GradleJars {
  private final ProjectFiles files;
  private final Build build;

  GradleJars(ProjectFiles files, Build build) {
    this.files = files;
    this.build = build;
  }

  /** Gradle passes over a file that is not there. */
  boolean addFiles(List<Value> arguments, Path folder, Place place) {
    List<String> jars =
        Value.texts(arguments).stream().filter(name -> name.endsWith(".jar")).toList();
    jars.forEach(name -> addJar(ProjectFiles.resolve(folder, name, place), place));
    return jars.size() == arguments.size();
  }

  boolean addFileTree(List<Value> arguments, Path folder, Place place) {
    Optional<Path> tree =
        Value.onlyText(Value.named(arguments, "dir"))
            .or(() -> Value.texts(arguments).stream().findFirst())
            .map(name -> ProjectFiles.resolve(folder, name, place));
    if (tree.isEmpty()) {
      return false;
    }
    List<String> includes = Value.texts(Value.named(arguments, "include", "includes"));
    List<String> excludes = Value.texts(Value.named(arguments, "exclude", "excludes"));
    for (Path jar : files.jarsIn(tree.get(), place)) {
      String name = tree.get().relativize(jar).toString().replace(File.separatorChar, '/');
      Predicate<String> matches = pattern -> FilePatterns.matches(pattern, name);
      if ((includes.isEmpty() || includes.stream().anyMatch(matches))
          && excludes.stream().noneMatch(matches)) {
        addJar(jar, place);
      }
    }
    return true;
  }

  private void addJar(Path jar, Place place) {
    if (files.hasJar(jar, place)) {
      build.localJars.add(jar);
    }
  }
}
