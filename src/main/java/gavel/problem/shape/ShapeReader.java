package gavel.problem.shape;

import gavel.base.BadInputException;
import gavel.base.Diagnostic;
import gavel.base.Diagnostics;
import gavel.base.Nearest;
import gavel.base.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns the value of a descriptor's {@code input:} into a {@link Shape}. */
public final class ShapeReader {
  private static final List<String> KINDS =
      List.of("line", "grid", "repeat", "one-of", "tree", "graph");
  private static final List<String> GRID_KEYS =
      Stream.concat(Stream.of("rows", "columns"), FieldReader.CELL_KEYS.stream()).toList();
  private static final List<String> REPEAT_KEYS =
      List.of("times", "until", "sum", "distinct", "lines");

  private final Diagnostics diagnostics = new Diagnostics();
  private final FieldReader fields = new FieldReader(diagnostics);
  private final BoundsReader ranges = new BoundsReader(diagnostics);

  private final GraphReader graphs = new GraphReader(fields, diagnostics);
  private final Narrowing narrowing;

  private ShapeReader(List<Node.Entry> where) {
    narrowing = new Narrowing(where);
  }

  /** Nothing if the declaration has faults, all of which go to {@code diagnostics}. */
  public static Optional<Shape> read(Node node, Diagnostics diagnostics) {
    return new ShapeReader(List.of())
        .shape(node, fault -> diagnostics.error(fault.place(), fault.message()));
  }

  /**
   * A sound declaration, as a group's {@code where} narrows it. Any fault is then that of {@code
   * where}.
   */
  public static Optional<Shape> narrowed(Node node, Node.Mapping where, Diagnostics diagnostics) {
    return new ShapeReader(where.entries())
        .shape(node, fault -> diagnostics.error(where.place(), "in 'where': " + fault.message()));
  }

  private Optional<Shape> shape(Node node, Consumer<Diagnostic> faults) {
    List<ShapeItem> items = items(node, List.of());
    narrowing.reportUnused(diagnostics);
    if (diagnostics.errors().isEmpty()) {
      new ShapeChecks(fields, diagnostics).check(items, node.place());
    }
    diagnostics.errors().forEach(faults);
    return diagnostics.errors().isEmpty() ? Optional.of(new Shape(items)) : Optional.empty();
  }

