package gavel.problem.format.project;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a Maven or Gradle build says. Folders are relative to the project's root, use '/', and end
 * with '/'; the root itself is "". They are listed whether or not they exist.
 *
 * @param modules those that have a folder of sources or of tests
 * @param jars the test class path of all the modules together, without the modules themselves
 * @param compilerFlags only those that change what compiles or runs, each as one word
 * @param jvmOptions for the tests, each as one word; no agent, and nothing about the heap
 * @param release the highest Java version that a module asks for
 */
public record JavaProject(
    List<Module> modules,
    List<Path> jars,
    List<String> compilerFlags,
    List<String> jvmOptions,
    OptionalInt release) {
  public static final JavaProject NONE =
      new JavaProject(List.of(), List.of(), List.of(), List.of(), OptionalInt.empty());

  public JavaProject {
    modules = List.copyOf(modules);
    jars = List.copyOf(jars);
    compilerFlags = List.copyOf(compilerFlags);
    jvmOptions = List.copyOf(jvmOptions);
  }

  /**
   * A Maven module or a Gradle project.
   *
   * @param includes patterns for the test classes to scan; empty for all
   * @param includedTags JUnit tag expressions, or the names of JUnit 4 categories
   */
  @SuppressWarnings("JavaLangClash")
  public record Module(
      String folder,
      List<String> sources,
      List<String> resources,
      List<String> tests,
      List<String> testResources,
      List<String> includes,
      List<String> excludes,
      List<String> includedTags,
      List<String> excludedTags) {
    public Module {
      sources = List.copyOf(sources);
      resources = List.copyOf(resources);
      tests = List.copyOf(tests);
      testResources = List.copyOf(testResources);
      includes = List.copyOf(includes);
      excludes = List.copyOf(excludes);
      includedTags = List.copyOf(includedTags);
      excludedTags = List.copyOf(excludedTags);
    }

    /**
     * Whether the build's own tool would scan this top-level test class, given as a path such as
     * "a/b/FooTest.java".
     */
    public boolean runs(String sourcePath) {
      return FilePatterns.selectTest(includes, excludes, sourcePath);
    }
  }

  JavaProject with(List<Module> newModules, List<Path> newJars) {
    return new JavaProject(newModules, newJars, compilerFlags, jvmOptions, release);
  }
}
