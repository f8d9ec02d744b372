package gavel.author.explain.change;

import gavel.author.explain.code.Code;
import gavel.base.store.Data;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Changes that may mend a program, in the order of the text.
 *
 * @param cost how large and how unusual they are: about 1 for the commonest slips. Fixes are tried
 *     in the order of their cost
 */
public record Fix(List<Change> changes, double cost) {
  public static final int MOST_PLACES = 3;
  public static final Fix NONE = new Fix(List.of(), 0);

  private static final Pattern READ =
      Pattern.compile(
          "\\b(f?scanf|getchar|f?get[cs]|getline|input|read[lL]ine|next(Int|Long|Double|Float|Line)?)\\s*\\(|\\bcin\\s*>>");

  /** Empty if the changes overlap, or are none or too many. */
  static Optional<Fix> of(List<Change> changes, double cost) {
    List<Change> sorted = changes.stream().sorted(Change.IN_ORDER).toList();
    return Optional.of(new Fix(sorted, cost))
        .filter(fix -> !sorted.isEmpty() && sorted.size() <= MOST_PLACES && areApart(sorted));
  }

  private static boolean areApart(List<Change> sorted) {
    for (int i = 1; i < sorted.size(); i++) {
      if (sorted.get(i - 1).clashesWith(sorted.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Both at once, if that is possible. */
  public Optional<Fix> and(Fix other) {
    return of(Stream.concat(changes.stream(), other.changes.stream()).toList(), cost + other.cost);
  }

  public Fix without(Change change) {
    return new Fix(changes.stream().filter(other -> !other.equals(change)).toList(), cost);
  }

  /** Whether it adds a read of the input, or deletes one. */
  public boolean changesTheReads() {
    return files().stream().anyMatch(file -> reads(file.text()) != reads(textOf(file)));
  }

  static long reads(String code) {
    return READ.matcher(code).results().count();
  }

  /** The text of a file afterwards. */
  public String textOf(Code file) {
    List<Change> own = changes.stream().filter(change -> change.file().equals(file)).toList();
    List<Change> tidy = own.stream().map(Change::tidied).toList();
    return own.isEmpty()
        ? file.text()
        : Change.applied(areApart(tidy) ? tidy : own, 0, file.text().length());
  }

  /** The files that it changes. */
  public List<Code> files() {
    return changes.stream().map(Change::file).distinct().toList();
  }

  public Source applyTo(Source source) {
    return source.withUnits(source.units().stream().map(this::applyTo).toList());
  }

  private SourceFile applyTo(SourceFile unit) {
    return files().stream()
        .filter(file -> file.name().equals(unit.name()))
        .findFirst()
        .map(file -> new SourceFile(unit.name(), Data.of(textOf(file))))
        .orElse(unit);
  }
}
