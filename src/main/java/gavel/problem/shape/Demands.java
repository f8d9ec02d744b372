package gavel.problem.shape;

import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The constraints on several values together: distinct, order and count.
 *
 * @param counts how often certain values occur
 * @param acrossTurns whether they are the field's values in all turns of its repeat; else those of
 *     one list or string
 */
record Demands(boolean distinct, Order order, SortedMap<Long, Bounds> counts, boolean acrossTurns) {
  static final Demands NONE = new Demands(false, Order.ANY, new TreeMap<>(), false);

  boolean any() {
    return distinct || order != Order.ANY || !counts.isEmpty();
  }

  boolean forbidRepeats() {
    return distinct || !order.allows(0, 0);
  }
}
