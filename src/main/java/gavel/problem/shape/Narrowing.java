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
import java.util.stream.Stream;

/** A group's {@code where}: for some fields, tighter bounds or more demands. */
final class Narrowing {
  private final Map<String, Node.Entry> byName = new LinkedHashMap<>();
  private final Set<String> known = new LinkedHashSet<>();

  Narrowing(List<Node.Entry> entries) {
    entries.forEach(entry -> byName.put(entry.key(), entry));
  }

  /**
   * Reads a field as it is declared and as {@code where} has it, and keeps to the bounds of both.
   */
  Optional<Field> read(String name, Node declared, Function<Node, Optional<Field>> reader) {
    known.add(name);
    Optional<Field> whole = reader.apply(declared);
    Node.Entry change = byName.get(name);
    return change == null
        ? whole
        : whole.flatMap(
            wide ->
                reader
                    .apply(changed(wide, declared, change.value()))
                    .map(
                        narrow ->
                            new Field(
                                narrow.id(),
                                name,
                                wide.isNumeric() && wide.notation().equals(narrow.notation())
                                    ? narrow.values().within(wide.values())
                                    : narrow.values(),
                                narrow.notation(),
                                narrow
                                    .length()
                                    .map(
                                        length ->
                                            wide.length()
                                                .filter(any -> !length.isExact())
                                                .map(length::within)
                                                .orElse(length)),
                                narrow.weights(),
                                narrow.demands())));
  }

  /** A bare range is of a number's values, and of a string's length. */
  private static Node changed(Field field, Node declared, Node change) {
    Map<String, Node.Entry> keys = new LinkedHashMap<>();
    Stream.of(declared, change)
        .flatMap(
            node ->
                node instanceof Node.Mapping mapping
                    ? mapping.entries().stream()
                    : Stream.of(
                        new Node.Entry(
                            node.place(),
                            field.isText()
                                ? "text"
                                : field.isString()
                                    ? "length"
                                    : field.isNumeric() ? "values" : "words",
                            node)))
        .forEach(entry -> keys.put(entry.key(), entry));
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
    byName.values().stream()
        .filter(entry -> !known.contains(entry.key()))
        .forEach(
            entry ->
                diagnostics.error(
                    entry.place(),
                    "'"
                        + entry.key()
                        + "' is no field of the 'input' shape"
                        + Nearest.hint(entry.key(), known)));
  }
}
