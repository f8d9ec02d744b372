package gavel.problem.format.icpc;
import gavel.problem.format.files.ProblemFolder;

import gavel.base.Place;
import gavel.problem.format.files.NamedPath;
import gavel.source.CodeRequirements;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Provided;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a package's include/ folder: files for each language, or else the default ones. */
final class IcpcIncludes {
  private IcpcIncludes() {}

  /** By language. */
  static Map<String, Provided> read(ProblemFolder files, Languages languages) {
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
                      language.id(),
                      Provided.of(included, CodeRequirements.NONE, language, languages)));
    }
    return provided;
  }
}
