package gavel.problem;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/**
 * The points, the hint and the visibility that a problem gives some tests.
 *
 * @param points what they are worth together; else each has an equal share of what is left of its
 *     group's
 * @param hint what to show when one of them fails
 * @param hidden whether they are hidden even if their group is not
 */
public record Marking(Optional<BigDecimal> points, Optional<String> hint, boolean hidden) {
  public Marking(Optional<BigDecimal> points, Optional<String> hint) {
    this(points, hint, false);
  }

  public static final Marking NONE = new Marking(Optional.empty(), Optional.empty());

  public Marking hiddenIf(boolean condition) {
    return new Marking(points, hint, hidden || condition);
  }

  /** The marking of one of so many tests that split the points. */
  public Marking dividedBy(int tests) {
    return new Marking(
        points.map(all -> all.divide(BigDecimal.valueOf(tests), MathContext.DECIMAL128)),
        hint,
        hidden);
  }

  /** Takes from the other marking whatever this one does not state. */
  public Marking or(Marking other) {
    return new Marking(points.or(other::points), hint.or(other::hint), hidden || other.hidden);
  }

  public Group placeIn(Group group) {
    return hidden ? group.asHidden() : group;
  }
}
