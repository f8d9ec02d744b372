package gavel.problem.shape;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One entry of a shape. A grid is a repeated line that holds one list or string. */
sealed interface ShapeItem {
  /** The entries that it holds. */
  List<ShapeItem> nested();

  /** The lists of entries that it holds. A name is known to the end of its list. */
  default Stream<List<ShapeItem>> blocks() {
    return Stream.of(nested());
  }

  /** With each field replaced, in the entries that it holds too. */
  ShapeItem with(UnaryOperator<Field> change);

  record Line(List<Field> fields) implements ShapeItem {
    @Override
    public Line with(UnaryOperator<Field> change) {
      return new Line(fields.stream().map(change).toList());
    }

    @Override
    public List<ShapeItem> nested() {
      return List.of();
    }
  }

  /**
   * Items that come several times.
   *
   * @param ending present if the input does not state the number of turns
   * @param distinct the names of fields that are not all the same in any two turns
   */
  record Repeat(
      Expression times,
      List<ShapeItem> nested,
      Optional<OpenEnd> ending,
      List<Sum> sums,
      List<String> distinct)
      implements ShapeItem {
    /** How often it may come. */
    Bounds turns() {
      return ending.map(end -> end.turns().values()).orElse(new Bounds(times, times));
    }

    /** The line that follows the last turn, if there is one. */
    Optional<String> sentinel() {
      return ending.flatMap(OpenEnd::sentinel);
    }

    @Override
    public Repeat with(UnaryOperator<Field> change) {
      return new Repeat(
          times,
          withFields(nested, change),
          ending.map(end -> new OpenEnd(change.apply(end.turns()), end.sentinel())),
          sums,
          distinct);
    }
  }

  /**
   * How a repeat ends that has no count.
   *
   * @param turns stands for their number, and is never written
   * @param sentinel the line after the last turn; with none, the input ends there
   */
  record OpenEnd(Field turns, Optional<String> sentinel) {}

  /** A bound on what all turns add up to. The name of a list or a string stands for its length. */
  record Sum(Expression each, Expression most) {}

  /**
   * Each alternative starts with a line. {@code chosen} stands for its position, and is never
   * written.
   */
  record Alternatives(Field chosen, List<List<ShapeItem>> all) implements ShapeItem {
    @Override
    public List<ShapeItem> nested() {
      return all.stream().flatMap(List::stream).toList();
    }

    @Override
    public Stream<List<ShapeItem>> blocks() {
      return all.stream();
    }

    @Override
    public Alternatives with(UnaryOperator<Field> change) {
      return new Alternatives(chosen, all.stream().map(one -> withFields(one, change)).toList());
    }

    static Field firstField(List<ShapeItem> alternative) {
      return ((Line) alternative.get(0)).fields().get(0);
    }
  }

  /**
   * The edges of a graph or a tree.
   *
   * @param ends stands for the ends of all the edges, counted from 0
   * @param rest what follows the ends on each line
   */
  record Edges(
      Expression vertices, Expression count, GraphKind kind, GraphForm form, Field ends, Line rest)
      implements ShapeItem {
    @Override
    public List<ShapeItem> nested() {
      return List.of(rest);
    }

    @Override
    public Edges with(UnaryOperator<Field> change) {
      return new Edges(vertices, count, kind, form, ends, rest.with(change));
    }
  }

  static List<ShapeItem> withFields(List<ShapeItem> items, UnaryOperator<Field> change) {
    return items.stream().map(item -> item.with(change)).toList();
  }

  /** These items and all that are nested in them, in the order of the input. */
  static Stream<ShapeItem> flatten(List<ShapeItem> items) {
    return items.stream().flatMap(item -> Stream.concat(Stream.of(item), flatten(item.nested())));
  }

  static <T extends ShapeItem> Stream<T> all(Class<T> kind, List<ShapeItem> items) {
    return flatten(items).filter(kind::isInstance).map(kind::cast);
  }

  static Stream<Field> fields(List<ShapeItem> items) {
    return all(Line.class, items).flatMap(line -> line.fields().stream());
  }

  /** The fields of these items' own lines, and none that are nested deeper. */
  static Stream<Field> ownFields(List<ShapeItem> items) {
    return items.stream()
        .flatMap(item -> item instanceof Line line ? line.fields().stream() : Stream.empty());
  }

  /** The fields of one turn whose {@link Demands} apply across all turns. */
  static List<Field> spanning(List<ShapeItem> turn) {
    return turn.stream()
        .flatMap(
            item ->
                item instanceof Line line
                    ? line.fields().stream()
                    : item instanceof Alternatives
                        ? spanning(item.nested()).stream()
                        : Stream.empty())
        .filter(field -> field.demands().acrossTurns())
        .toList();
  }

  /** The names that say how often some line is repeated. */
  static Set<String> rowCounts(List<ShapeItem> items) {
    return Stream.concat(
            all(Repeat.class, items).map(Repeat::times), all(Edges.class, items).map(Edges::count))
        .flatMap(Expression::names)
        .collect(Collectors.toSet());
  }

  /** The names that say how long a list or a string is, or how many vertices there are. */
  static Set<String> lengthCounts(List<ShapeItem> items) {
    return Stream.concat(
            fields(items).flatMap(field -> field.length().stream()).flatMap(Bounds::names),
            all(Edges.class, items).flatMap(edges -> edges.vertices().names()))
        .collect(Collectors.toSet());
  }

  /** The {@link #lengthCounts}, and the names that bound a field's values. */
  static Set<String> columnCounts(List<ShapeItem> items) {
    return Stream.concat(
            lengthCounts(items).stream(),
            fields(items).flatMap(field -> field.values().high().names()))
        .collect(Collectors.toSet());
  }
}
