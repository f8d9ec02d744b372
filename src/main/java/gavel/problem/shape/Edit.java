package gavel.problem.shape;

import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * A change to an input. When it lowers a count, the repeats that shorten lose their turns from
 * {@code row} on, and the lists and strings their elements from {@code column} on.
 *
 * @param change the new values for each occurrence
 * @param column also the point from which values that the count bounds, such as vertices, are
 *     renumbered
 * @param rewired whether graphs and permutations close the gap in the second of their two ways
 */
record Edit(Function<Occurrence, long[]> change, int row, int column, boolean rewired) {
  static final int AT_END = Integer.MAX_VALUE;

  static Edit of(Function<Occurrence, long[]> change) {
    return new Edit(change, AT_END, AT_END, false);
  }

  static Edit replace(Occurrence target, long... values) {
    return of(other -> other.equals(target) ? values : other.values);
  }

  /** Changes each value of the occurrences that are wanted. */
  static Edit mapping(
      Predicate<Occurrence> wanted, Function<Occurrence, LongUnaryOperator> change) {
    return of(
        other ->
            wanted.test(other)
                ? LongStream.of(other.values).map(change.apply(other)).toArray()
                : other.values);
  }

  Edit cuttingAt(int newRow, int newColumn) {
    return new Edit(change, newRow, newColumn, rewired);
  }

  Edit rewiring() {
    return new Edit(change, row, column, true);
  }
}
