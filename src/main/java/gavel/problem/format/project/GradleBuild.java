package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.problem.format.project.gradle.ScriptParser;
import gavel.problem.format.project.gradle.Setting;
import gavel.problem.format.project.gradle.Statement;
import gavel.problem.format.project.gradle.Value;
import gavel.problem.format.project.gradle.Variables;
import gavel.problem.format.project.gradle.VersionCatalog;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds a Gradle build's projects, and the settings that its scripts give to each. */
final class GradleBuild {
  private static final List<String> PLUGIN_FOLDERS =
      List.of(
          "buildSrc/src/main/groovy",
          "buildSrc/src/main/kotlin",
          "build-logic/src/main/groovy",
          "build-logic/src/main/kotlin");

  private final ProjectFiles files;
  private final Path root;

  private GradleBuild(ProjectFiles files) {
    this.files = files;
    root = files.root();
  }

  /** {@code lenient} makes a dependency that cannot be read a warning, and not an error. */
  static Build read(
      ProjectFiles files, Resolver resolver, boolean lenient, Diagnostics diagnostics) {
    Build build = new Build();
    GradleDependencies dependencies = new GradleDependencies(files, build, lenient, diagnostics);
    new GradleBuild(files)
        .settingsByFolder()
        .forEach(
            (folder, settings) -> {
              new GradleModule(files, folder, settings, diagnostics).addTo(build);
              settings.forEach(setting -> dependencies.read(setting, folder));
            });
    dependencies.finish(resolver);
    return build;
  }

  private Map<Path, List<Setting>> settingsByFolder() {
    Variables shared = new Variables();
    shared.define("rootDir", root.toString());
    Path catalog = root.resolve("gradle/libs.versions.toml");
    files
        .text(catalog)
        .ifPresent(toml -> VersionCatalog.define(toml, files.place(catalog, 0).file(), shared));
    List<Setting> layout = evaluate(script(root, "settings"), root, shared.copy());
    List<Statement> rootScript = script(root, "build");

    List<Setting> rootSettings =
        new ArrayList<>(
            evaluate(
                rootScript.stream()
                    .map(statement -> statement.within("allprojects").orElse(statement))
                    .toList(),
                root,
                shared));
    rootSettings.removeIf(setting -> setting.is("(subprojects|project\\().*"));
    layout.stream()
        .filter(setting -> setting.is("dependencyResolutionManagement\\..*"))
        .forEach(rootSettings::add);
    Map<Path, List<Setting>> byFolder = new LinkedHashMap<>(Map.of(root, rootSettings));

    subprojects(layout)
        .forEach(
            (block, folder) -> {
              Stream<Statement> inherited =
                  rootScript.stream()
                      .flatMap(
                          statement ->
                              Stream.of("allprojects", "subprojects", block)
                                  .flatMap(name -> statement.within(name).stream()));
              byFolder.putIfAbsent(
                  folder,
                  evaluate(
                      Stream.concat(inherited, script(folder, "build").stream()).toList(),
                      folder,
                      shared.copy()));
            });
    return byFolder;
  }

  /** The folder of each subproject, by the name of the block that configures it. */
  private Map<String, Path> subprojects(List<Setting> layout) {
    Map<String, Path> folders = new LinkedHashMap<>();
    for (Setting setting : layout) {
      if (setting.is("include")) {
        if (!setting.isKnown()) {
          throw new BadInputException(
              setting.place(),
              GradleModule.cannotRead(setting) + "; write out the names of the projects");
        }
        for (String name : setting.texts()) {
          folders.put(
              Statement.blockOf(name),
              folder(StringUtils.stripStart(name, ":").replace(':', '/'), setting));
        }
      } else if (setting.is("project\\(.*\\)\\.projectDir") && setting.isKnown()) {
        setting
            .texts()
            .forEach(
                written ->
                    folders.put(
                        StringUtils.substringBeforeLast(setting.path(), "."),
                        folder(written, setting)));
      }
    }
    return folders;
  }

  private Path folder(String written, Setting setting) {
    Path folder = ProjectFiles.resolve(root, written, setting.place());
    files.requireInside(folder, setting.place());
    return folder;
  }

  private List<Setting> evaluate(List<Statement> script, Path folder, Variables variables) {
    Path properties = folder.resolve("gradle.properties");
    ProjectFiles.properties(files.text(properties).orElse(""), files.place(properties, 0))
        .forEach(variables::define);
    variables.define("projectDir", folder.toString());
    List<Setting> settings = new ArrayList<>();
    Set<Path> applied = new HashSet<>();
    Deque<Statement> left = new ArrayDeque<>(script);
    while (!left.isEmpty()) {
      Setting setting = left.remove().evaluate(variables);
      settings.add(setting);
      List<Statement> inserted = new ArrayList<>();
      appliedScripts(setting, folder)
          .filter(applied::add)
          .forEach(file -> inserted.addAll(parse(file)));
      Collections.reverse(inserted);
      inserted.forEach(left::addFirst);
    }
    return settings;
  }

  /** Where a script may be that a statement applies, by its file or as a convention plugin. */
  private Stream<Path> appliedScripts(Setting setting, Path folder) {
    Stream<Path> named = Stream.empty();
    if (setting.is("apply")) {
      named =
          Value.texts(Value.named(setting.values(), "from")).stream()
              .filter(file -> !file.contains("://") && file.matches(".*\\.gradle(\\.kts)?"))
              .map(file -> ProjectFiles.resolve(folder, file, setting.place()));
    } else if (setting.is("plugins\\.id")) {
      named =
          setting.texts().stream()
              .limit(1)
              .filter(id -> id.matches("[\\w.-]+"))
              .flatMap(
                  id ->
                      PLUGIN_FOLDERS.stream()
                          .map(
                              plugins ->
                                  root.resolve(plugins)
                                      .resolve(
                                          id
                                              + (plugins.endsWith("kotlin")
                                                  ? ".gradle.kts"
                                                  : ".gradle"))));
    }
    return named;
  }

  private List<Statement> script(Path folder, String stem) {
    List<Statement> groovy = parse(folder.resolve(stem + ".gradle"));
    return groovy.isEmpty() ? parse(folder.resolve(stem + ".gradle.kts")) : groovy;
  }

  private List<Statement> parse(Path file) {
    return ScriptParser.parse(files.text(file).orElse(""), files.place(file, 0).file());
  }
}
