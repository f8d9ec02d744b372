package gavel.problem.shape;

import java.util.Random;

/** The integers from {@code low} to {@code high}, both included. */
record Range(long low, long high) {
  boolean isEmpty() {
    return low > high;
  }

  boolean contains(long value) {
    return low <= value && value <= high;
  }

  long clamp(long value) {
    return Math.max(low, Math.min(high, value));
  }

  /** The value nearest to zero. */
  long simplest() {
    return clamp(0);
  }

  /** Approximate, because there can be more values than a long can count. */
  double size() {
    long gaps = high - low;
    return gaps < 0 ? (double) high - (double) low : gaps + 1.0;
  }

  /** The values within {@code reach} of the simplest. */
  Range near(long reach) {
    long centre = simplest();
    return new Range(
        Long.compareUnsigned(centre - low, reach) > 0 ? centre - reach : low,
        Long.compareUnsigned(high - centre, reach) > 0 ? centre + reach : high);
  }

  /** Uses only {@link Random#nextLong()}, whose results every JDK must share. */
  long draw(Random random) {
    long count = high - low + 1;
    return count == 0 ? random.nextLong() : low + Long.remainderUnsigned(random.nextLong(), count);
  }

  Range within(Range other) {
    return new Range(Math.max(low, other.low), Math.min(high, other.high));
  }
}
