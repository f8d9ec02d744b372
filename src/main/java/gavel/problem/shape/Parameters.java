package gavel.problem.shape;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The fields that an edge case sets one by one: counts, the terms of sums, free lengths, and
 * numbers that an input holds only once, such as a knapsack's capacity.
 */
final class Parameters {
  private final Set<Integer> counts;
  private final Set<Integer> once = new HashSet<>();
  private final SortedSet<Integer> ids = new TreeSet<>();

  Parameters(List<ShapeItem> items) {
    counts = new HashSet<>(SizeFields.counts(items).keySet());
    Set<String> summed =
        ShapeItem.all(ShapeItem.Repeat.class, items)
            .flatMap(repeat -> repeat.sums().stream())
            .flatMap(sum -> sum.each().names())
            .collect(Collectors.toSet());
    ShapeItem.fields(items)
        .filter(field -> field.isSingleInteger() && summed.contains(field.name()))
        .forEach(field -> counts.add(field.id()));
    List<Field> outermost = ShapeItem.ownFields(items).toList();
    outermost.forEach(field -> once.add(field.id()));
    for (ShapeItem item : items) {
      if (item instanceof ShapeItem.Repeat repeat) {
        repeat.ending().ifPresent(end -> once.add(end.turns().id()));
      }
    }
    ids.addAll(counts);
    outermost.stream()
        .filter(field -> field.isNumeric() && field.length().isEmpty())
        .forEach(field -> ids.add(field.id()));
    // A count that `where` has fixed would only give the same edge case twice.
    ShapeItem.fields(items)
        .filter(field -> field.length().isEmpty() && field.values().isExact())
        .forEach(field -> ids.remove(field.id()));
  }

  /** In the order of the input. */
  SortedSet<Integer> ids() {
    return ids;
  }

  /** Whether the field's value is a parameter. Of a list or a string, only the length can be. */
  boolean includesValueOf(Field field) {
    return field.length().isEmpty() && ids.contains(field.id());
  }

  /** Whether an input grows with it. */
  boolean isCount(Field field) {
    return counts.contains(field.id());
  }

  boolean occursOnce(Field field) {
    return once.contains(field.id());
  }
}
