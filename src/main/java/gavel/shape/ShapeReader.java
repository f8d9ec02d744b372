package gavel.shape;

import gavel.core.Diagnostic;
import gavel.core.Diagnostics;
import gavel.core.Place;
import gavel.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the value of a descriptor's {@code input:} into a {@link Shape}. */
public final class ShapeReader {
  private static final List<String> KINDS = List.of("line", "grid", "repeat");
  private static final List<String> FIELD_KEYS = List.of("values", "alphabet", "length", "weights");
  private static final List<String> GRID_KEYS =
      List.of("rows", "columns", "values", "alphabet", "weights");

  private final Diagnostics diagnostics = new Diagnostics();
  private final FieldReader fields = new FieldReader(diagnostics);

  private ShapeReader() {}

  /** Nothing if the declaration has faults, all of which go to {@code diagnostics}. */
  public static Optional<Shape> read(Node node, Diagnostics diagnostics) {
    ShapeReader reader = new ShapeReader();
    List<ShapeItem> items = reader.items(node, List.of());
    if (reader.diagnostics.errors().isEmpty()) {
      reader.checkPossible(items, node.place());
    }
    List<Diagnostic> faults = reader.diagnostics.errors();
    faults.forEach(fault -> diagnostics.error(fault.place(), fault.message()));
    return faults.isEmpty() ? Optional.of(new Shape(items)) : Optional.empty();
  }

  private void checkPossible(List<ShapeItem> items, Place whole) {
    try {
      new InputGenerator(items, 0).probe();
    } catch (InputGenerator.DeadEnd e) {
      Place place = e.field.isPresent() ? fields.placeOf(e.field.getAsInt()) : whole;
      diagnostics.error(place, "no input fits this shape: " + e.getMessage());
    }
  }

  /** Names declared here can be used to the end of this list, and in the lists inside it. */
  private List<ShapeItem> items(Node node, List<String> outerNames) {
    if (!(node instanceof Node.Sequence list) || list.items().isEmpty()) {
      diagnostics.error(node.place(), "expected a list of lines, such as - line: {n: 1..100}");
      return List.of();
    }
    List<String> names = new ArrayList<>(outerNames);
    List<ShapeItem> items = new ArrayList<>();
    for (Node entry : list.items()) {
      entry.asMapping(diagnostics).flatMap(item -> item(item, names)).ifPresent(items::add);
    }
    return items;
  }

  private Optional<ShapeItem> item(Node.Mapping item, List<String> names) {
    if (item.entries().size() != 1) {
      diagnostics.error(item.place(), "each entry must be one of line, grid and repeat");
      return Optional.empty();
    }
    Node.Entry only = item.allowOnly(KINDS, diagnostics).entries().get(0);
    if (!KINDS.contains(only.key())) {
      return Optional.empty();
    }
    return only.value()
        .asMapping(diagnostics)
        .flatMap(
            body ->
                switch (only.key()) {
                  case "line" -> Optional.of(line(body, names));
                  case "grid" -> grid(body, names);
                  default -> repeat(body, names);
                });
  }

  private ShapeItem line(Node.Mapping line, List<String> names) {
    List<Field> found = new ArrayList<>();
    for (int i = 0; i < line.entries().size(); i++) {
      Node.Entry entry = line.entries().get(i);
      if (!ExpressionParser.NAME.matcher(entry.key()).matches()) {
        diagnostics.error(entry.place(), "'" + entry.key() + "' is not a name such as n or max_a");
        continue;
      }
      if (names.contains(entry.key())) {
        diagnostics.error(entry.place(), "the name '" + entry.key() + "' is already taken");
      }
      Optional<Field> field = field(entry, names);
      field.ifPresent(found::add);
      if (i < line.entries().size() - 1 && field.filter(ShapeReader::isOpenEnded).isPresent()) {
        diagnostics.error(entry.place(), "a list whose length is a range must end its line");
      }
      // A faulty field keeps its name, so that its users are not reported as well.
      if (field.map(Field::isSingleInteger).orElse(true)) {
        names.add(entry.key());
      }
    }
    return new ShapeItem.Line(found);
  }

  private static boolean isOpenEnded(Field field) {
    return !field.isString() && field.length().filter(length -> !length.isExact()).isPresent();
  }

  private Optional<Field> field(Node.Entry entry, List<String> names) {
    if (!(entry.value() instanceof Node.Mapping keys)) {
      return fields.integer(entry.key(), entry.value(), names);
    }
    keys.allowOnly(FIELD_KEYS, diagnostics);
    Optional<Bounds> length = keys.get("length").flatMap(node -> fields.bounds(node, names));
    return fields.read(entry.key(), keys, length, names);
  }

  private Optional<ShapeItem> grid(Node.Mapping grid, List<String> names) {
    grid.allowOnly(GRID_KEYS, diagnostics);
    Optional<Expression> rows = count(grid, "rows", names);
    Optional<Bounds> columns = count(grid, "columns", names).map(n -> new Bounds(n, n));
    Optional<ShapeItem> row =
        fields
            .read("the row", grid, columns, names)
            .map(cells -> new ShapeItem.Line(List.of(cells)));
    return rows.flatMap(times -> row.map(line -> new ShapeItem.Repeat(times, List.of(line))));
  }

  private Optional<ShapeItem> repeat(Node.Mapping repeat, List<String> names) {
    repeat.allowOnly(List.of("times", "lines"), diagnostics);
    Optional<Expression> times = count(repeat, "times", names);
    Optional<List<ShapeItem>> lines =
        repeat.require("lines", diagnostics).map(n -> items(n, names));
    return times.flatMap(count -> lines.map(items -> new ShapeItem.Repeat(count, items)));
  }

  private Optional<Expression> count(Node.Mapping keys, String key, List<String> names) {
    Optional<Bounds> count = keys.require(key, diagnostics).flatMap(n -> fields.bounds(n, names));
    if (count.isPresent() && !count.get().isExact()) {
      diagnostics.error(
          keys.get(key).orElseThrow().place(),
          "'" + key + "' must be one number, or follow from earlier ones, and cannot be a range");
    }
    return count.map(Bounds::low);
  }
}
