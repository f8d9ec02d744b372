package gavel.source.handin;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Says why a hand-in holds no program, and what in it could not be read. */
record NothingToGrade(FileListing listing, FileRule rule, Wanted wanted) {
  private static final int MOST_NAMED = 10;
  private static final Pattern ARCHIVE =
      Pattern.compile("(?is).*\\.(zip|rar|7z|tar|t?gz|bz2|xz|egg|alz)");
  private static final Pattern DOCUMENT = Pattern.compile("(?is)(.*)\\.(txt|rtf|docx?|pdf)");

  /**
   * {@code sources} are the files in an allowed language; {@code replaced} are copies of provided
   * files.
   */
  Handin explain(List<String> sources, List<String> replaced) {
    List<String> otherLanguages =
        listing.paths().stream()
            .filter(
                path ->
                    wanted.known().forFile(path).isPresent()
                        && wanted.allowedLanguageOf(path).isEmpty())
            .toList();
    Optional<String> refusal =
        (rule.takesAnything() ? otherLanguages : rule.select(otherLanguages))
            .stream()
                .findFirst()
                .map(path -> wanted.refusal(path, wanted.known().forFile(path).orElseThrow()))
                .or(this::unreadable);
    if (refusal.isPresent()) {
      return Handin.Unusable.of(HandinStatus.REFUSED, refusal.get());
    }
    if (sources.isEmpty() && !replaced.isEmpty()) {
      return Handin.Unusable.of(
          HandinStatus.MISSING,
          missing()
              + "; the hand-in holds only "
              + named(replaced)
              + ", which the problem provides itself");
    }
    // Tests look for a class by its own name, so naming a file after the problem would not help.
    List<String> called = rule.globs().isEmpty() ? wantedFiles() : List.of();
    for (String file : called) {
      for (String path : sources) {
        if (FilenameUtils.getName(path).equalsIgnoreCase(file)) {
          return Handin.Unusable.of(
              HandinStatus.MISSING, lacking(path, FilenameUtils.getBaseName(file)));
        }
      }
    }
    boolean isMisnamed = !sources.isEmpty() && called.isEmpty();
    String reason = isMisnamed ? "no source file " + rule.wanted() : missing();
    List<String> present = sources.isEmpty() ? listing.paths() : sources;
    return Handin.Unusable.of(
        HandinStatus.MISSING,
        reason
            + (present.isEmpty() ? "" : "; the hand-in holds only " + named(present))
            + (isMisnamed
                ? rule.advice(wanted.allowedLanguageOf(sources.get(0)).orElseThrow())
                : ""));
  }

  private String lacking(String path, String name) {
    CandidateFile file = new CandidateFile(listing.root(), path);
    return file.obstacle().isEmpty() && file.content().text().isBlank()
        ? path + " is empty; the tests need it to declare " + name
        : path
            + " does not declare "
            + name
            + " as the tests need it; check the spelling and the package";
  }

  private List<String> wantedFiles() {
    return wanted.allowed().stream()
        .flatMap(language -> wanted.provided().apply(language).wantedFiles().stream())
        .toList();
  }

  /** For a hand-in with no source file of its own. */
  private String missing() {
    List<String> files = wantedFiles();
    if (rule.globs().isEmpty() && !files.isEmpty()) {
      return named(files) + (files.size() == 1 ? " is missing" : " are missing");
    }
    if (rule.globs().size() == 1 && rule.globs().get(0).matches("[^*?\\[{]+")) {
      return rule.globs().get(0) + " is missing";
    }
    String language = wanted.allowed().size() == 1 ? wanted.allowed().get(0).name() + " " : "";
    return rule.takesAnything()
        ? "there is no " + language + "source file"
        : "no " + language + "source file " + rule.wanted();
  }

  /** Names the files that may hold the program in a form that gavel cannot read. */
  Optional<String> unreadable() {
    List<String> found =
        listing.paths().stream()
            .filter(path -> ARCHIVE.matcher(path).matches() || isSourceSavedAsDocument(path))
            .toList();
    return found.isEmpty()
        ? Optional.empty()
        : Optional.of(named(found) + " could not be read; hand in source files, or a zip of them");
  }

  static String named(List<String> paths) {
    String first = paths.stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
    return paths.size() > MOST_NAMED
        ? first + " and " + (paths.size() - MOST_NAMED) + " more"
        : first;
  }

  private boolean isSourceSavedAsDocument(String path) {
    Matcher parts = DOCUMENT.matcher(path);
    return parts.matches()
        && wanted.known().forFile(parts.group(1)).isPresent()
        && (rule.takesAnything() || !rule.select(List.of(parts.group(1))).isEmpty());
  }
}
