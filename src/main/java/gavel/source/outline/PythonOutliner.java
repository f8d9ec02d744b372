package gavel.source.outline;

import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The outline of a Python file. It finds its modules by their paths. */
final class PythonOutliner {
  static final Pattern COMMENT_OR_STRING =
      Pattern.compile(
          "#[^\\n]*+|(\"\"\"|''')(?:[^\"'\\\\]++|\\\\.|(?!\\1)[\"'])*+(?:\\1)?|([\"'])(?:[^\"'\\\\\\n]++|\\\\.|(?!\\2)[\"'])*+\\2?",
          Pattern.DOTALL);
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?U)(?:\\bfrom[ \\t]++([\\w.]++)[ \\t]*+)?\\bimport\\b[ \\t]*+(\\([^)]*+|[^\\n;]*+)");

  /** An unindented line that does more than define something. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?mU)^(?!(?:import|from|def|class|async)\\b|[\\s@)\\]}]|\\w?\"|(?!(?:if|for|while|with|try|else)\\b)[\\w, ]++(?::[^=\\n]++)?=).");

  private static final Pattern AFTER_A_SEMICOLON =
      Pattern.compile("(?m)^[^\\s;][^;\\n]*+;[ \\t]*+\\w++[.(]");
  private static final Pattern INPUT =
      Pattern.compile("\\b(?:input\\s*+\\(|stdin\\b|open\\s*+\\(\\s*+0)");
  private static final Pattern IMPORT_BY_NAME =
      Pattern.compile("\\b(?:importlib|runpy|__import__|sys\\.path|exec)\\b");

  private static final Pattern IMPORT_BY_LITERAL =
      Pattern.compile("\\b(?:import_module|__import__)\\s*+\\(\\s*+[\"']([\\w.]++)[\"']");

  private final String text;
  private final String folder;
  private final String code;

  PythonOutliner(String path, String text) {
    this.text = text;
    folder = FilenameUtils.getPath(path);
    code =
        COMMENT_OR_STRING
            .matcher(text)
            .replaceAll(found -> found.group().startsWith("#") ? "" : "\"")
            .replace("\\\n", " ");
  }

  Outline outline() {
    Set<String> modules = modules();
    Set<Trait> traits =
        Outline.holding(
            Map.of(
                Trait.STARTS,
                STATEMENT.matcher(code).find() || AFTER_A_SEMICOLON.matcher(code).find(),
                Trait.UNIT_TEST,
                (modules.contains("unittest") || modules.contains("pytest"))
                    && !INPUT.matcher(code).find(),
                Trait.READS_INPUT,
                INPUT.matcher(code).find(),
                Trait.NEEDS_ANY,
                IMPORT_BY_NAME.matcher(code).find()));
    return new Outline(traits, Set.of(), Set.of(), modules.stream().map(this::need).toList(), "");
  }

  List<ModuleImport> imports() {
    Stream<String> stated =
        IMPORT
            .matcher(code)
            .results()
            .flatMap(
                found ->
                    found.group(1) != null
                        ? Stream.of(found.group(1))
                        : Stream.of(found.group(2).split(",")))
            .map(item -> item.strip().split("\\s", 2)[0]);
    return Stream.concat(
            stated, IMPORT_BY_LITERAL.matcher(text).results().map(found -> found.group(1)))
        .filter(name -> name.matches("\\w[\\w.]*"))
        .map(name -> new ModuleImport(name, "import " + name))
        .toList();
  }

  /** For "from a.b import c" these are a, a.b and a.b.c, as each may be a file. */
  private Set<String> modules() {
    Set<String> modules = new LinkedHashSet<>();
    for (Matcher found = IMPORT.matcher(code); found.find(); ) {
      String from = found.group(1) == null ? "" : found.group(1) + ".";
      for (String item : found.group(2).split(",", -1)) {
        String module = "";
        for (String part :
            (from + item.replace('(', ' ').strip().split("\\s", 2)[0]).split("\\.", -1)) {
          module += module.isEmpty() ? part : "/" + part;
          if (!part.isEmpty() && !part.equals("*")) {
            modules.add(module);
          }
          module = module.replaceFirst("/$", "");
        }
      }
    }
    return modules;
  }

  /** The program may start in this file's folder, or in any above it. */
  private Need need(String module) {
    List<String> paths = new ArrayList<>();
    for (int end = folder.length(); ; end = folder.lastIndexOf('/', end - 2) + 1) {
      paths.add(folder.substring(0, end) + module + "/__init__.py");
      paths.add(folder.substring(0, end) + module + ".py");
      if (end == 0) {
        return new Need(Need.Kind.UNIT, "", paths);
      }
    }
  }
}
