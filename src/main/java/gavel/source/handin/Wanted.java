package gavel.source.handin;

import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.Provided;
import gavel.source.Source;
import gavel.source.UnitTesting;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What a problem accepts as a submission.
 *
 * @param known every language that gavel has
 * @param allowed those that may be handed in
 * @param chosen the language to use for any program that can be in it, such as PyPy for Python
 *     files
 */
public record Wanted(
    Languages known,
    List<Language> allowed,
    Function<Language, Provided> provided,
    Optional<Language> chosen) {
  public Wanted(Languages known, List<Language> allowed, Function<Language, Provided> provided) {
    this(known, allowed, provided, Optional.empty());
  }

  /**
   * Puts a source into the language in which it will be built, and removes copies of provided code.
   */
  Source completed(Source found) {
    Source source =
        chosen
            .filter(language -> found.units().stream().allMatch(unit -> language.owns(unit.name())))
            .map(found::in)
            .orElse(found);
    return provided.apply(source.language()).fit(source);
  }

  /** A problem with unit tests takes only one language. */
  UnitTesting unitTesting() {
    return allowed.stream()
        .map(language -> provided.apply(language).requirements().unit())
        .filter(UnitTesting::isUsed)
        .findFirst()
        .orElse(UnitTesting.NONE);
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

  /** A whole program, in any language. */
  public static Wanted anyProgram(Languages known) {
    return new Wanted(known, known.all(), language -> Provided.NONE);
  }
}
