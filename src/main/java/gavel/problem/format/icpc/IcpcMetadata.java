package gavel.problem.format.icpc;

import gavel.base.yaml.Node;
import gavel.problem.format.files.ProblemFolder;
import gavel.source.Language;
import gavel.source.Languages;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a package's problem.yaml says of its kind. */
record IcpcMetadata(
    IcpcKeys keys,
    boolean legacy,
    boolean scoring,
    boolean interactive,
    boolean customValidation,
    boolean customScores) {
  private static final Set<String> KEYS =
      Set.of(
          "problem_format_version",
          "type",
          "name",
          "uuid",
          "version",
          "author",
          "credits",
          "source",
          "source_url",
          "license",
          "rights_owner",
          "embargo_until",
          "limits",
          "validation",
          "validator_flags",
          "grading",
          "scoring",
          "keywords",
          "languages",
          "allow_file_writing",
          "constants");
  private static final Set<String> LEGACY_VERSIONS = Set.of("legacy", "legacy-icpc");
  private static final Set<String> NEW_VERSIONS =
      Set.of("2025-09", "2025-09-draft", "2023-07", "2023-07-draft");
  private static final Set<String> KINDS =
      Set.of("pass-fail", "scoring", "interactive", "default", "custom", "score");
  private static final Map<String, String> UNSUPPORTED_KINDS =
      Map.of(
          "multi-pass", "multi-pass problems",
          "submit-answer", "submit-answer problems");

  static IcpcMetadata read(ProblemFolder files) {
    IcpcKeys keys = IcpcKeys.read(files, files.root().resolve("problem.yaml"), KEYS::contains);
    String version = keys.text("problem_format_version").orElse("legacy");
    if (!LEGACY_VERSIONS.contains(version) && !NEW_VERSIONS.contains(version)) {
      keys.unsupported(
          "problem_format_version",
          "version '" + version + "' of the package format; it reads legacy and 2025-09");
    }
    Set<String> kinds = new HashSet<>();
    for (String key : List.of("type", "validation")) {
      for (String kind : keys.words(key)) {
        kinds.add(kind);
        if (!KINDS.contains(kind)) {
          keys.unsupported(
              key, UNSUPPORTED_KINDS.getOrDefault(kind, "'" + key + ": " + kind + "'"));
        }
      }
    }
    for (String key : List.of("grading", "scoring")) {
      if (keys.section(key, any -> true).text("objective").filter("min"::equals).isPresent()) {
        keys.unsupported(key, "problems in which the lowest score wins");
      }
    }

    return new IcpcMetadata(
        keys,
        LEGACY_VERSIONS.contains(version),
        kinds.contains("scoring"),
        kinds.contains("interactive"),
        kinds.contains("custom"),
        kinds.contains("score"));
  }

  /** The ids of the allowed languages; if empty, all are allowed. */
  Set<String> languages(Languages known) {
    List<String> codes = keys.words("languages");
    if (codes.isEmpty() || codes.contains("all")) {
      return Set.of();
    }
    Set<String> ids =
        known.all().stream()
            .filter(language -> codes.contains(codeOf(language)))
            .map(Language::id)
            .collect(Collectors.toSet());
    if (ids.isEmpty()) {
      keys.unsupported("languages", "any of the languages " + String.join(", ", codes));
    }
    return ids;
  }

  /** The format's name for a language. */
  static String codeOf(Language language) {
    return language.id().replace("python", "python3");
  }

  /** The problem's name, in English if there is a choice. */
  Optional<String> name() {
    if (!(keys.get("name").orElse(null) instanceof Node.Mapping)) {
      return keys.text("name");
    }
    IcpcKeys byLanguage = keys.section("name", any -> true);
    return Stream.concat(Stream.of("en"), byLanguage.names().stream())
        .flatMap(language -> byLanguage.text(language).stream())
        .findFirst();
  }
}
