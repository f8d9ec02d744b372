package gavel.problem.shape;

import static java.util.Objects.requireNonNull;

import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** One attempt to draw an input. */
final class InputDraft {
  static final int LONGEST_INPUT = 16 << 20;
  private static final int LONGEST_SORTED = 1 << 20;

  /** The most turns of a repeat that has no upper bound. */
  private static final int USUAL_TURNS = 1000;

  private final List<ShapeItem> items;
  private ValueDrawer drawer;

  /** Whether to draw only one of each repeated thing, which shows if an input exists at all. */
  private final boolean outline;

  /** The most characters that the input may have. */
  private final int room;

  private final Set<String> counts = new HashSet<>();
  private final ImpliedBounds implied;
  private final Map<String, Long> scope = new HashMap<>();
  private final Deque<SumShares> sums = new ArrayDeque<>();

  /** What is drawn in advance for all turns, by field. */
  private final Map<Integer, LongBuffer> supplies = new HashMap<>();

  /** What is chosen for this turn and not yet written, by field. */
  private final Map<Integer, Long> planned = new HashMap<>();

  /** How likely each alternative is in this input. */
  private final Map<Integer, int[]> mixes = new HashMap<>();

  /** The last text of the fields that must differ between turns. */
  private final Map<String, String> compared = new HashMap<>();

  private final StringBuilder out = new StringBuilder();
  private boolean tooLong;

  /** Whether a turn is being drawn again, which the same styles might not change. */
  private boolean redrawing;

  InputDraft(List<ShapeItem> items, ValueDrawer drawer, boolean outline, int room) {
    this.room = room;
    this.items = items;
    this.drawer = drawer;
    this.outline = outline;
    counts.addAll(ShapeItem.rowCounts(items));
    counts.addAll(ShapeItem.columnCounts(items));
    implied = new ImpliedBounds(items);
  }

  String text() throws DrawFailure {
    write(items);
    return out.toString();
  }

  boolean isTooLong() {
    return tooLong;
  }

  private void write(List<ShapeItem> some) throws DrawFailure {
    for (ShapeItem item : some) {
      if (item instanceof ShapeItem.Line line) {
        write(line, out.length());
        out.append('\n');
        requireRoomFor(0);
      } else if (item instanceof ShapeItem.Repeat repeat) {
        write(repeat);
      } else if (item instanceof ShapeItem.Alternatives alternatives) {
        write(outline ? alternatives.nested() : choose(alternatives));
      } else {
        write((ShapeItem.Edges) item);
      }
    }
  }

  private void write(ShapeItem.Repeat repeat) throws DrawFailure {
    if (repeat.ending().isPresent()) {
      Field turns = repeat.ending().get().turns();
      Range allowed = rangeOf(turns, turns.values(), "the number of repeats");
      scope.put(
          turns.name(),
          drawer.count(
              turns,
              implied.narrow(
                  turns,
                  allowed.high() == Long.MAX_VALUE ? new Range(1, USUAL_TURNS) : allowed,
                  scope),
              ValueStyle.ANY));
    }
    long times = repeat.times().value(scope);
    if (times < 0 || times > drawer.mostTurns(repeat)) {
      throw new DrawFailure(
          "lines cannot be repeated " + repeat.times().describe(scope) + " times");
    }
    IntFunction<Map<Integer, Long>> plan = plan(repeat, times);
    List<LongBuffer> own = supply(repeat.nested(), times);
    repeat.distinct().forEach(name -> compared.put(name, ""));
    TurnCheck check = new TurnCheck(repeat);
    // An outline draws one turn, so that impossible lines inside the repeat are noticed.
    for (long left = outline ? 1 : times; left > 0; left--) {
      planned.putAll(plan.apply((int) (times - left)));
      writeTurn(repeat, check, drawer.fillsRepeats() ? own : List.of(), times - left, left);
    }
    repeat.sentinel().ifPresent(line -> out.append(line).append('\n'));
  }

