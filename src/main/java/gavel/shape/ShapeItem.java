package gavel.shape;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One entry of a shape. A grid is a repeated line that holds one list or string. */
sealed interface ShapeItem {
  record Line(List<Field> fields) implements ShapeItem {}

  record Repeat(Expression times, List<ShapeItem> items) implements ShapeItem {}

  /** These items and all that are nested in them, in the order of the input. */
  static Stream<ShapeItem> flatten(List<ShapeItem> items) {
    return items.stream()
        .flatMap(
            item ->
                item instanceof Repeat repeat
                    ? Stream.concat(Stream.of(item), flatten(repeat.items()))
                    : Stream.of(item));
  }

  static Stream<Field> fields(List<ShapeItem> items) {
    return flatten(items)
        .flatMap(item -> item instanceof Line line ? line.fields().stream() : Stream.empty());
  }

  /** The names that say how often some line is repeated. */
  static Set<String> rowCounts(List<ShapeItem> items) {
    return flatten(items)
        .flatMap(item -> item instanceof Repeat repeat ? repeat.times().names() : Stream.empty())
        .collect(Collectors.toSet());
  }

  /** The names that say how long some list or string is. */
  static Set<String> lengths(List<ShapeItem> items) {
    return fields(items)
        .flatMap(field -> field.length().stream())
        .flatMap(Bounds::names)
        .collect(Collectors.toSet());
  }
}
