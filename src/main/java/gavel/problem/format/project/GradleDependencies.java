package gavel.problem.format.project;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.problem.format.project.gradle.Setting;
import gavel.problem.format.project.gradle.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.repository.RemoteRepository;

/** Reads the dependencies and repositories that a Gradle build writes out. */
final class GradleDependencies {
  private static final String CONFIGURATION =
      "(api|compileOnlyApi|implementation|(compile|runtime)(Only)?|test(Implementation|(Compile|Runtime)(Only)?))";
  private static final String BLOCK = "(testing\\.suites\\.test\\.)?dependencies\\.";
  private static final String NOT_FOR_TESTS = "(buildscript|testing\\.suites)\\..*";
  private static final Exclusion EVERYTHING = new Exclusion("*", "*", "*", "*");

  /** For a test suite that names no version. Gradle's own choice varies with its release. */
  private static final String USUAL_JUPITER = "5.12.2";

  private static final String USUAL_JUNIT_4 = "4.13.2";

  private final GradleJars jars;
  private final Build build;
  private final boolean lenient;
  private final Diagnostics diagnostics;
  private final GradleVersions versions = new GradleVersions();
  private final List<Declared> declared = new ArrayList<>();
  private final List<Exclusion> excludedEverywhere = new ArrayList<>();
  private final Map<String, Setting> javaFx = new HashMap<>();

  /** Where the last line's dependencies start in {@link #declared}; its block applies to them. */
  private int lastLine;

  GradleDependencies(ProjectFiles files, Build build, boolean lenient, Diagnostics diagnostics) {
    jars = new GradleJars(files, build);
    this.build = build;
    this.lenient = lenient;
    this.diagnostics = diagnostics;
  }

  void read(Setting setting, Path folder) {
    List<String> texts = setting.texts();
    if (setting.is(BLOCK + CONFIGURATION)) {
      lastLine = declared.size();
      if (!addAll(setting, folder)) {
        unreadable(setting);
      }
    } else if (setting.is(BLOCK + CONFIGURATION + "\\.exclude")) {
      excludeFromLastLine(exclusion(setting));
    } else if (setting.is(BLOCK + CONFIGURATION + "\\.(isT|t)ransitive")
        && texts.contains("false")) {
      excludeFromLastLine(EVERYTHING);
    } else if (setting.is("configurations(\\." + CONFIGURATION + ")?\\.exclude")) {
      excludedEverywhere.add(exclusion(setting));
    } else if (setting.is(BLOCK + "constraints\\." + CONFIGURATION)) {
      texts.forEach(text -> parse(text, setting).ifPresent(versions::addConstraint));
    } else if (setting.is("dependencyManagement\\.imports\\.mavenBom")) {
      texts.forEach(text -> addBom(text, GradleVersions.Strength.DEFAULT, setting));
    } else if (setting.is("plugins\\.(id|alias)")
        && texts.size() > 1
        && texts.get(0).equals("org.springframework.boot")) {
      addBom(
          "org.springframework.boot:spring-boot-dependencies:" + texts.get(1),
          GradleVersions.Strength.DEFAULT,
          setting);
    } else if (setting.is("testing\\.suites\\.test\\.useJUnitJupiter")) {
      add(
          "org.junit.jupiter:junit-jupiter:"
              + Value.onlyText(setting.values()).orElse(USUAL_JUPITER),
          setting);
    } else if (setting.is("testing\\.suites\\.test\\.useJUnit")) {
      add("junit:junit:" + Value.onlyText(setting.values()).orElse(USUAL_JUNIT_4), setting);
    } else if (setting.is("javafx\\.(version|modules)")) {
      javaFx.put(setting.path(), setting);
    } else if (setting.is(
        "(dependencyResolutionManagement\\.)?repositories\\.maven(\\.(url|setUrl))?")) {
      Stream.concat(texts.stream(), Value.texts(Value.named(setting.values(), "url")).stream())
          .forEach(url -> addRepository(url, folder, setting));
    } else if (setting.is("(.*\\.)?dependencies\\.(add|if|(.*\\.)?" + CONFIGURATION + ")")
        && !setting.is(NOT_FOR_TESTS)) {
      unreadable(setting);
    }
  }

  /** Gives every dependency its version, and adds it to the build. */
  void finish(Resolver resolver) {
    addJavaFx();
    for (Declared dependency : versions.apply(declared, build, resolver)) {
      if (!dependency.version().isEmpty()) {
        build.dependencies.add(dependency.excluding(excludedEverywhere));
      } else if (!dependency.name().equals(JUnitJars.LAUNCHER)) {
        report(
            dependency.place(),
            "cannot tell the version of " + dependency.name() + " without running Gradle");
      }
    }
  }

