package gavel.course.assignment;

import gavel.problem.Group;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** When Gradescope shows students the results of hidden tests, from soonest to never. */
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

  /**
   * When a group's results are shown under this setting. The group's own setting can only delay
   * that.
   */
  public Visibility of(Group group) {
    return group.hidden()
        ? group
            .visibility()
            .flatMap(Visibility::parse)
            .filter(own -> own.compareTo(this) > 0)
            .orElse(this)
        : VISIBLE;
  }

  static Optional<Visibility> parse(String typed) {
    return Stream.of(values())
        .filter(known -> known.label().equalsIgnoreCase(typed.replace('-', '_')))
        .findFirst();
  }
}
