package gavel.source.outline;

import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The outline of a JavaScript file. It finds its modules by their paths. */
final class JavaScriptOutliner {
  private static final Pattern RELATIVE_IMPORT =
      Pattern.compile("\\b(?:require|import|from)[\\s(]*+[\"'`](\\.\\.?/[^\"'`\\n\\x00]*+)");
  private static final Pattern IMPORT_BY_NAME =
      Pattern.compile(
          "(?m)(?:(\\brequire\\s*+\\()|\\bimport\\s*+\\(|^\\s*+import|\\b(?:import|export)\\b[\\w\\s{},*$]{1,2000}?\\bfrom)\\s*+[\"'`]([\\w@][\\w@/.:-]*+)[\"'`]");
  private static final Pattern INPUT = Pattern.compile("stdin|readFileSync\\(\\s*0");
  private static final Pattern OUTPUT = Pattern.compile("console\\.log|stdout");
  private static final Pattern BROWSER = Pattern.compile("\\b(?:document|window)\\.");

  private JavaScriptOutliner() {}

  /**
   * Keeps {@code require} and {@code import} apart, as Node looks in more folders for the first.
   */
  static List<ModuleImport> imports(String text) {
    return IMPORT_BY_NAME
        .matcher(text)
        .results()
        .map(
            found ->
                new ModuleImport(
                    found.group(2),
                    (found.group(1) == null ? "import" : "require") + "('" + found.group(2) + "')"))
        .toList();
  }

  static Outline outline(String path, String text) {
    List<Need> modules =
        RELATIVE_IMPORT
            .matcher(text)
            .results()
            .map(found -> FilenameUtils.getPath(path) + found.group(1))
            .flatMap(
                module -> Stream.ofNullable(FilenameUtils.normalizeNoEndSeparator(module, true)))
            .map(module -> List.of(module, module + ".js", module + "/index.js"))
            .map(paths -> new Need(Need.Kind.UNIT, "", paths))
            .toList();
    boolean readsInput = INPUT.matcher(text).find();
    // A script of a web page or of Javadoc is not a program. A script that prints, and has a module
    // read its input, is one.
    boolean mayReadByAModule =
        !modules.isEmpty() && OUTPUT.matcher(text).find() && !BROWSER.matcher(text).find();
    Set<Trait> traits =
        Outline.holding(
            Map.of(
                Trait.STARTS,
                readsInput || mayReadByAModule,
                Trait.READS_INPUT,
                readsInput,
                Trait.NEEDS_ANY,
                true));
    return new Outline(traits, Set.of(), Set.of(), modules, "");
  }
}
