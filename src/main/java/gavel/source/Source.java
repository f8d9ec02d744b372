package gavel.source;

import gavel.base.store.Data;
import gavel.base.store.Key;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files that a program's author wrote, held in memory. Provided code and tests are not here.
 *
 * @param units the files that are compiled or loaded, as opposed to included
 * @param included headers, and any other file that only has to be present
 * @param start the name of the unit in which the program starts, if that is settled; it may be a
 *     provided one
 * @param ownTests its author's JUnit tests, with their helpers
 * @param others for unit tests, the rest of what was handed in; and the text as it was written of
 *     each unit from which a provided class was cut
 */
public record Source(
    String name,
    Language language,
    List<SourceFile> units,
    List<SourceFile> included,
    Optional<String> start,
    List<SourceFile> ownTests,
    List<SourceFile> others) {
  public Source {
    others = List.copyOf(others);
    units = List.copyOf(units);
    included = List.copyOf(included);
    ownTests = List.copyOf(ownTests);
  }

  /** A source of one file. */
  public static Source of(String name, Language language, String text) {
    return of(name, language, List.of(new SourceFile(name, Data.of(text))));
  }

  /** Every file in the language becomes a unit. If there is only one, the program starts in it. */
  public static Source of(String name, Language language, List<SourceFile> files) {
    List<SourceFile> units = files.stream().filter(file -> language.owns(file.name())).toList();
    return new Source(
        name,
        language,
        units,
        files.stream().filter(file -> !language.owns(file.name())).toList(),
        units.size() == 1 ? Optional.of(units.get(0).name()) : Optional.empty(),
        List.of(),
        List.of());
  }

  public Source named(String other) {
    return new Source(other, language, units, included, start, ownTests, others);
  }

  public Source withUnits(List<SourceFile> changed) {
    return new Source(name, language, changed, included, start, ownTests, others);
  }

  public Source withOwnTests(List<SourceFile> tests) {
    return new Source(name, language, units, included, start, tests, others);
  }

  public Source withOthers(List<SourceFile> files) {
    return new Source(name, language, units, included, start, ownTests, files);
  }

  /** Those that make up the program and its author's tests. */
  public List<SourceFile> files() {
    return Stream.of(units, included, ownTests).flatMap(List::stream).distinct().toList();
  }

  /** A digest of the language with the user's flags, the start, and each file's name and bytes. */
  public Key key() {
    return Key.of(
        language.id() + language.flags().key(),
        start.orElse(""),
        SourceFile.key(units).hex(),
        SourceFile.key(included).hex(),
        SourceFile.key(ownTests).hex(),
        SourceFile.key(others).hex());
  }

  public Source in(Language other) {
    return new Source(name, other, units, included, start, ownTests, others);
  }

  public Source with(UserFlags flags) {
    return in(language.with(flags));
  }

  public Source forDebugging() {
    return in(language.forDebugging());
  }
}
