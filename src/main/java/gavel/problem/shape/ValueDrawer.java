package gavel.problem.shape;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Draws single values and counts at one size. The order of its calls to {@link Random} decides
 * which input a seed gives, so it must never change.
 */
sealed class ValueDrawer permits EdgeCaseDrawer {
  static final int ATTEMPTS_PER_LINE = 20;

  final Random random;
  private final boolean scalesValues;
  private final Map<Integer, ValueStyle> styles = new HashMap<>();
  private final Map<Integer, Long> firstValues = new HashMap<>();
  private final Map<Integer, Long> grains = new HashMap<>();
  private final int size;

  /** With {@code scalesValues}, values grow with the size as counts do. */
  ValueDrawer(Random random, int size, boolean scalesValues) {
    this.random = random;
    this.size = size;
    this.scalesValues = scalesValues;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  long any(Range range) {
    return range.draw(random);
  }

  /** A library's shuffle is not used, as its results might change between versions. */
  void shuffle(long[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      ArrayUtils.swap(values, i, below(i + 1));
    }
  }

  /** Different values of the range, in no order. */
  long[] sample(Range range, int count) {
    if (range.size() <= 2.0 * count) {
      long[] all = LongStream.rangeClosed(range.low(), range.high()).toArray();
      shuffle(all);
      return Arrays.copyOf(all, count);
    }
    return LongStream.generate(() -> any(range)).distinct().limit(count).toArray();
  }

  /** The style of every field and graph, if that is not left to chance. */
  Optional<ValueStyle> onlyStyle() {
    return Optional.empty();
  }

  /** Whether a repeat must get all its turns even where few can differ. A random input need not. */
  final boolean fillsRepeats() {
    return onlyStyle().isPresent();
  }

  /** The most turns that a repeat is known to have room for. */
  long mostTurns(ShapeItem.Repeat repeat) {
    return Long.MAX_VALUE;
  }

  /** What draws a turn again after so many failures; empty to give up. */
  Optional<ValueDrawer> forRetry(ShapeItem.Repeat repeat, long turnsDrawn, int failures) {
    return Optional.of(this).filter(any -> failures < ATTEMPTS_PER_LINE);
  }

  ValueStyle styleOf(Field field) {
    return styles.computeIfAbsent(
        field.id(), id -> onlyStyle().orElseGet(() -> ValueStyle.draw(random)));
  }

  /** A length, or an integer on which later entries depend. */
  long count(Field field, Range range, ValueStyle style) {
    Range allowed = forSize(range, 0);
    return switch (random.nextInt(12)) {
      case 0 -> allowed.simplest();
      case 1, 2, 3, 4 -> allowed.high();
      default -> allowed.draw(random);
    };
  }

  /** The part of a field's range that is in use, with room for at least so many values. */
  Range inUse(Field field, Range range, long room) {
    return scalesValues && field.isNumeric() ? forSize(range, room) : range;
  }

  /** Grows geometrically, so that half of all sizes stay small enough to read. */
  private Range forSize(Range range, long leastReach) {
    return size >= 100
        ? range
        : range.near(
            Math.max(
                Math.max(leastReach, 2 + size / 5),
                (long) StrictMath.pow(range.size(), size / 100.0)));
  }

  /** A real number is a multiple of a power of ten, so that round ones occur. */
  long value(Field field, Range range, ValueStyle style) {
    if (field.notation() instanceof Notation.Real real) {
      long grain =
          grains.computeIfAbsent(
              field.id(), id -> BigInteger.TEN.pow(below(real.mostDecimals() + 1)).longValue());
      Range coarse =
          new Range(-Math.floorDiv(-range.low(), grain), Math.floorDiv(range.high(), grain));
      if (!coarse.isEmpty() && field.weights().isEmpty() && style != ValueStyle.EDGES) {
        return grain * inStyle(field, inUse(field, coarse, 0), style);
      }
    }
    return inStyle(field, inUse(field, range, 0), style);
  }

  private long inStyle(Field field, Range range, ValueStyle style) {
    return switch (style) {
      case ANY, ASCENDING, DESCENDING -> weighted(field, range);
      case SMALL -> range.near(1 + size / 10).draw(random);
      case EDGES -> edge(range);
      case MOSTLY_ZERO -> random.nextInt(4) == 0 ? weighted(field, range) : range.simplest();
      case ALL_EQUAL ->
          range.clamp(firstValues.computeIfAbsent(field.id(), id -> weighted(field, range)));
      case SMALLEST -> range.low();
      case LARGEST -> range.high();
    };
  }

  private long edge(Range range) {
    long inwards = range.low() < range.high() && random.nextInt(3) == 0 ? 1 : 0;
    return switch (random.nextInt(5)) {
      case 0, 1 -> range.low() + inwards;
      case 2, 3 -> range.high() - inwards;
      default -> range.simplest();
    };
  }

  private long weighted(Field field, Range range) {
    if (field.weights().isEmpty()) {
      return range.draw(random);
    }
    // Every value has one share; a weighted one gets the rest of its weight on top.
    long value = range.draw(random);
    double shares = range.size();
    for (Map.Entry<Long, Long> weight : field.weights().entrySet()) {
      if (range.contains(weight.getKey())) {
        long extra = weight.getValue() - 1;
        shares += (double) extra;
        value = random.nextDouble() * shares < (double) extra ? weight.getKey() : value;
      }
    }
    return value;
  }
}
