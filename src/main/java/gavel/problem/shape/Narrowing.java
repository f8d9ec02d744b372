package gavel.problem.shape;

import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.yaml.Node;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A group's {@code where}: for some fields, tighter bounds or more demands. */
final class Narrowing {
  private final Map<String, Node.Entry> byName = new LinkedHashMap<>();
  private final Set<String> known = new LinkedHashSet<>();

  Narrowing(List<Node.Entry> entries) {
    entries.forEach(entry -> byName.put(entry.key(), entry));
  }

  /**
   * Reads a field both as it is declared and as {@code where} changes it, and keeps to the bounds
   * of both.
   */
  Optional<Field> read(String name, Node declared, Function<Node, Optional<Field>> reader) {
    known.add(name);
    Optional<Field> whole = reader.apply(declared);
    Node.Entry change = byName.get(name);
    if (change == null || whole.isEmpty()) {
      return whole;
    }
    Field wide = whole.get();
    return reader.apply(changed(wide, declared, change.value())).map(field -> within(field, wide));
  }

  private static Field within(Field narrow, Field wide) {
    Field field = narrow;
    if (wide.isNumeric() && wide.notation().equals(narrow.notation())) {
      field = field.withValues(narrow.values().within(wide.values()));
    }
    if (narrow.hasOwnLength() && wide.length().isPresent()) {
      field = field.withLength(narrow.length().orElseThrow().within(wide.length().get()));
    }
    return field;
  }

  /** A bare range is of a number's values, and of a string's length. */
  private static Node changed(Field field, Node declared, Node change) {
    Map<String, Node.Entry> keys = new LinkedHashMap<>();
    String bareKey =
        field.isText()
            ? "text"
            : field.isString() ? "length" : field.isNumeric() ? "values" : "words";
    for (Node node : List.of(declared, change)) {
      if (node instanceof Node.Mapping mapping) {
        mapping.entries().forEach(entry -> keys.put(entry.key(), entry));
      } else {
        keys.put(bareKey, new Node.Entry(node.place(), bareKey, node));
      }
    }
    if (field.notation() instanceof Notation.Real real) {
      keys.putIfAbsent(
          "decimals",
          new Node.Entry(
              change.place(),
              "decimals",
              new Node.Scalar(change.place(), real.fewestDecimals() + ".." + real.mostDecimals())));
    }
    return new Node.Mapping(change.place(), List.copyOf(keys.values()));
  }

  void reportUnused(Diagnostics diagnostics) {
    for (Node.Entry entry : byName.values()) {
      if (!known.contains(entry.key())) {
        String hint = Nearest.hint(entry.key(), known);
        diagnostics.error(
            entry.place(), "'" + entry.key() + "' is no field of the 'input' shape" + hint);
      }
    }
  }
}