  /**
   * Reads a whole document, in which the list of entries stands alone or under {@code input:}.
   *
   * @throws BadInputException if it has faults
   */
  public static Shape readDocument(Node root, Diagnostics diagnostics) {
    Optional<Shape> shape =
        (root instanceof Node.Mapping keys ? keys.require("input", diagnostics) : Optional.of(root))
            .flatMap(node -> read(node, diagnostics));
    diagnostics.throwIfErrors();
    return shape.orElseThrow();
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
      diagnostics.error(item.place(), "each entry must be one of " + String.join(", ", KINDS));
      return Optional.empty();
    }
    Node.Entry only = item.allowOnly(KINDS, diagnostics).entries().get(0);
    if (!KINDS.contains(only.key())) {
      return Optional.empty();
    }
    if (only.key().equals("one-of")) {
      return Optional.of(alternatives(only.value(), names));
    }
    return only.value()
        .asMapping(diagnostics)
        .flatMap(
            body ->
                switch (only.key()) {
                  case "line" -> Optional.of(line(body, names));
                  case "grid" -> grid(body, names);
                  case "tree" -> graphs.tree(body, names, restOfEdge(body, names));
                  case "graph" -> graphs.graph(body, names, restOfEdge(body, names));
                  default -> repeat(body, names);
                });
  }

  private ShapeItem.Line line(Node.Mapping line, List<String> names) {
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
      Optional<Field> field =
          narrowing.read(
              entry.key(), entry.value(), declared -> fields.read(entry.key(), declared, names));
      field.ifPresent(found::add);
      if (i < line.entries().size() - 1
          && field
              .filter(open -> open.isText() || (!open.isString() && open.hasOwnLength()))
              .isPresent()) {
        diagnostics.error(
            entry.place(), "a text, or a list whose length is a range, must end its line");
      }
      // A faulty field keeps its name, so that its users are not reported as well.
      if (field.map(Field::isSingleInteger).orElse(true)) {
        names.add(entry.key());
      }
    }
    return new ShapeItem.Line(found);
  }

  private ShapeItem.Line restOfEdge(Node.Mapping graph, List<String> names) {
    return graph
        .get("with")
        .flatMap(node -> node.asMapping(diagnostics))
        .map(keys -> line(keys, new ArrayList<>(names)))
        .orElse(new ShapeItem.Line(List.of()));
  }

  private Optional<ShapeItem> grid(Node.Mapping grid, List<String> names) {
    grid.allowOnly(GRID_KEYS, diagnostics);
    Optional<Expression> rows = ranges.count(grid, "rows", names);
    Optional<Bounds> columns =
        ranges.count(grid, "columns", names).map(count -> new Bounds(count, count));
    Optional<ShapeItem> row =
        fields
            .read("the row", grid, columns, true, names)
            .map(cells -> new ShapeItem.Line(List.of(cells)));
    return rows.flatMap(
        times ->
            row.map(
                line ->
                    new ShapeItem.Repeat(
                        times, List.of(line), Optional.empty(), List.of(), List.of())));
  }

  private Optional<ShapeItem> repeat(Node.Mapping repeat, List<String> names) {
    repeat.allowOnly(REPEAT_KEYS, diagnostics);
    Optional<String> sentinel =
        repeat
            .get("until")
            .flatMap(
                node ->
                    node.as(
                        typed ->
                            Optional.of(typed)
                                .filter(
                                    line ->
                                        line.matches(".+")
                                            && line.length() < InputScanner.LONGEST_WORD),
                        "the line that comes after the last turn, such as \"0 0\"",
                        diagnostics));
    Optional<Bounds> times =
        repeat.get("until").isPresent() && repeat.get("times").isEmpty()
            ? Optional.of(Bounds.between(0, Long.MAX_VALUE))
            : repeat.require("times", diagnostics).flatMap(node -> ranges.bounds(node, names));
    Optional<ShapeItem.OpenEnd> ending =
        times
            .filter(bounds -> sentinel.isPresent() || !bounds.isExact())
            .map(bounds -> new ShapeItem.OpenEnd(fields.unwritten(repeat, bounds), sentinel));
    Optional<List<ShapeItem>> lines =
        repeat.require("lines", diagnostics).map(node -> items(node, names));
    if (times.isEmpty() || lines.isEmpty()) {
      return Optional.empty();
    }
    List<Field> own = ShapeItem.ownFields(lines.get()).toList();
    return Optional.of(
        new ShapeItem.Repeat(
            ending.map(end -> Expression.named(end.turns().name())).orElse(times.get().low()),
            lines.get(),
            ending,
            sums(repeat, own, names),
            distinct(repeat, own)));
  }

  private List<ShapeItem.Sum> sums(Node.Mapping repeat, List<Field> own, List<String> names) {
    List<String> known =
        Stream.concat(
                names.stream(),
                own.stream()
                    .filter(field -> field.isSingleInteger() || field.length().isPresent())
                    .map(Field::name))
            .toList();
    List<ShapeItem.Sum> sums = new ArrayList<>();
    for (Node.Entry sum : repeat.entriesOf("sum", diagnostics)) {
      Optional<Expression> each =
          ranges.exact(new Node.Scalar(sum.place(), sum.key()), "what is summed", known);
      each.flatMap(any -> ranges.exact(sum.value(), "the most that a sum may be", names))
          .ifPresent(most -> sums.add(new ShapeItem.Sum(each.get(), most)));
    }
    return sums;
  }

  private List<String> distinct(Node.Mapping repeat, List<Field> own) {
    List<String> known = own.stream().map(Field::name).toList();
    List<String> wanted =
        repeat.get("distinct").map(node -> node.asTexts(diagnostics)).orElse(List.of());
    if (wanted.equals(List.of("true"))) {
      return known;
    }
    wanted.stream()
        .filter(name -> !known.contains(name))
        .forEach(
            name ->
                diagnostics.error(
                    repeat.get("distinct").orElseThrow().place(),
                    "'"
                        + name
                        + "' is no field of this repeat's lines"
                        + Nearest.hint(name, known)));
    return wanted;
  }

  /** Each is an entry, or a list of them. */
  private ShapeItem alternatives(Node list, List<String> names) {
    List<Node> nodes = list.asList(diagnostics);
    Field chosen = fields.unwritten(list, Bounds.between(0, nodes.size() - 1L));
    List<List<ShapeItem>> all =
        nodes.stream()
            .map(
                node ->
                    items(
                        node instanceof Node.Sequence
                            ? node
                            : new Node.Sequence(node.place(), List.of(node)),
                        names))
            .toList();
    if (diagnostics.errors().isEmpty()
        && (all.isEmpty()
            || !all.stream()
                .allMatch(
                    one ->
                        one.get(0) instanceof ShapeItem.Line first && !first.fields().isEmpty()))) {
      diagnostics.error(
          list.place(),
          "each alternative must start with a line, whose first field tells it from the others");
    }
    return new ShapeItem.Alternatives(chosen, all);
  }
}