  private IntFunction<Map<Integer, Long>> plan(ShapeItem.Repeat repeat, long times)
      throws DrawFailure {
    if (!drawer.fillsRepeats() || repeat.distinct().isEmpty()) {
      return DistinctTurns.NO_PLAN;
    }
    DistinctTurns ways = new DistinctTurns(repeat, times, scope);
    if (ways.areTooFew()) {
      throw new DrawFailure("there are fewer than " + times + " turns that differ");
    }
    if (outline) {
      return DistinctTurns.NO_PLAN;
    }
    requireRoomFor(Math.min(times, LONGEST_INPUT) * 2 * repeat.distinct().size());
    return ways.plan(drawer, drawer.onlyStyle().orElseThrow());
  }

  /** A turn that is drawn again gives back what it took from the supplies in {@code refilled}. */
  private void writeTurn(
      ShapeItem.Repeat repeat,
      TurnCheck check,
      List<LongBuffer> refilled,
      long turnsDrawn,
      long turnsLeft)
      throws DrawFailure {
    refilled.forEach(LongBuffer::mark);
    int start = out.length();
    Optional<String> sentinel = repeat.sentinel().map(line -> line + "\n");
    ValueDrawer usual = drawer;
    for (int attempt = 1; ; attempt++) {
      sums.push(new SumShares(repeat, check, turnsLeft, scope));
      write(repeat.nested());
      sums.pop();
      Optional<String> fault =
          sentinel
              .filter(
                  line ->
                      out.substring(start, Math.min(out.length(), start + line.length()))
                          .equals(line))
              .map(line -> "the lines can only be the one that ends them")
              .or(() -> check.add(scope, compared));
      redrawing = fault.isPresent();
      if (fault.isEmpty()) {
        drawer = usual;
        return;
      }
      drawer =
          usual
              .forRetry(repeat, turnsDrawn, attempt)
              .orElseThrow(() -> new DrawFailure(fault.get()));
      refilled.forEach(LongBuffer::reset);
      out.setLength(start);
    }
  }

  private List<LongBuffer> supply(List<ShapeItem> turn, long times) throws DrawFailure {
    List<LongBuffer> drawn = new ArrayList<>();
    for (Field field : ShapeItem.spanning(turn)) {
      long each = field.length().map(length -> length.low().value(scope)).orElse(1L);
      long all = (long) Math.max(0, (double) times * each);
      Range range = rangeOf(field, field.values(), field.name());
      LongBuffer values = LongBuffer.wrap(arrange(field, range, all, drawer.styleOf(field)));
      supplies.put(field.id(), values);
      drawn.add(values);
    }
    return drawn;
  }

  private long[] arrange(Field field, Range range, long length, ValueStyle style)
      throws DrawFailure {
    ListDrawer lists = new ListDrawer(drawer, field, range, scope);
    lists.requireRoomFor(length);
    requireRoomFor(outline ? 0 : length);
    return outline ? new long[0] : lists.draw((int) length, style);
  }

  private List<ShapeItem> choose(ShapeItem.Alternatives alternatives) {
    int[] mix =
        mixes.computeIfAbsent(
            alternatives.chosen().id(),
            id ->
                IntStream.range(0, alternatives.all().size())
                    .flatMap(i -> IntStream.generate(() -> i).limit(drawer.below(3) == 0 ? 4 : 1))
                    .toArray());
    return alternatives.all().get(mix[drawer.below(mix.length)]);
  }

  private void write(ShapeItem.Edges edges) throws DrawFailure {
    long vertices = edges.vertices().value(scope);
    long count = edges.count().value(scope);
    if (vertices < 0 || !edges.kind().edgesOn(vertices).contains(count)) {
      throw new DrawFailure(
          edges.ends(),
          "no such graph has %s vertices and %s edges"
              .formatted(edges.vertices().describe(scope), edges.count().describe(scope)));
    }
    supply(edges.nested(), count);
    if (outline) {
      write(edges.nested());
    } else {
      requireRoomFor(Math.min(count, LONGEST_INPUT) * 2);
      edges
          .form()
          .print(
              new GraphDrawer(drawer, edges, vertices, (int) count).draw(),
              out,
              (edge, start) -> write(edges.rest(), start));
      requireRoomFor(0);
    }
  }

