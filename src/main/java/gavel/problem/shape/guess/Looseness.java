package gavel.problem.shape.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;

/**
 * How far one guess goes beyond what the inputs show. It records the patterns that it keeps
 * although they may be chance.
 */
final class Looseness {
  /** So many inputs, or lists, show a pattern beyond doubt. */
  static final int MANY = 8;

  /** Each drops more patterns than the one before. */
  enum Stage {
    NARROW,
    LOOSE,
    LOOSEST
  }

  private static final int LARGEST_LEAST = 10;

  private final Stage stage;
  private final boolean manyInputs;
  private final boolean showsTheBounds;
  private final List<String> doubtful = new ArrayList<>();

  /** Many tests are taken to reach the problem's bounds. A generator's inputs are not. */
  Looseness(Stage stage, int inputs, boolean areTests) {
    this.stage = stage;
    manyInputs = inputs >= MANY;
    showsTheBounds = manyInputs && areTests;
  }

  boolean hasManyInputs() {
    return manyInputs;
  }

  List<String> doubtful() {
    return List.copyOf(doubtful);
  }

  /** Whether to keep a pattern that every input has. */
  boolean keeps(Stage droppedAt, boolean isFirm, String pattern) {
    if (isFirm || manyInputs) {
      return true;
    }
    return stage.compareTo(droppedAt) < 0 && doubtful.add(pattern);
  }

  long low(LongSummaryStatistics seen) {
    if (seen.getCount() == 0) {
      return 1;
    }
    if (seen.getMin() < 0) {
      return widens() ? -roundedUp(-seen.getMin()) : seen.getMin();
    }
    return showsTheBounds && seen.getMin() <= LARGEST_LEAST
        ? seen.getMin()
        : Math.min(1, seen.getMin());
  }

  /** Two or three values that recur are flags, and are all there are. */
  long high(LongSummaryStatistics seen) {
    boolean areFlags = seen.getMax() <= 2 && seen.getCount() >= MANY;
    return seen.getCount() == 0
        ? 1
        : widens() && !areFlags && seen.getMax() > 0 ? roundedUp(seen.getMax()) : seen.getMax();
  }

  private boolean widens() {
    return stage != Stage.NARROW && !manyInputs;
  }

  /** To a power of ten. */
  private static long roundedUp(long value) {
    return LongStream.iterate(10, power -> power * 10)
        .limit(18)
        .filter(power -> power >= value)
        .findFirst()
        .orElse(value);
  }
}
