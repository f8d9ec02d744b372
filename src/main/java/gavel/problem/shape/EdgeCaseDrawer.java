package gavel.problem.shape;

import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Puts each parameter at one of its bounds, and draws all other values in one style. */
final class EdgeCaseDrawer extends ValueDrawer {
  /** With one of N possible turns left, about N draws find it. This leaves room for rare ones. */
  private static final int TRIES_PER_TURN_DRAWN = 40;

  private final Parameters parameters;
  private final EdgeCase.Aim aim;
  private final Map<Integer, Long> inwards;
  private final long ceiling;
  private final boolean variesTurns;
  private final Map<ShapeItem.Repeat, Long> capacities;
  private long largestCount;
  private Optional<ShapeItem.Repeat> exhausted = Optional.empty();

  /**
   * @param inwards how far some parameters stay from their bounds, by id
   * @param ceiling what no count exceeds, unless its lower bound does
   * @param variesTurns whether the counts inside a repeat are random, as turns that must differ may
   *     need
   * @param capacities the repeats in which to search hard for turns that differ, each with the most
   *     that it can hold. A search that fails lowers that number
   */
  EdgeCaseDrawer(
      Random random,
      Parameters parameters,
      EdgeCase.Aim aim,
      Map<Integer, Long> inwards,
      long ceiling,
      boolean variesTurns,
      Map<ShapeItem.Repeat, Long> capacities) {
    super(random, 100, false);
    this.parameters = parameters;
    this.aim = aim;
    this.inwards = inwards;
    this.ceiling = ceiling;
    this.variesTurns = variesTurns;
    this.capacities = capacities;
  }

  long largestCount() {
    return largestCount;
  }

  /** The repeat for which no further distinct turn was found. */
  Optional<ShapeItem.Repeat> exhausted() {
    return exhausted;
  }

  @Override
  long mostTurns(ShapeItem.Repeat repeat) {
    return capacities.getOrDefault(repeat, Long.MAX_VALUE);
  }

  @Override
  Optional<ValueDrawer> forRetry(ShapeItem.Repeat repeat, long turnsDrawn, int failures) {
    if (failures < ATTEMPTS_PER_LINE || repeat.distinct().isEmpty()) {
      return super.forRetry(repeat, turnsDrawn, failures);
    }
    if (capacities.containsKey(repeat)
        && failures < TRIES_PER_TURN_DRAWN * (turnsDrawn + ATTEMPTS_PER_LINE)) {
      EdgeCase.Aim anyValues = new EdgeCase.Aim(aim.raised(), ValueStyle.ANY);
      return Optional.of(
          new EdgeCaseDrawer(random, parameters, anyValues, inwards, ceiling, true, capacities));
    }
    capacities.replace(repeat, turnsDrawn);
    exhausted = Optional.of(repeat);
    return Optional.empty();
  }

  @Override
  Optional<ValueStyle> onlyStyle() {
    return Optional.of(aim.style());
  }

  @Override
  long count(Field field, Range range, ValueStyle style) {
    return parameters.ids().contains(field.id())
        ? parameter(field, range)
        : field.length().isPresent() ? range.low() : value(field, range, style);
  }

  @Override
  long value(Field field, Range range, ValueStyle style) {
    if (parameters.includesValueOf(field) && !field.demands().acrossTurns()) {
      return parameter(field, range);
    }
    // A real number would be rounded, and so miss its bound.
    return style == ValueStyle.SMALLEST
        ? range.low()
        : style == ValueStyle.LARGEST ? range.high() : super.value(field, range, style);
  }

  private long parameter(Field field, Range allowed) {
    boolean isCount = parameters.isCount(field);
    Range range = isCount ? new Range(allowed.low(), allowed.clamp(ceiling)) : allowed;
    long wanted = inwards.getOrDefault(field.id(), 0L);
    long width = range.high() - range.low();
    long distance = Long.compareUnsigned(wanted, width) < 0 ? wanted : width;
    long value =
        variesTurns && !parameters.occursOnce(field)
            ? any(range)
            : aim.raised().contains(field.id()) ? range.high() - distance : range.low() + distance;
    largestCount = Math.max(largestCount, isCount ? value : 0);
    return value;
  }
}