  private void write(ShapeItem.Line line, int lineStart) throws DrawFailure {
    int start = out.length();
    for (int attempt = 1; ; attempt++) {
      try {
        for (Field field : line.fields()) {
          int fieldStart = out.length();
          write(
              field,
              lineStart,
              attempt == 1 && !redrawing ? drawer.styleOf(field) : ValueStyle.ANY);
          compared.computeIfPresent(field.name(), (name, earlier) -> out.substring(fieldStart));
        }
        return;
      } catch (DrawFailure e) {
        if (attempt == ValueDrawer.ATTEMPTS_PER_LINE || tooLong) {
          throw e;
        }
        out.setLength(start);
      }
    }
  }

  private void write(Field field, int lineStart, ValueStyle style) throws DrawFailure {
    Range range = rangeOf(field, field.values(), field.name());
    if (field.length().isEmpty()) {
      Long chosen = planned.remove(field.id());
      long value = chosen != null && range.contains(chosen) ? chosen : single(field, range, style);
      scope.put(field.name(), value);
      field.print(out, lineStart, 0, value);
      return;
    }
    Range lengths = rangeOf(field, field.length().get(), "the length of " + field.name());
    if (lengths.high() < 0) {
      throw new DrawFailure(field, field.name() + " has a negative length");
    }
    Range allowed =
        withinSums(
            field,
            new Range(
                Math.max(0, lengths.low()),
                field.demands().forbidRepeats()
                    ? lengths.clamp((long) range.size())
                    : lengths.high()));
    long length = outline ? allowed.low() : drawer.count(field, allowed, style);
    scope.put(field.name(), length);
    long[] drawn =
        field.demands().acrossTurns()
            ? new long[0]
            : field.demands().any() || field.isText()
                ? arrange(field, range, length, style)
                : sorted(field, range, outline ? 0 : length, style);
    for (long i = 0; i < length && !outline; i++) {
      field.print(
          out,
          lineStart,
          i,
          i < drawn.length
              ? drawn[(int) i]
              : field.demands().acrossTurns()
                  ? supplied(field, range)
                  : drawer.value(field, range, style));
      requireRoomFor(0);
    }
  }

  private long single(Field field, Range range, ValueStyle style) {
    if (field.demands().acrossTurns()) {
      return supplied(field, range);
    }
    return field.isSingleInteger() && counts.contains(field.name())
        ? drawer.count(field, withinSums(field, implied.narrow(field, range, scope)), style)
        : drawer.value(field, withinSums(field, range), style);
  }

  /** The first values, if the style has an order. */
  private long[] sorted(Field field, Range range, long length, ValueStyle style) {
    long[] values =
        new long
            [(int)
                Math.min(
                    length,
                    style == ValueStyle.ASCENDING || style == ValueStyle.DESCENDING
                        ? LONGEST_SORTED
                        : 0)];
    Arrays.setAll(values, i -> drawer.value(field, range, style));
    Arrays.sort(values);
    if (style == ValueStyle.DESCENDING) {
      ArrayUtils.reverse(values);
    }
    return values;
  }

  /** Takes the next value that was drawn in advance. Drawing a line again can use them up. */
  private long supplied(Field field, Range range) {
    LongBuffer supply = requireNonNull(supplies.get(field.id()));
    return supply.hasRemaining() ? supply.get() : drawer.any(range);
  }

  private Range withinSums(Field field, Range range) {
    Range narrowed = range;
    for (SumShares shares : sums) {
      narrowed = shares.narrow(field.name(), narrowed, scope);
    }
    return narrowed;
  }

  private Range rangeOf(Field field, Bounds bounds, String subject) throws DrawFailure {
    Range range = bounds.in(scope);
    if (range.isEmpty()) {
      throw new DrawFailure(
          field,
          "%s cannot be at least %s and at most %s"
              .formatted(subject, bounds.low().describe(scope), bounds.high().describe(scope)));
    }
    return range;
  }

  private void requireRoomFor(long characters) throws DrawFailure {
    tooLong = characters > room - out.length();
    if (tooLong) {
      throw new DrawFailure("even the shortest is longer than 16 MB");
    }
  }
}
