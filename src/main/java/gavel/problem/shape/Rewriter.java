package gavel.problem.shape;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Prints an input after an edit, cutting and clamping whatever depends on the edited values. The
 * result may still break a demand.
 *
 * <p>A count comes before what it counts, and a value's new rank depends on those after it. So
 * where there are graphs or distinct values, a first pass finds out what the second prints.
 */
final class Rewriter {
  private final List<Occurrence> input;
  private final Edit edit;
  private final Map<String, Long> before = new HashMap<>();
  private final Map<String, Long> after = new HashMap<>();
  private final Map<String, Occurrence> declared = new HashMap<>();
  private final StringBuilder out = new StringBuilder();
  private final Map<Occurrence, GraphCutter.Left> graphs = new HashMap<>();
  private final Map<Occurrence, long[]> edgeCounts = new HashMap<>();

  /** The values that are left in each collection of distinct values whose range has shrunk. */
  private final Map<DemandCheck, LongStream.Builder> survivors = new HashMap<>();

  private final Map<DemandCheck, long[]> ranked = new HashMap<>();
  private int next;

  /** The edit would need new values, or leave a field with no legal one. */
  private boolean failed;

  Rewriter(List<Occurrence> input, Edit edit) {
    this.input = input;
    this.edit = edit;
  }

  Optional<String> rewrite(List<ShapeItem> items) {
    write(items, true);
    if (!edgeCounts.isEmpty() || !survivors.isEmpty()) {
      survivors.forEach(
          (collection, values) -> ranked.put(collection, values.build().sorted().toArray()));
      out.setLength(0);
      next = 0;
      failed = false;
      write(items, true);
    }
    return failed ? Optional.empty() : Optional.of(out.toString());
  }

  /** Items that are not {@code kept} are skipped without being printed. */
  private void write(List<ShapeItem> items, boolean kept) {
    for (ShapeItem item : items) {
      if (item instanceof ShapeItem.Line line) {
        write(line, out.length(), kept);
        out.append(kept ? "\n" : "");
      } else if (item instanceof ShapeItem.Repeat repeat) {
        write(repeat, kept);
      } else if (item instanceof ShapeItem.Alternatives alternatives) {
        write(alternatives.all().get((int) input.get(next++).values[0]), kept);
      } else {
        write((ShapeItem.Edges) item, kept);
      }
    }
  }

  private void write(ShapeItem.Repeat repeat, boolean kept) {
    if (repeat.ending().isPresent()) {
      take(kept);
    }
    long had = repeat.times().value(before);
    long left = kept ? repeat.times().value(after) : 0;
    failed |= left < 0 || left > had;
    Cut cut = Cut.of(edit.row(), had, left);
    for (long turn = 0; turn < had; turn++) {
      write(repeat.nested(), kept && !cut.holds(turn));
    }
    repeat.sentinel().filter(line -> kept).ifPresent(line -> out.append(line).append('\n'));
  }

  private void write(ShapeItem.Edges edges, boolean kept) {
    Occurrence ends = input.get(next);
    int first = next + 1;
    int each = edges.rest().fields().size();
    if (kept) {
      GraphCutter.Left left = graphs.computeIfAbsent(ends, any -> cut(edges, ends));
      if (left.graph().size() != edges.count().value(after)) {
        failed = true;
        edges
            .count()
            .plainName()
            .map(declared::get)
            .ifPresent(count -> edgeCounts.put(count, new long[] {left.graph().size()}));
      }
      boolean printed =
          edges
              .form()
              .print(
                  left.graph(),
                  out,
                  (edge, start) -> {
                    next = first + left.sources().get(edge) * each;
                    write(edges.rest(), start, true);
                  });
      failed |= !printed;
    }
    next = first + ends.values.length / 2 * each;
  }

  private GraphCutter.Left cut(ShapeItem.Edges edges, Occurrence ends) {
    EdgeList graph = new EdgeList(edit.change().apply(ends));
    GraphCutter cutter = new GraphCutter(graph, edges.kind());
    Cut vertices =
        Cut.of(edit.column(), edges.vertices().value(before), edges.vertices().value(after));
    return vertices.length() > 0
        ? cutter.withoutVertices(vertices, edit.rewired())
        : cutter.withoutEdges(Cut.of(edit.row(), graph.size(), edges.count().value(after)));
  }

  private void write(ShapeItem.Line line, int lineStart, boolean kept) {
    for (Field field : line.fields()) {
      long[] values = take(kept);
      for (int i = 0; i < values.length; i++) {
        field.print(out, lineStart, i, values[i]);
      }
    }
  }

  /** Moves past one occurrence, and returns its new values. */
  private long[] take(boolean kept) {
    Occurrence old = input.get(next++);
    long[] values = kept ? edited(old) : new long[0];
    if (old.field.isSingleInteger()) {
      before.put(old.field.name(), old.values[0]);
      if (kept) {
        after.put(old.field.name(), values.length == 0 ? old.values[0] : values[0]);
        declared.put(old.field.name(), old);
      }
    }
    return values;
  }

  private long[] edited(Occurrence old) {
    long[] values = edgeCounts.containsKey(old) ? edgeCounts.get(old) : edit.change().apply(old);
    Range range = old.field.values().in(after);
    Range lengths = old.field.length().map(length -> length.in(after)).orElse(new Range(1, 1));
    long left = Math.min(values.length, lengths.high());
    if (left < Math.max(0, lengths.low()) || (left > 0 && range.isEmpty())) {
      failed = true;
      return new long[0];
    }
    Cut cut = Cut.of(edit.column(), values.length, left);
    boolean isRenumbered = range.high() < old.range.high() && !edgeCounts.containsKey(old);
    LongUnaryOperator spliced =
        edit.rewired() && old.isPermutation()
            ? value -> pastTheCut(values, value, cut, old.range)
            : value -> value;
    LongUnaryOperator renumbered =
        isRenumbered ? value -> renumber(value, old, range) : value -> value;
    return IntStream.range(0, values.length)
        .filter(i -> !cut.holds(i))
        .mapToLong(i -> values[i])
        .map(spliced)
        .map(renumbered)
        .map(range::clamp)
        .toArray();
  }

  /**
   * Follows a permutation's cycle to the next element that stays, so that the cycle only shortens.
   */
  private static long pastTheCut(long[] permutation, long value, Cut cut, Range range) {
    long reached = value;
    while (cut.holds(reached - range.low())) {
      reached = permutation[(int) (reached - range.low())];
    }
    return reached;
  }

  /**
   * Dropping vertex 3 of a graph turns vertex 4 into 3, which keeps the other edges as they were.
   * Distinct values keep their ranks.
   */
  private long renumber(long value, Occurrence old, Range now) {
    DemandCheck collection = old.collection;
    if (collection == null || !old.field.demands().forbidRepeats()) {
      return value <= edit.column()
          ? value
          : Math.max(edit.column(), value - (old.range.high() - now.high()));
    }
    long[] all = ranked.get(collection);
    if (all == null) {
      survivors.computeIfAbsent(collection, absent -> LongStream.builder()).add(value);
      return value;
    }
    return Math.min(value, now.high() - (all.length - 1 - Arrays.binarySearch(all, value)));
  }
}
