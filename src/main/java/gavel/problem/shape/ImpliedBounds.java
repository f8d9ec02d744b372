package gavel.problem.shape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What later entries ask of a count, such as n-1 edges for a connected graph. Drawing within that
 * saves retries.
 */
final class ImpliedBounds {
  private final Map<Integer, List<Function<Map<String, Long>, Range>>> byField = new HashMap<>();

  /** The field that each name meant last. */
  private final Map<String, Field> declared = new HashMap<>();

  ImpliedBounds(List<ShapeItem> items) {
    ShapeItem.flatten(items).forEach(this::note);
  }

  Range narrow(Field count, Range range, Map<String, Long> scope) {
    Range narrowed = range;
    for (Function<Map<String, Long>, Range> bound : byField.getOrDefault(count.id(), List.of())) {
      narrowed = narrowed.within(bound.apply(scope));
    }
    return narrowed.isEmpty() ? range : narrowed;
  }

  private void note(ShapeItem item) {
    if (item instanceof ShapeItem.Edges edges) {
      imply(
          edges.count(),
          edges.vertices().names(),
          scope -> edges.kind().edgesOn(edges.vertices().value(scope)));
      Optional<Expression> mostEdges =
          edges.count().plainName().map(declared::get).map(count -> count.values().high());
      if (edges.kind().connected() && mostEdges.isPresent() && mostEdges.get().isConstant()) {
        imply(
            edges.vertices(),
            Stream.empty(),
            scope -> new Range(0, mostEdges.get().plus(1).value(scope)));
      }
    } else if (item instanceof ShapeItem.Repeat repeat) {
      repeat.ending().ifPresent(end -> declared.put(end.turns().name(), end.turns()));
      ShapeItem.spanning(repeat.nested()).stream()
          .filter(field -> field.length().isEmpty())
          .forEach(field -> implyRoom(repeat.times(), field));
    } else if (item instanceof ShapeItem.Line line) {
      for (Field field : line.fields()) {
        field.length().filter(Bounds::isExact).ifPresent(length -> implyRoom(length.low(), field));
        declared.put(field.name(), field);
      }
    }
  }

  private void implyRoom(Expression length, Field field) {
    if (field.demands().forbidRepeats()) {
      imply(
          length,
          field.values().names(),
          scope -> new Range(0, (long) field.values().in(scope).size()));
    }
  }

  /** Only a bound that is known by the time of the draw is of use. */
  private void imply(
      Expression count, Stream<String> needed, Function<Map<String, Long>, Range> bound) {
    count
        .plainName()
        .map(declared::get)
        .filter(
            field ->
                needed
                    .map(declared::get)
                    .allMatch(earlier -> earlier != null && earlier.id() < field.id()))
        .ifPresent(
            field -> byField.computeIfAbsent(field.id(), id -> new ArrayList<>()).add(bound));
  }
}
