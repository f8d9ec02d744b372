package gavel.language;

import gavel.store.Data;
import gavel.store.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A program's text, held in memory.
 *
 * @param units the files that are each compiled, or loaded, on their own
 * @param included headers, and whatever else only has to lie beside them
 * @param start the name of the unit in which the program starts, if that is settled
 */
public record Source(
    String name,
    Language language,
    List<SourceFile> units,
    List<SourceFile> included,
    Optional<String> start) {
  public Source {
    units = List.copyOf(units);
    included = List.copyOf(included);
  }

  /** A source of one file. */
  public static Source of(String name, Language language, String text) {
    return of(name, language, List.of(new SourceFile(name, Data.of(text))));
  }

  /** Every file in the language is a unit. A lone one is the start. */
  public static Source of(String name, Language language, List<SourceFile> files) {
    List<SourceFile> units = files.stream().filter(file -> language.owns(file.name())).toList();
    return new Source(
        name,
        language,
        units,
        files.stream().filter(file -> !language.owns(file.name())).toList(),
        units.size() == 1 ? Optional.of(units.get(0).name()) : Optional.empty());
  }

  public Source named(String other) {
    return new Source(other, language, units, included, start);
  }

  public List<SourceFile> files() {
    return Stream.concat(units.stream(), included.stream()).toList();
  }

  /** Covers the language, the start, and each file's name and bytes. */
  public Key key() {
    List<String> parts =
        new ArrayList<>(List.of(language.id(), start.orElse(""), Integer.toString(units.size())));
    for (SourceFile file : files()) {
      parts.add(file.name());
      parts.add(Key.of(file.content()).hex());
    }
    return Key.of(parts);
  }
}
