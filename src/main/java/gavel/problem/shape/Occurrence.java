package gavel.problem.shape;

import org.jspecify.annotations.Nullable;

/**
 * What an input holds for one field in one place, and the bounds that applied there. Each is equal
 * to itself alone.
 */
final class Occurrence {
  final Field field;
  final Range range;

  /** Never changed once the input is parsed. */
  final long[] values;

  /** The same object for all occurrences that meet the field's demands together. */
  final @Nullable DemandCheck collection;

  Occurrence(Field field, Range range, long[] values, @Nullable DemandCheck collection) {
    this.field = field;
    this.range = range;
    this.values = values;
    this.collection = collection;
  }

  boolean isPermutation() {
    return field.demands().forbidRepeats() && values.length == range.size();
  }
}
