package gavel.language.handin;

import gavel.language.Language;
import gavel.language.Languages;
import gavel.language.Provided;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What a problem takes as a submission.
 *
 * @param known every language that gavel has
 * @param allowed those that may be handed in
 */
public record Wanted(
    Languages known, List<Language> allowed, Function<Language, Provided> provided) {
  /** A whole program, in any language. */
  public static Wanted anyProgram(Languages known) {
    return new Wanted(known, known.all(), language -> Provided.NONE);
  }

  Optional<Language> allowedLanguageOf(String path) {
    return known.forFile(path).filter(allowed::contains);
  }

  String refusal(String file, Language language) {
    return file
        + " is "
        + language.name()
        + ", but this problem takes only "
        + allowed.stream().map(Language::name).collect(Collectors.joining(" or "));
  }
}
