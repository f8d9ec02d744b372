package gavel.source.outline;

import gavel.source.outline.Outline.Need;
import gavel.source.outline.Outline.Trait;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** The syntaxes that gavel can read. languages.yaml says which files are in which language. */
public enum Syntax {
  JAVA,
  C,
  PYTHON,
  JAVASCRIPT,
  KOTLIN,
  RUST,
  GO,
  OTHER;

  private static final Pattern RUST_MODULE = Pattern.compile("(?U)\\bmod\\s++(\\w++)\\s*+;");

  /** The syntax of the bundled language with this id. */
  public static Syntax ofLanguage(String id) {
    return switch (id) {
      case "java" -> JAVA;
      case "c", "cpp" -> C;
      case "python" -> PYTHON;
      case "javascript" -> JAVASCRIPT;
      case "kotlin" -> KOTLIN;
      case "rust" -> RUST;
      case "go" -> GO;
      default -> OTHER;
    };
  }

  /** {@code path} is relative to the folder of the whole hand-in, with slashes. */
  public Outline outline(String path, String text) {
    return switch (this) {
      case JAVA -> new JavaOutliner(path, text).outline();
      case C -> new COutliner(path, text).outline();
      case PYTHON -> new PythonOutliner(path, text).outline();
      case JAVASCRIPT -> JavaScriptOutliner.outline(path, text);
      case KOTLIN -> new KotlinOutliner(text).outline();
      case RUST -> roughOutline(text, rustModules(path, text));
      case GO -> goOutline(Tokens.ofWords(text));
      case OTHER -> roughOutline(text, List.of());
    };
  }

  /** The modules that a file loads as it runs. There are none where a compiler finds them. */
  public List<ModuleImport> imports(String path, String text) {
    return switch (this) {
      case PYTHON -> new PythonOutliner(path, text).imports();
      case JAVASCRIPT -> JavaScriptOutliner.imports(text);
      case JAVA, C, KOTLIN, RUST, GO, OTHER -> List.of();
    };
  }

  /** For a file that may need any other, besides those in {@code needs}. */
  private static Outline roughOutline(String text, List<Need> needs) {
    boolean starts = Tokens.ofWords(text).holds("main", "(");
    return new Outline(
        Outline.holding(Map.of(Trait.STARTS, starts, Trait.NEEDS_ANY, true)),
        Set.of(),
        Set.of(),
        needs,
        "");
  }

  /** A Go file offers one symbol: the name of its package. */
  private static Outline goOutline(Tokens tokens) {
    Set<Trait> traits =
        Outline.holding(
            Map.of(Trait.STARTS, tokens.holds("func", "main", "("), Trait.NEEDS_ITS_PACKAGE, true));
    return new Outline(traits, Set.of(tokens.at(1)), Set.of(), List.of(), "");
  }

  /** The modules of a crate's root or a mod.rs are beside it; those of a.rs are in a/. */
  private static List<Need> rustModules(String path, String text) {
    List<String> folders =
        List.of(FilenameUtils.getPath(path), FilenameUtils.removeExtension(path) + "/");
    return RUST_MODULE
        .matcher(text)
        .results()
        .flatMap(found -> folders.stream().map(folder -> folder + found.group(1)))
        .map(module -> new Need(Need.Kind.UNIT, "", List.of(module + ".rs", module + "/mod.rs")))
        .toList();
  }
}
