package gavel.problem.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The ways in which the turns of a repeat can differ in its {@code distinct} fields. Random draws
 * are slow to find the last of them, and never show that none is left, so this counts and lists
 * them.
 */
final class DistinctTurns {
  /** The plan that leaves every value to chance. */
  static final IntFunction<Map<Integer, Long>> NO_PLAN = turn -> Map.of();

  /** With so many ways for each turn, random draws seldom meet. */
  private static final int ROOMY = 8;

  private static final int MOST_STEPS = 1 << 18;

  private final ShapeItem.Repeat repeat;
  private final List<Field> fields;
  private final Set<String> namesInBounds;
  private final Map<String, Long> scope;
  private final long turns;

  /** At least as many as there are. Infinite if they are plenty, or cannot be counted. */
  private final double ways;

  private int steps;

  DistinctTurns(ShapeItem.Repeat repeat, long turns, Map<String, Long> scope) {
    this.repeat = repeat;
    this.turns = turns;
    this.scope = new HashMap<>(scope);
    fields =
        ShapeItem.ownFields(repeat.nested())
            .filter(field -> repeat.distinct().contains(field.name()))
            .toList();
    namesInBounds = fields.stream().flatMap(Field::namesInBounds).collect(Collectors.toSet());
    ways = canBeCounted() ? count(0) : Double.POSITIVE_INFINITY;
  }

  boolean areTooFew() {
    return ways < turns;
  }

  /**
   * The values of each turn, by the field's id. The smallest style takes the first ways in order,
   * the largest takes the last in reverse, and any other takes random ones.
   */
  IntFunction<Map<Integer, Long>> plan(ValueDrawer drawer, ValueStyle style) {
    if (ways >= (double) ROOMY * turns || !canBeListed()) {
      return NO_PLAN;
    }
    List<long[]> chosen = new ArrayList<>();
    int[] left = {(int) ways};
    list(
        0,
        new long[fields.size()],
        way -> {
          long wanted = turns - chosen.size();
          int place = style == ValueStyle.SMALLEST ? 0 : left[0] - 1;
          if ((style == ValueStyle.ANY ? drawer.below(left[0]) : place) < wanted) {
            chosen.add(way.clone());
          }
          left[0]--;
        });
    long[] places =
        LongStream.range(0, turns)
            .map(i -> style == ValueStyle.LARGEST ? turns - 1 - i : i)
            .toArray();
    if (style == ValueStyle.ANY) {
      drawer.shuffle(places);
    }
    List<long[]> ordered = new ArrayList<>();
    LongStream.of(places).forEach(i -> ordered.add(chosen.get((int) i)));
    sortAsDemanded(ordered);
    return turn -> {
      Map<Integer, Long> values = new HashMap<>();
      IntStream.range(0, fields.size())
          .forEach(i -> values.put(fields.get(i).id(), ordered.get(turn)[i]));
      return values;
    };
  }

  /** Each field must occur once in every turn, with bounds that the turn's others do not move. */
  private boolean canBeCounted() {
    return !fields.isEmpty()
        && fields.size() == repeat.distinct().size()
        && ShapeItem.fields(repeat.nested())
            .filter(other -> !fields.contains(other))
            .noneMatch(this::limitsAField);
  }

  private boolean canBeListed() {
    List<Demands> demands = fields.stream().map(Field::demands).filter(Demands::any).toList();
    return repeat.sums().isEmpty()
        && fields.stream().allMatch(field -> field.length().isEmpty())
        && demands.size() <= 1
        && demands.stream().allMatch(one -> !one.forbidRepeats() && one.counts().isEmpty());
  }

  private boolean limitsAField(Field earlier) {
    return namesInBounds.contains(earlier.name());
  }

  /** The ways of the fields from this one on. */
  private double count(int index) {
    if (index == fields.size()) {
      return 1;
    }
    Field field = fields.get(index);
    Range values = field.values().in(scope);
    if (values.isEmpty()) {
      return 0;
    }
    if (!limitsAField(field)) {
      double later = count(index + 1);
      return later == 0 ? 0 : later * ways(field, values.size());
    }
    double total = 0;
    for (long offset = 0; offset < values.size(); offset++) {
      if (total >= (double) ROOMY * turns || ++steps > MOST_STEPS) {
        return Double.POSITIVE_INFINITY;
      }
      scope.put(field.name(), values.low() + offset);
      total += count(index + 1);
    }
    return total;
  }

  /** The ways of one field, whose every element has so many values. */
  private double ways(Field field, double values) {
    Range lengths = field.length().map(length -> length.in(scope)).orElse(new Range(1, 1));
    if (values == 1 || lengths.high() >= Long.SIZE) {
      return values == 1 ? Math.max(1, lengths.size()) : Double.POSITIVE_INFINITY;
    }
    return LongStream.rangeClosed(Math.max(0, lengths.low()), Math.max(0, lengths.high()))
        .mapToDouble(length -> StrictMath.pow(values, (double) length))
        .sum();
  }

  /** Returns whether there is any way that starts so. */
  private boolean list(int index, long[] way, Consumer<long[]> taker) {
    if (index == fields.size()) {
      taker.accept(way);
      return true;
    }
    Field field = fields.get(index);
    Range values = field.values().in(scope);
    boolean found = false;
    for (long offset = 0; !values.isEmpty() && offset < values.size(); offset++) {
      way[index] = values.low() + offset;
      scope.put(field.name(), way[index]);
      found |= list(index + 1, way, taker);
      if (!found && !limitsAField(field)) {
        break;
      }
    }
    return found;
  }

  private void sortAsDemanded(List<long[]> some) {
    for (int i = 0; i < fields.size(); i++) {
      int index = i;
      Order order = fields.get(i).demands().order();
      Comparator<long[]> rising = Comparator.comparingLong(way -> way[index]);
      if (order != Order.ANY) {
        some.sort(order.allows(0, 1) ? rising : rising.reversed());
      }
    }
  }
}
