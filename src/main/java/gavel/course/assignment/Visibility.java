package gavel.course.assignment;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** When Gradescope shows students the results of hidden tests. */
public enum Visibility {
  VISIBLE,
  AFTER_DUE_DATE,
  AFTER_PUBLISHED,
  HIDDEN;

  public static final Visibility USUAL = AFTER_DUE_DATE;

  /** As Gradescope spells it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  static Optional<Visibility> parse(String typed) {
    return Stream.of(values())
        .filter(known -> known.label().equalsIgnoreCase(typed.replace('-', '_')))
        .findFirst();
  }
}
