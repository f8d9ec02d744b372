package gavel.problem.shape.guess;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The formulas of earlier integers that have bounded a cell's values every time. */
final class BoundSurvey {
  /** How near the values have come to one formula. */
  private static final class Nearness {
    private double slack;
    private boolean reached;
    private boolean half;
  }

  private final Map<Formula, Nearness> above = new LinkedHashMap<>();
  private final Map<Formula, Nearness> below = new LinkedHashMap<>();

  BoundSurvey(List<Integer> visible) {
    Formula.over(
            visible,
            EnumSet.of(
                Formula.Form.NAME, Formula.Form.LESS_ONE, Formula.Form.PAIRS, Formula.Form.PRODUCT))
        .forEach(bound -> above.put(bound, new Nearness()));
    Formula.over(
            visible, EnumSet.of(Formula.Form.NAME, Formula.Form.LESS_ONE, Formula.Form.PLUS_ONE))
        .forEach(bound -> below.put(bound, new Nearness()));
  }

  void see(long least, long most, long[] cells) {
    above
        .entrySet()
        .removeIf(bound -> !holds(bound.getKey().value(cells), most, 1, bound.getValue()));
    below
        .entrySet()
        .removeIf(bound -> !holds(bound.getKey().value(cells), least, -1, bound.getValue()));
  }

  private static boolean holds(long bound, long value, int side, Nearness nearness) {
    double gap = side * ((double) bound - (double) value);
    nearness.slack += gap;
    nearness.reached |= bound == value;
    nearness.half |= gap <= Math.abs((double) bound) / 2;
    return bound != Formula.NO_VALUE && side * Long.compare(bound, value) >= 0;
  }

  /**
   * The tightest upper bound. One that is more than a plain name counts only if some value has
   * reached it.
   */
  Optional<Formula> upper(Predicate<Formula> wanted) {
    return nearest(above, wanted, nearness -> nearness.half);
  }

  Optional<Formula> lower(Predicate<Formula> wanted) {
    return nearest(below, wanted, nearness -> true);
  }

  private static Optional<Formula> nearest(
      Map<Formula, Nearness> bounds, Predicate<Formula> wanted, Predicate<Nearness> suitsAName) {
    return bounds.entrySet().stream()
        .filter(
            bound ->
                wanted.test(bound.getKey())
                    && (bound.getKey().form() == Formula.Form.NAME
                        ? suitsAName.test(bound.getValue())
                        : bound.getValue().reached))
        .min(Comparator.comparingDouble(bound -> bound.getValue().slack))
        .map(Map.Entry::getKey);
  }
}
