package gavel.problem.format.icpc;

import gavel.base.Place;
import gavel.problem.format.files.NamedPath;
import gavel.problem.format.files.ProblemFolder;
import gavel.source.CodeRequirements;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Provided;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a package's include/ folder: files for each language, or else the default ones. */
final class IcpcIncludes {
  private IcpcIncludes() {}

  /** Returns the included code by language. */
  static Map<String, Provided> read(ProblemFolder files, Languages languages) {
    Map<String, Provided> provided = new HashMap<>();
    if (files.needed("include").isEmpty()) {
      return provided;
    }
    for (Language language : languages.all()) {
      Optional<Path> folder =
          files.needed("include/" + IcpcMetadata.codeOf(language), "include/default");
      if (folder.isPresent()) {
        List<NamedPath> found =
            NamedPath.providedBy(folder.get(), files.boundary(), Place.of(folder.get()));
        List<SourceFile> code = found.stream().map(NamedPath::file).toList();
        provided.put(language.id(), Provided.of(code, CodeRequirements.NONE, language, languages));
      }
    }
    return provided;
  }
}
