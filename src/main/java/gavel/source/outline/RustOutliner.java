package gavel.source.outline;

import gavel.source.outline.Outline.Need;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** The outline of a Rust file. A module is needed by its path alone. */
final class RustOutliner {
  private static final Pattern MODULE = Pattern.compile("(?U)\\bmod\\s++(\\w++)\\s*+;");

  private RustOutliner() {}

  /**
   * A module lies beside the crate's root or a mod.rs, and in the folder of any other file's name.
   */
  static Outline outline(String path, String text) {
    List<String> folders =
        List.of(FilenameUtils.getPath(path), FilenameUtils.removeExtension(path) + "/");
    return Outline.ofAnyLanguage(
        text,
        MODULE
            .matcher(text)
            .results()
            .flatMap(found -> folders.stream().map(folder -> folder + found.group(1)))
            .map(
                module -> new Need(Need.Kind.UNIT, "", List.of(module + ".rs", module + "/mod.rs")))
            .toList());
  }
}
