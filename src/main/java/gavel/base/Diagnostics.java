package gavel.base;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects faults, so that their author can mend them all in one go. */
public final class Diagnostics {
  private static final int MOST_ALIKE = 5;
  private static final int MOST_SHOWN = 50;

  private final Set<Diagnostic> suspects = new LinkedHashSet<>();
  private final Set<Diagnostic> errors = new LinkedHashSet<>();
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();

  public void error(Place place, String message) {
    errors.add(new Diagnostic(place, message));
  }

  public void warning(Place place, String message) {
    warnings.add(new Diagnostic(place, message));
  }

  /**
   * Notes something that may be harmless. It is reported only if its file has errors, as their
   * likely cause.
   */
  public void suspect(Place place, String message) {
    suspects.add(new Diagnostic(place, message));
  }

  /** Returns the errors. A repeated one is listed once, and a long list is cut short. */
  public List<Diagnostic> errors() {
    if (errors.isEmpty()) {
      return List.of();
    }
    Set<String> faultyFiles =
        errors.stream().map(error -> error.place().file()).collect(Collectors.toSet());
    List<Diagnostic> causes =
        suspects.stream().filter(suspect -> faultyFiles.contains(suspect.place().file())).toList();
    return Stream.concat(shortened(causes).stream(), shortened(errors).stream()).toList();
  }

  public List<Diagnostic> warnings() {
    return warnings.isEmpty() ? List.of() : shortened(warnings);
  }

  public void throwIfErrors() {
    if (!errors.isEmpty()) {
      throw new BadInputException(errors());
    }
  }

  private static List<Diagnostic> shortened(Collection<Diagnostic> found) {
    Map<String, List<Diagnostic>> alike = new LinkedHashMap<>();
    inFileOrder(found)
        .forEach(
            one ->
                alike
                    .computeIfAbsent(
                        one.message().replaceAll("\\d+", ""), kind -> new ArrayList<>())
                    .add(one));
    List<Diagnostic> folded =
        inFileOrder(
            alike.values().stream()
                .flatMap(
                    kind ->
                        kind.size() <= MOST_ALIKE
                            ? kind.stream()
                            : Stream.of(
                                withRemark(
                                    kind.get(0), "and " + (kind.size() - 1) + " more like it")))
                .toList());
    if (folded.size() <= MOST_SHOWN) {
      return folded;
    }
    Diagnostic last =
        withRemark(
            folded.get(MOST_SHOWN - 1),
            "and " + (folded.size() - MOST_SHOWN) + " more of other kinds");
    return Stream.concat(folded.stream().limit(MOST_SHOWN - 1), Stream.of(last)).toList();
  }

  private static Diagnostic withRemark(Diagnostic one, String remark) {
    return new Diagnostic(one.place(), one.message() + " (" + remark + ")");
  }

  private static List<Diagnostic> inFileOrder(Collection<Diagnostic> found) {
    return found.stream()
        .sorted(
            Comparator.comparing((Diagnostic d) -> d.place().file())
                .thenComparingInt(d -> d.place().line()))
        .toList();
  }
}
