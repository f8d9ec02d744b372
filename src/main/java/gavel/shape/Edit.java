package gavel.shape;

import java.util.List;
import java.util.function.Function;

/**
 * A change to an input. When it lowers a count, the repeats that shorten lose their turns from
 * {@code row} on, and the lists and strings their elements from {@code column} on.
 *
 * @param change the new values for each occurrence
 * @param column also where values that are bounded by the count, such as vertices, close ranks
 */
record Edit(Function<Occurrence, List<Long>> change, int row, int column) {
  static final int AT_END = Integer.MAX_VALUE;

  static Edit of(Function<Occurrence, List<Long>> change) {
    return new Edit(change, AT_END, AT_END);
  }

  static Edit replace(Occurrence target, List<Long> values) {
    return of(other -> other.slot().equals(target.slot()) ? values : other.values());
  }

  Edit cuttingAt(int newRow, int newColumn) {
    return new Edit(change, newRow, newColumn);
  }
}
