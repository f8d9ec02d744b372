package gavel.problem.format.project;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.SafeText;
import gavel.problem.format.project.gradle.Setting;
import gavel.problem.format.project.gradle.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Takes the folders, the choice of tests and the options from one Gradle project's settings. */
final class GradleModule {
  private static final String TEST_TASK =
      "(?:[tT]est|testing\\.suites\\.test\\.targets\\.testTask)\\.";
  private static final String ANY_METHOD = "(\\.(add|addAll|set))?";
  private static final int LONGEST_QUOTE = 100;

  private final ProjectFiles files;
  private final Path folder;
  private final List<Setting> settings;
  private final Diagnostics diagnostics;

  GradleModule(ProjectFiles files, Path folder, List<Setting> settings, Diagnostics diagnostics) {
    this.files = files;
    this.folder = folder;
    this.settings = settings;
    this.diagnostics = diagnostics;
  }

  static String cannotRead(Setting setting) {
    return "cannot read '"
        + SafeText.escapeLine(StringUtils.abbreviate(setting.line(), LONGEST_QUOTE))
        + "' without running Gradle";
  }

  void addTo(Build build) {
    build.modules.add(
        new JavaProject.Module(
            files.folder(folder, files.place(folder, 0)),
            folders(List.of("main"), "java"),
            folders(List.of("main"), "resources"),
            folders(testSourceSets(), "java"),
            folders(testSourceSets(), "resources"),
            texts(TEST_TASK + "includes?"),
            texts(TEST_TASK + "excludes?"),
            texts(TEST_TASK + "\\w+\\.include(Tags|Categories)"),
            texts(TEST_TASK + "\\w+\\.exclude(Tags|Categories)")));
    build.compilerFlags.addAll(
        Options.forCompiler(texts("(.*\\.)?options\\.compilerArgs" + ANY_METHOD)));
    build.jvmOptions.addAll(Options.forJvm(jvmOptions(), folder));
    // A toolchain can be newer than the version that it compiles for.
    matching(
            "(.*\\.)?(sourceCompatibility|toolchain\\.languageVersion|options\\.release)"
                + ANY_METHOD)
        .flatMap(setting -> setting.values().stream())
        .flatMap(value -> javaVersion(value).stream())
        .min(Comparator.naturalOrder())
        .ifPresent(build.releases::add);
    // Gradle runs JUnit 4 unless it is told to use the Platform, and then it supplies no engine.
    if (matching("dependencies\\.test.*").findAny().isPresent()
        && matching(".*\\.useJUnit(Platform|Jupiter)").findAny().isEmpty()) {
      build.vintage.add(JUnitJars.Vintage.ALWAYS);
    }
  }

  private static Optional<Integer> javaVersion(Value value) {
    return value instanceof Value.Unknown constant && constant.written().contains("VERSION_")
        ? Build.javaVersion(constant.written())
        : Value.onlyText(List.of(value)).flatMap(Build::javaVersion);
  }

  /** If the test task depends on a task with the name of a source set, those tests run too. */
  private List<String> testSourceSets() {
    Stream<String> others =
        matching("test\\.dependsOn")
            .flatMap(setting -> setting.values().stream())
            .flatMap(
                value ->
                    value instanceof Value.Unknown task
                        ? Stream.of(task.written())
                        : Value.texts(List.of(value)).stream())
            .filter(
                name ->
                    matching("sourceSets\\." + Pattern.quote(name) + "(\\..*)?")
                        .findAny()
                        .isPresent());
    return Stream.concat(Stream.of("test"), others).toList();
  }

  private List<String> folders(List<String> sourceSets, String kind) {
    return sourceSets.stream()
        .flatMap(sourceSet -> folders(sourceSet, kind).stream())
        .distinct()
        .toList();
  }

  private List<String> folders(String sourceSet, String kind) {
    List<String> folders =
        new ArrayList<>(List.of(folder("src/" + sourceSet + "/" + kind, files.place(folder, 0))));
    for (Setting setting :
        matching(
                "(java\\.)?sourceSets\\."
                    + Pattern.quote(sourceSet)
                    + "\\."
                    + kind
                    + "\\.(srcDirs?|setSrcDirs)")
            .toList()) {
      if (!setting.isKnown()) {
        diagnostics.warning(setting.place(), cannotRead(setting) + ", so a folder may be missing");
      } else if (setting.operator() == Setting.Operator.ASSIGNS
          || setting.path().endsWith("setSrcDirs")) {
        folders.clear();
      }
      setting.texts().forEach(written -> folders.add(folder(written, setting.place())));
    }
    return folders;
  }

  private String folder(String written, Place place) {
    return files.folder(ProjectFiles.resolve(folder, written, place), place);
  }

  private List<String> jvmOptions() {
    for (Setting setting : matching(TEST_TASK + "(doFirst\\.)?jvmArgs" + ANY_METHOD).toList()) {
      (setting.isKnown() ? setting.texts() : List.of(setting.line()))
          .forEach(option -> Options.refuseAgent(option, setting.place()));
    }
    List<String> options = new ArrayList<>(texts(TEST_TASK + "jvmArgs" + ANY_METHOD));
    for (Setting setting : matching(TEST_TASK + "systemPropert(y|ies)(\\..+)?").toList()) {
      List<String> texts = setting.texts();
      if (setting.isKnown() && texts.size() == 2) {
        options.add("-D" + texts.get(0) + "=" + texts.get(1));
      } else if (setting.operator() == Setting.Operator.ASSIGNS && texts.size() == 1) {
        options.add(
            "-D"
                + StringUtils.substringAfter(setting.path(), "systemProperties.")
                + "="
                + texts.get(0));
      }
      for (Value value : setting.values()) {
        if (value instanceof Value.Named entry) {
          Value.onlyText(entry.values())
              .ifPresent(text -> options.add("-D" + entry.name() + "=" + text));
        }
      }
    }
    return options;
  }

  private List<String> texts(String path) {
    return matching(path).flatMap(setting -> setting.texts().stream()).toList();
  }

  private Stream<Setting> matching(String path) {
    return settings.stream().filter(setting -> setting.is(path));
  }
}
