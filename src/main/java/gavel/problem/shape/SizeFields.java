package gavel.problem.shape;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * The fields that make an input large: counts, and lengths that are free. In a shape with neither,
 * such as one number to factorise, they are its integers.
 */
final class SizeFields {
  static final String TURNS = "the number of repeats";

  private final List<ShapeItem> items;

  /** What each is called, by its id. */
  private final Map<Integer, String> names;

  SizeFields(List<ShapeItem> items) {
    this.items = items;
    names = counts(items);
    if (names.isEmpty()) {
      ShapeItem.fields(items)
          .filter(Field::isSingleInteger)
          .forEach(field -> names.put(field.id(), field.name()));
    }
  }

  static String lengthOf(Field field) {
    return "the length of " + field.name();
  }

  /** What each count and each free length is called, by its id. */
  static Map<Integer, String> counts(List<ShapeItem> items) {
    Map<Integer, String> names = new HashMap<>();
    Set<String> rows = ShapeItem.rowCounts(items);
    Set<String> lengths = ShapeItem.lengthCounts(items);
    for (Field field : ShapeItem.fields(items).toList()) {
      if (field.hasOwnLength()) {
        names.put(field.id(), lengthOf(field));
      } else if (field.isSingleInteger()
          && (rows.contains(field.name()) || lengths.contains(field.name()))) {
        names.put(field.id(), field.name());
      }
    }
    ShapeItem.all(ShapeItem.Repeat.class, items)
        .flatMap(repeat -> repeat.ending().stream())
        .forEach(end -> names.put(end.turns().id(), TURNS));
    return names;
  }

  /** None if the input does not fit the shape. */
  Sizes measure(InputScanner input) {
    Map<String, Sizes.Span> spans = new LinkedHashMap<>();
    InputParser parser =
        new InputParser(
            input,
            new InputListener() {
              @Override
              public void value(Field field, Range allowed, long value) {
                if (field.length().isEmpty()) {
                  note(field, value);
                }
              }

              @Override
              public void length(Field field, long length, Map<String, Long> scope) {
                note(field, length);
              }

              private void note(Field field, long size) {
                String name = names.get(field.id());
                if (name != null) {
                  spans.merge(name, new Sizes.Span(size, size), Sizes.Span::plus);
                }
              }
            });
    try {
      parser.parse(items);
      return new Sizes(spans);
    } catch (Violation unfit) {
      return Sizes.NONE;
    }
  }

  List<ShapeItem> atLeast(Sizes floors) {
    return changed(
        (name, bounds) ->
            Optional.ofNullable(floors.spans().get(name))
                .map(seen -> bounds.within(Bounds.between(seen.least(), Long.MAX_VALUE)).low())
                .map(low -> new Bounds(low, bounds.high()))
                .orElse(bounds));
  }

  /** An upper bound that follows from another value stays. */
  List<ShapeItem> reaching(long ceiling) {
    return changed(
        (name, bounds) ->
            bounds.high().isConstant() && bounds.high().value(Map.of()) < ceiling
                ? new Bounds(bounds.low(), Expression.of(ceiling))
                : bounds);
  }

  private List<ShapeItem> changed(BiFunction<String, Bounds, Bounds> change) {
    return ShapeItem.withFields(
        items,
        field -> {
          String name = names.get(field.id());
          return name == null
              ? field
              : field.hasOwnLength()
                  ? field.withLength(change.apply(name, field.length().orElseThrow()))
                  : field.withValues(change.apply(name, field.values()));
        });
  }
}
