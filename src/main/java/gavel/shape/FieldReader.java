package gavel.shape;

import gavel.core.Diagnostics;
import gavel.core.Place;
import gavel.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads the bounds, alphabets and weights of a shape's fields, and numbers the fields. */
final class FieldReader {
  private final Diagnostics diagnostics;
  private final List<Place> places = new ArrayList<>();

  FieldReader(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  Place placeOf(int field) {
    return places.get(field);
  }

  /** The short form, {@code n: 1..100}. */
  Optional<Field> integer(String name, Node range, List<String> names) {
    return bounds(range, names)
        .map(values -> new Field(id(range), name, values, "", Optional.empty(), new TreeMap<>()));
  }

  /** The long form. A string with no length is one character. */
  Optional<Field> read(
      String name, Node.Mapping keys, Optional<Bounds> length, List<String> names) {
    Optional<Node> values = keys.get("values");
    Optional<Node> alphabet = keys.get("alphabet");
    if (values.isPresent() == alphabet.isPresent()) {
      diagnostics.error(
          keys.place(), "give either 'values', such as 1..100, or 'alphabet', such as a-z");
      return Optional.empty();
    }
    if (values.isPresent()) {
      return bounds(values.get(), names)
          .map(
              range -> new Field(id(keys), name, range, "", length, weights(keys, numbers(range))));
    }
    return alphabet
        .flatMap(this::alphabet)
        .map(
            letters ->
                new Field(
                    id(keys),
                    name,
                    Bounds.between(0, letters.length() - 1L),
                    letters,
                    length.or(() -> Optional.of(Bounds.between(1, 1))),
                    weights(keys, lettersOf(letters))));
  }

  private int id(Node node) {
    places.add(node.place());
    return places.size() - 1;
  }

  /** {@code LOW..HIGH}, or one expression for both. */
  Optional<Bounds> bounds(Node node, List<String> names) {
    if (!(node instanceof Node.Scalar scalar)) {
      diagnostics.error(node.place(), "expected a range such as 1..100");
      return Optional.empty();
    }
    String[] ends = scalar.text().split("\\.\\.", 2);
    try {
      Bounds bounds =
          new Bounds(
              ExpressionParser.parse(ends[0], names),
              ExpressionParser.parse(ends[ends.length - 1], names));
      if (ends.length == 1 && scalar.text().matches("\\d+ *- *\\d+")) {
        throw new Violation("write a range as " + scalar.text().replaceAll(" *- *", ".."));
      }
      if (bounds.names().findAny().isEmpty() && bounds.in(Map.of()).isEmpty()) {
        throw new Violation("the lower bound is above the upper");
      }
      return Optional.of(bounds);
    } catch (Violation fault) {
      diagnostics.error(node.place(), "in '" + scalar.text() + "': " + fault.reason());
      return Optional.empty();
    }
  }

  /** Characters and ranges, as in {@code a-z0-9_}. A dash at either end stands for itself. */
  private Optional<String> alphabet(Node node) {
    return node.as(
        FieldReader::expand,
        "characters and rising ranges with no blanks, such as a-z or \".#\"",
        diagnostics);
  }

  private static Optional<String> expand(String typed) {
    StringBuilder letters = new StringBuilder();
    int next = 0;
    while (next < typed.length()) {
      boolean range = next + 2 < typed.length() && typed.charAt(next + 1) == '-';
      char first = typed.charAt(next);
      char last = range ? typed.charAt(next + 2) : first;
      if (last < first) {
        return Optional.empty();
      }
      IntStream.rangeClosed(first, last).forEach(letter -> letters.append((char) letter));
      next += range ? 3 : 1;
    }
    int[] distinct = letters.chars().distinct().toArray();
    boolean printable =
        IntStream.of(distinct).allMatch(c -> c > ' ' && !Character.isSurrogate((char) c));
    return printable && distinct.length > 0
        ? Optional.of(new String(distinct, 0, distinct.length))
        : Optional.empty();
  }

  private SortedMap<Long, Long> weights(
      Node.Mapping keys, Function<String, Optional<Long>> valueOf) {
    SortedMap<Long, Long> weights = new TreeMap<>();
    List<Node.Entry> entries =
        keys.get("weights")
            .flatMap(node -> node.asMapping(diagnostics))
            .map(Node.Mapping::entries)
            .orElse(List.of());
    for (Node.Entry entry : entries) {
      Optional<Long> value = valueOf.apply(entry.key());
      Optional<Long> weight = entry.value().asLong(diagnostics);
      if (value.isEmpty()) {
        diagnostics.error(entry.place(), "'" + entry.key() + "' has a weight, but cannot occur");
      } else if (weight.isPresent() && weight.get() < 1) {
        diagnostics.error(entry.place(), "a weight must be 1 or more; other values weigh 1");
      } else {
        weight.ifPresent(amount -> weights.put(value.get(), amount));
      }
    }
    return weights;
  }

  private static Function<String, Optional<Long>> numbers(Bounds range) {
    boolean fixed = range.names().findAny().isEmpty();
    return text -> {
      try {
        return Optional.of(ExpressionParser.parse(text, List.of()).value(Map.of()))
            .filter(value -> !fixed || range.in(Map.of()).contains(value));
      } catch (Violation notANumber) {
        return Optional.empty();
      }
    };
  }

  private static Function<String, Optional<Long>> lettersOf(String alphabet) {
    return text ->
        Optional.of((long) alphabet.indexOf(text)).filter(at -> at >= 0 && text.length() == 1);
  }
}
