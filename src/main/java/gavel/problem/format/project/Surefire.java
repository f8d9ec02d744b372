package gavel.problem.format.project;

import gavel.base.BadInputException;
import gavel.base.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.maven.model.Model;

/** How Surefire would run a module's tests. */
final class Surefire {
  private static final List<String> USUAL_INCLUDES =
      List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java");
  private static final List<String> USUAL_EXCLUDES = List.of("**/*$*");
  private static final Pattern QUOTED = Pattern.compile("(['\"])(.*?)\\1", Pattern.DOTALL);
  private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|'[^']*+'|\"[^\"]*+\")++");
  private static final Pattern LATE_PROPERTY = Pattern.compile("@\\{([^}]*)}");

  private final Model model;
  private final PluginConfiguration configuration;
  private final Place place;

  Surefire(Model model, Poms poms) {
    this.model = model;
    configuration =
        new PluginConfiguration(
            model, "maven-surefire-plugin", execution -> execution.getId().equals("default-test"));
    place = poms.place(model, configuration.plugin().getLocation(""));
  }

  List<String> includes() {
    return patterns("includes", USUAL_INCLUDES);
  }

  List<String> excludes() {
    return patterns("excludes", USUAL_EXCLUDES);
  }

  List<String> tags(String parameter) {
    return configuration.text(parameter, parameter).stream().flatMap(Surefire::items).toList();
  }

  /** JUnit also reads its configuration parameters from system properties. */
  List<String> jvmOptions() {
    String line =
        LATE_PROPERTY
            .matcher(configuration.text("argLine", "argLine").orElse(""))
            .replaceAll(
                late ->
                    Matcher.quoteReplacement(model.getProperties().getProperty(late.group(1), "")));
    List<String> options = new ArrayList<>(words(line));
    options.forEach(option -> Options.refuseAgent(option, place));
    Map<String, String> properties =
        new LinkedHashMap<>(
            ProjectFiles.properties(
                configuration.entries("properties").getOrDefault("configurationParameters", ""),
                place));
    properties.putAll(configuration.entries("systemProperties"));
    properties.putAll(configuration.entries("systemPropertyVariables"));
    properties.forEach((name, value) -> options.add("-D" + name + "=" + value));
    return options;
  }

  /** Older POMs name JUnit's engines as dependencies of the plugin. */
  Model engines() {
    Model engines = new Model();
    configuration.plugin().getDependencies().stream()
        .filter(dependency -> dependency.getArtifactId().matches("junit-(jupiter|vintage)-engine"))
        .forEach(engines::addDependency);
    return engines;
  }

  /** Before 2.22 Surefire knew only JUnit 4, and from 3.6 it always supplies the Vintage engine. */
  JUnitJars.Vintage vintage() {
    String version = configuration.plugin().getVersion();
    return version != null && Build.isAtLeast(version, "2.22") && !Build.isAtLeast(version, "3.6")
        ? JUnitJars.Vintage.WITH_SUPPLIED_ENGINE
        : JUnitJars.Vintage.ALWAYS;
  }

  /** Splits a command line at spaces that are not in quotes. */
  static List<String> words(String line) {
    return WORD.matcher(line)
        .results()
        .map(word -> QUOTED.matcher(word.group()).replaceAll("$2"))
        .toList();
  }

  private List<String> patterns(String parameter, List<String> usual) {
    List<String> patterns =
        configuration.texts(parameter).stream().flatMap(Surefire::items).toList();
    try {
      patterns.forEach(pattern -> FilePatterns.matchesClass(pattern.replaceFirst("^!", ""), ""));
    } catch (PatternSyntaxException e) {
      throw new BadInputException(place, "'" + e.getPattern() + "' is not a regular expression");
    }
    return patterns.isEmpty() ? usual : patterns;
  }

  private static Stream<String> items(String list) {
    return Stream.of(list.split(",", -1)).map(String::strip).filter(item -> !item.isEmpty());
  }
}
