package gavel.problem.shape;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;

/** Draws a list of values that must be distinct, ordered or counted, or a line of text. */
record ListDrawer(ValueDrawer drawer, Field field, Range range, Map<String, Long> scope) {
  private static final int TRIES_FOR_A_FREE_VALUE = 20;

  void requireRoomFor(long length) throws DrawFailure {
    Demands demands = field.demands();
    if (demands.forbidRepeats() && length > range.size()) {
      throw new DrawFailure(
          field, field.name() + " has too few values for " + length + " that differ");
    }
    if (demands.counts().values().stream().mapToDouble(times -> times.low().value(scope)).sum()
        > length) {
      throw new DrawFailure(field, field.name() + " is too short for what 'count' asks");
    }
  }

  long[] draw(int length, ValueStyle style) throws DrawFailure {
    requireRoomFor(length);
    Demands demands = field.demands();
    long[] values =
        demands.forbidRepeats()
            ? different(length, style)
            : LongStream.generate(() -> drawer.value(field, range, style)).limit(length).toArray();
    meetCounts(values, style);
    boolean free = demands.order() == Order.ANY;
    if (!free || style == ValueStyle.ASCENDING || style == ValueStyle.DESCENDING) {
      Arrays.sort(values);
      if (free ? style == ValueStyle.DESCENDING : demands.order().allows(1, 0)) {
        ArrayUtils.reverse(values);
      }
    }
    if (field.isText()) {
      mendSpaces(values);
    }
    return values;
  }

  /**
   * Draws distinct values. The styles that would repeat a value give a rotated order, or an order
   * with one swap.
   */
  private long[] different(int length, ValueStyle style) {
    if (length == 0) {
      return new long[0];
    }
    Range usable = drawer.inUse(field, range, 2L * length);
    long[] values =
        drawer.sample(
            switch (style) {
              case SMALL, MOSTLY_ZERO -> usable.near(length + (long) drawer.below(length + 2));
              case SMALLEST -> new Range(usable.low(), usable.low() + length - 1);
              case LARGEST -> new Range(usable.high() - length + 1, usable.high());
              default -> usable;
            },
            length);
    if (style == ValueStyle.ALL_EQUAL) {
      Arrays.sort(values);
      ArrayUtils.shift(values, drawer.below(length));
    } else if (style == ValueStyle.MOSTLY_ZERO) {
      Arrays.sort(values);
      ArrayUtils.swap(values, drawer.below(length), drawer.below(length));
    }
    return values;
  }

  /** Changes values until each occurs as often as {@code count} asks. */
  private void meetCounts(long[] values, ValueStyle style) {
    SortedMap<Long, Bounds> counts = field.demands().counts();
    if (counts.isEmpty()) {
      return;
    }
    long[] places = LongStream.range(0, values.length).toArray();
    drawer.shuffle(places);
    if (style == ValueStyle.EDGES && values.length > 1) {
      ArrayUtils.swap(places, 0, ArrayUtils.indexOf(places, 0));
      ArrayUtils.swap(places, 1, ArrayUtils.indexOf(places, values.length - 1));
    }
    Map<Long, Long> room = new HashMap<>();
    int next = 0;
    for (Map.Entry<Long, Bounds> count : counts.entrySet()) {
      Range times = count.getValue().in(scope);
      for (long i = 0; i < times.low(); i++) {
        values[(int) places[next++]] = count.getKey();
      }
      room.put(count.getKey(), times.high() - Math.max(0, times.low()));
    }
    for (; next < values.length; next++) {
      int place = (int) places[next];
      for (int tries = 0;
          room.getOrDefault(values[place], 1L) <= 0
              && tries < TRIES_FOR_A_FREE_VALUE * counts.size();
          tries++) {
        values[place] = drawer.value(field, range, ValueStyle.ANY);
      }
      room.computeIfPresent(values[place], (value, left) -> left - 1);
    }
  }

  /** No text ends with a space, as blanks at the end of a line do not count. */
  private void mendSpaces(long[] values) {
    long space = range.high();
    boolean single = ((Notation.Letters) field.notation()).spaces() == Notation.Spaces.SINGLE;
    int wordLength = field.weights().containsKey(space) ? 0 : 2 * drawer.below(5);
    for (int i = 0; i < values.length; i++) {
      if (wordLength > 0 && drawer.below(wordLength) == 0) {
        values[i] = space;
      }
      if (values[i] == space
          && (i == values.length - 1 || (single && (i == 0 || values[i - 1] == space)))) {
        values[i] = drawer.any(new Range(0, space - 1));
      }
    }
  }
}
