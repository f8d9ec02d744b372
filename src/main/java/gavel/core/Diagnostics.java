package gavel.core;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects faults, so that their author can mend them all in one go. */
public final class Diagnostics {
  private final Set<Diagnostic> errors = new LinkedHashSet<>();
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();

  public void error(Place place, String message) {
    errors.add(new Diagnostic(place, message));
  }

  public void warning(Place place, String message) {
    warnings.add(new Diagnostic(place, message));
  }

  public List<Diagnostic> errors() {
    return inFileOrder(errors);
  }

  public List<Diagnostic> warnings() {
    return inFileOrder(warnings);
  }

  public void throwIfErrors() {
    if (!errors.isEmpty()) {
      throw new BadInputException(errors());
    }
  }

  private static List<Diagnostic> inFileOrder(Set<Diagnostic> found) {
    return found.stream()
        .sorted(
            Comparator.comparing((Diagnostic d) -> d.place().file())
                .thenComparingInt(d -> d.place().line()))
        .toList();
  }
}