  /** Returns whether the whole line could be read. */
  private boolean addAll(Setting setting, Path folder) {
    List<Value> values = setting.values();
    if (!values.isEmpty() && values.stream().allMatch(Value.Named.class::isInstance)) {
      return addMaps(setting);
    }
    // Kotlin also takes the group, the name and the version as three arguments.
    if (values.size() > 1 && setting.isKnown() && !setting.texts().get(0).contains(":")) {
      return add(String.join(":", setting.texts()), setting);
    }
    boolean read = !values.isEmpty();
    for (Value value : values) {
      if (value instanceof Value.Text coordinate) {
        read &= add(coordinate.text(), setting);
      } else if (value instanceof Value.Call call) {
        read &= addCall(call, folder, setting);
      } else {
        read &=
            value instanceof Value.Unknown own
                && own.written().matches("(projects|sourceSets)\\..*|rootProject");
      }
    }
    return read;
  }

  /** Reads group: 'g', name: 'n', version: 'v', of which a line may hold several. */
  private boolean addMaps(Setting setting) {
    List<Map<String, String>> maps = new ArrayList<>();
    for (Value value : setting.values()) {
      Value.Named entry = (Value.Named) value;
      Optional<String> text = Value.onlyText(entry.values());
      if (text.isEmpty()) {
        return false;
      }
      if (maps.isEmpty() || maps.get(maps.size() - 1).containsKey(entry.name())) {
        maps.add(new HashMap<>());
      }
      maps.get(maps.size() - 1).put(entry.name(), text.get());
    }
    return maps.stream()
        .map(
            map ->
                Stream.of("group", "name", "version", "classifier")
                    .map(key -> map.getOrDefault(key, ""))
                    .collect(Collectors.joining(":")))
        .allMatch(coordinate -> add(StringUtils.stripEnd(coordinate, ":"), setting));
  }

  private boolean addCall(Value.Call call, Path folder, Setting setting) {
    Optional<String> only = Value.onlyText(call.arguments());
    return switch (call.name()) {
      case "project" -> true;
      case "platform" ->
          only.isPresent() && addBom(only.get(), GradleVersions.Strength.AT_LEAST, setting);
      case "enforcedPlatform" ->
          only.isPresent() && addBom(only.get(), GradleVersions.Strength.ENFORCED, setting);
      case "files" -> jars.addFiles(call.arguments(), folder, setting.place());
      case "fileTree" -> jars.addFileTree(call.arguments(), folder, setting.place());
      default -> false;
    };
  }

  private boolean add(String coordinate, Setting setting) {
    Optional<Declared> dependency = parse(coordinate, setting);
    dependency.ifPresent(declared::add);
    return dependency.isPresent();
  }

  private boolean addBom(String coordinate, GradleVersions.Strength strength, Setting setting) {
    Optional<Declared> bom =
        parse(coordinate, setting).filter(parsed -> parsed.version().matches("\\w[\\w.+-]*"));
    bom.ifPresent(parsed -> versions.addBom(parsed, strength));
    return bom.isPresent();
  }

  /** The suffix "@jar" asks for that one file, without its dependencies. */
  private static Optional<Declared> parse(String coordinate, Setting setting) {
    return Declared.parse(coordinate.strip().replaceFirst("(!!)?(@jar)?$", ""))
        .map(
            artifact ->
                Declared.of(setting.place(), artifact)
                    .withVersion(GradleVersions.inMavenSyntax(artifact.getVersion()))
                    .excluding(coordinate.endsWith("@jar") ? List.of(EVERYTHING) : List.of()));
  }

  /** The JavaFX plugin turns each module that it is given into a dependency. */
  private void addJavaFx() {
    Setting modules = javaFx.get("javafx.modules");
    if (modules != null) {
      String version =
          Optional.ofNullable(javaFx.get("javafx.version"))
              .flatMap(setting -> Value.onlyText(setting.values()))
              .orElse("");
      modules
          .texts()
          .forEach(
              module -> add("org.openjfx:" + module.replace('.', '-') + ":" + version, modules));
    }
  }

  private void addRepository(String written, Path folder, Setting setting) {
    String url =
        written.matches("\\w\\w+:.*")
            ? written
            : ProjectFiles.resolve(folder, written, setting.place()).toUri().toString();
    String id =
        StringUtils.strip(
            written.replaceFirst("^\\w+://([^/]*@)?", "").replaceAll("[^\\w.]+", "-"), "-.");
    build.repositories.add(new RemoteRepository.Builder(id, "default", url).build());
  }

  private static Exclusion exclusion(Setting setting) {
    Function<String, String> part =
        name -> Value.onlyText(Value.named(setting.values(), name)).orElse("*");
    // Kotlin also takes the group and the module without their names.
    List<String> texts = setting.texts();
    return new Exclusion(
        texts.isEmpty() ? part.apply("group") : texts.get(0),
        texts.size() < 2 ? part.apply("module") : texts.get(1),
        "*",
        "*");
  }

  private void excludeFromLastLine(Exclusion exclusion) {
    declared
        .subList(lastLine, declared.size())
        .replaceAll(dependency -> dependency.excluding(List.of(exclusion)));
  }

  private void unreadable(Setting setting) {
    report(setting.place(), GradleModule.cannotRead(setting));
  }

  private void report(Place place, String problem) {
    if (lenient) {
      diagnostics.warning(place, problem + ", so it is left out unless 'dependencies' states it");
    } else {
      diagnostics.error(
          place,
          problem + "; 'dependencies' in a problem.yaml can state it, as group:artifact:version");
    }
  }
}
