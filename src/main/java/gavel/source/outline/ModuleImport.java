package gavel.source.outline;

import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/**
 * A module that a file asks for by name, and not by a path from its own place.
 *
 * @param statement a program that loads the module in the same way, and does nothing else
 */
public record ModuleImport(String name, String statement) {
  /** Empty for a language whose compiler finds the modules. */
  public static List<ModuleImport> in(String path, String text) {
    return switch (FilenameUtils.getExtension(path).toLowerCase(Locale.ROOT)) {
      case "py", "py3" -> new PythonOutliner(path, text).imports();
      case "js", "cjs", "mjs" -> JavaScriptOutliner.imports(text);
      default -> List.of();
    };
  }
}
