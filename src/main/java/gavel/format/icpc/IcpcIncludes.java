package gavel.format.icpc;

import gavel.core.Place;
import gavel.format.files.NamedPath;
import gavel.language.Language;
import gavel.language.Languages;
import gavel.language.Provided;
import gavel.language.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a package's include/ folder: files for each language, or else the default ones. */
final class IcpcIncludes {
  private IcpcIncludes() {}

  /** By language. */
  static Map<String, Provided> read(IcpcFiles files, Languages languages) {
    Map<String, Provided> provided = new HashMap<>();
    for (Language language :
        files.needed("include").isPresent() ? languages.all() : List.<Language>of()) {
      files
          .needed("include/" + IcpcMetadata.codeOf(language), "include/default")
          .map(
              folder ->
                  NamedPath.providedBy(folder, files.boundary(), Place.of(folder)).stream()
                      .map(NamedPath::file)
                      .toList())
          .ifPresent(
              included ->
                  provided.put(
                      language.id(), Provided.of(included, Terms.NONE, language, languages)));
    }
    return provided;
  }
}
