package gavel.problem.shape;

import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a shape's fields, and numbers them. */
final class FieldReader {
  static final List<String> CELL_KEYS =
      List.of("values", "decimals", "alphabet", "words", "weights", "distinct", "order", "count");
  private static final List<String> KEYS =
      Stream.concat(CELL_KEYS.stream(), Stream.of("length", "permutation", "text", "spaces"))
          .toList();

  private final Diagnostics diagnostics;
  private final BoundsReader ranges;
  private final NotationReader notations;
  private final List<Place> places = new ArrayList<>();

  /** A notation, and the bounds of the longs that stand for its values. */
  private record Values(Notation notation, Bounds bounds) {}

  FieldReader(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    ranges = new BoundsReader(diagnostics);
    notations = new NotationReader(diagnostics);
  }

  Place placeOf(int field) {
    return places.get(field);
  }

  /**
   * Makes a field that is not written in the input, such as the number of its lines. No bound can
   * refer to it.
   */
  Field unwritten(Node node, Bounds values) {
    int id = id(node);
    return Field.integer(id, "#" + id, values);
  }

  /**
   * Reads one field of a line: {@code n: 1..100}, {@code op: [push, pop]}, or a mapping of keys.
   */
  Optional<Field> read(String name, Node node, List<String> names) {
    if (!(node instanceof Node.Mapping keys)) {
      Optional<Values> values =
          node instanceof Node.Sequence
              ? notations.keywords(node).map(FieldReader::allOf)
              : numbers(node, Optional.empty(), names);
      return values.map(found -> Field.single(id(node), name, found.bounds(), found.notation()));
    }
    keys.allowOnly(KEYS, diagnostics);
    if (keys.get("permutation").isPresent()) {
      keys.allowOnly(List.of("permutation"), diagnostics);
      return ranges
          .bounds(keys.get("permutation").get(), names)
          .map(given -> permutation(name, keys, given));
    }
    if (keys.get("text").isPresent()) {
      keys.allowOnly(List.of("text", "alphabet", "spaces", "weights"), diagnostics);
      Optional<Bounds> length = ranges.bounds(keys.get("text").get(), names);
      return notations
          .text(keys)
          .filter(any -> length.isPresent())
          .map(text -> field(name, keys, allOf(text), length, false, names));
    }
    keys.get("spaces")
        .ifPresent(spaces -> diagnostics.error(spaces.place(), "'spaces' goes with 'text'"));
    return read(
        name,
        keys,
        keys.get("length").flatMap(length -> ranges.bounds(length, names)),
        keys.get("length").isEmpty(),
        names);
  }

  /** A string with no length is one character. */
  Optional<Field> read(
      String name,
      Node.Mapping keys,
      Optional<Bounds> length,
      boolean acrossTurns,
      List<String> names) {
    if (Stream.of("values", "alphabet", "words").filter(key -> keys.get(key).isPresent()).count()
        != 1) {
      diagnostics.error(
          keys.place(),
          "give either 'values', such as 1..100, or 'alphabet', such as a-z, or 'words'");
      return Optional.empty();
    }
    if (keys.get("values").isPresent()) {
      return numbers(keys.get("values").get(), keys.get("decimals"), names)
          .map(values -> field(name, keys, values, length, acrossTurns, names));
    }
    keys.get("decimals")
        .ifPresent(
            decimals -> diagnostics.error(decimals.place(), "'decimals' goes with 'values'"));
    if (keys.get("words").isPresent()) {
      return notations
          .words(keys.get("words").get())
          .map(words -> field(name, keys, allOf(words), length, acrossTurns, names));
    }
    Optional<Bounds> orOne = length.or(() -> Optional.of(Bounds.between(1, 1)));
    return keys.get("alphabet")
        .flatMap(notations::letters)
        .map(letters -> field(name, keys, allOf(letters), orOne, acrossTurns, names));
  }

  /** A permutation of 1 to n, or of a range. */
  private Field permutation(String name, Node.Mapping keys, Bounds given) {
    Bounds values = given.isExact() ? new Bounds(Expression.of(1), given.high()) : given;
    Expression length = given.high();
    if (!given.isExact()) {
      String text = "(" + given.high().text() + ")-(" + given.low().text() + ")";
      length = length.combined(text, Expression.Operator.SUBTRACT, given.low()).plus(1);
    }
    Demands distinct = new Demands(true, Order.ANY, new TreeMap<>(), false);
    Optional<Bounds> exact = Optional.of(new Bounds(length, length));
    return new Field(
        id(keys), name, values, new Notation.Whole(), exact, new TreeMap<>(), distinct);
  }

  private Optional<Values> numbers(Node range, Optional<Node> decimals, List<String> names) {
    return notations
        .numbers(range, decimals)
        .flatMap(
            notation ->
                ranges
                    .bounds(
                        range,
                        names,
                        notation instanceof Notation.Real real ? real.mostDecimals() : 0)
                    .map(bounds -> new Values(notation, bounds)));
  }

  private static Values allOf(Notation listed) {
    return new Values(
        listed,
        Bounds.between(
            0,
            (listed instanceof Notation.Letters letters
                    ? letters.alphabet().length()
                    : ((Notation.Keywords) listed).words().size())
                - 1L));
  }

  private Field field(
      String name,
      Node.Mapping keys,
      Values values,
      Optional<Bounds> length,
      boolean acrossTurns,
      List<String> names) {
    boolean distinct = keys.flag("distinct", false, diagnostics);
    Order order =
        keys.get("order")
            .flatMap(
                node ->
                    node.as(
                        Order::parse,
                        "increasing, non-decreasing, decreasing or non-increasing",
                        diagnostics))
            .orElse(Order.ANY);
    SortedMap<Long, Bounds> counts =
        byValue(keys, "count", "a count", values, node -> ranges.bounds(node, names));
    Demands demands = new Demands(distinct, order, counts, acrossTurns);
    return new Field(
        id(keys),
        name,
        values.bounds(),
        values.notation(),
        length,
        byValue(keys, "weights", "a weight", values, this::weight),
        demands.any() ? demands : Demands.NONE);
  }

  private Optional<Long> weight(Node node) {
    Optional<Long> weight = node.asLong(diagnostics);
    if (weight.filter(amount -> amount < 1).isPresent()) {
      diagnostics.error(node.place(), "a weight must be 1 or more; other values weigh 1");
    }
    return weight;
  }

  private <T> SortedMap<Long, T> byValue(
      Node.Mapping keys,
      String key,
      String what,
      Values values,
      Function<Node, Optional<T>> reader) {
    SortedMap<Long, T> found = new TreeMap<>();
    for (Node.Entry entry : keys.entriesOf(key, diagnostics)) {
      OptionalLong value = valueOf(entry.key(), values.notation());
      if (value.isEmpty()
          || (values.bounds().isConstant()
              && !values.bounds().in(Map.of()).contains(value.getAsLong()))) {
        diagnostics.error(
            entry.place(), "'" + entry.key() + "' has " + what + ", but cannot occur");
      } else {
        reader.apply(entry.value()).ifPresent(read -> found.put(value.getAsLong(), read));
      }
    }
    return found;
  }

  private static OptionalLong valueOf(String typed, Notation notation) {
    try {
      return notation instanceof Notation.Whole
          ? OptionalLong.of(ExpressionParser.parse(typed, List.of()).value(Map.of()))
          : notation.read(typed);
    } catch (Violation notANumber) {
      return OptionalLong.empty();
    }
  }

  private int id(Node node) {
    places.add(node.place());
    return places.size() - 1;
  }
}
