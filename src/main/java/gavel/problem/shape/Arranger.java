package gavel.problem.shape;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;

/** Draws values that must meet demands together, and lines of text. */
record Arranger(Dice dice, Field field, Range range, Map<String, Long> scope) {
  private static final int TRIES_FOR_A_FREE_VALUE = 20;

  void requireRoomFor(long length) throws DeadEnd {
    Demands demands = field.demands();
    if (demands.forbidRepeats() && length > range.size()) {
      throw new DeadEnd(field, field.name() + " has too few values for " + length + " that differ");
    }
    if (demands.counts().values().stream().mapToDouble(times -> times.low().value(scope)).sum()
        > length) {
      throw new DeadEnd(field, field.name() + " is too short for what 'count' asks");
    }
  }

  long[] draw(int length, Style style) throws DeadEnd {
    requireRoomFor(length);
    Demands demands = field.demands();
    long[] values =
        demands.forbidRepeats()
            ? different(length, style)
            : LongStream.generate(() -> dice.value(field, range, style)).limit(length).toArray();
    meetCounts(values, style);
    boolean free = demands.order() == Order.ANY;
    if (!free || style == Style.ASCENDING || style == Style.DESCENDING) {
      Arrays.sort(values);
      if (free ? style == Style.DESCENDING : demands.order().allows(1, 0)) {
        ArrayUtils.reverse(values);
      }
    }
    if (field.isText()) {
      mendSpaces(values);
    }
    return values;
  }

  /** The styles that would repeat a value give a rotation, or an order with one swap. */
  private long[] different(int length, Style style) {
    if (length == 0) {
      return new long[0];
    }
    Range usable = dice.inUse(field, range, 2L * length);
    long[] values =
        dice.sample(
            switch (style) {
              case SMALL, MOSTLY_ZERO -> usable.near(length + (long) dice.below(length + 2));
              case SMALLEST -> new Range(usable.low(), usable.low() + length - 1);
              case LARGEST -> new Range(usable.high() - length + 1, usable.high());
              default -> usable;
            },
            length);
    if (style == Style.ALL_EQUAL) {
      Arrays.sort(values);
      ArrayUtils.shift(values, dice.below(length));
    } else if (style == Style.MOSTLY_ZERO) {
      Arrays.sort(values);
      ArrayUtils.swap(values, dice.below(length), dice.below(length));
    }
    return values;
  }

  /** Takes out what is too many, and then puts in what is missing. */
  private void meetCounts(long[] values, Style style) {
    SortedMap<Long, Bounds> counts = field.demands().counts();
    if (counts.isEmpty()) {
      return;
    }
    long[] places = LongStream.range(0, values.length).toArray();
    dice.shuffle(places);
    if (style == Style.EDGES && values.length > 1) {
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
        values[place] = dice.value(field, range, Style.ANY);
      }
      room.computeIfPresent(values[place], (value, left) -> left - 1);
    }
  }

  /** No text ends with a space, as blanks at the end of a line do not count. */
  private void mendSpaces(long[] values) {
    long space = range.high();
    boolean single = ((Notation.Letters) field.notation()).spaces() == Notation.Spaces.SINGLE;
    int wordLength = field.weights().containsKey(space) ? 0 : 2 * dice.below(5);
    for (int i = 0; i < values.length; i++) {
      if (wordLength > 0 && dice.below(wordLength) == 0) {
        values[i] = space;
      }
      if (values[i] == space
          && (i == values.length - 1 || (single && (i == 0 || values[i - 1] == space)))) {
        values[i] = dice.any(new Range(0, space - 1));
      }
    }
  }
}
