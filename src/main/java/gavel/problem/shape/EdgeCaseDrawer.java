package gavel.problem.shape;

import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Puts each parameter at one of its bounds, and draws all other values in one style. */
final class EdgeCaseDrawer extends ValueDrawer {
  private final Parameters parameters;
  private final EdgeCase.Aim aim;
  private final Map<Integer, Long> inwards;
  private final long ceiling;
  private final boolean variesTurns;
  private long largestCount;

  /**
   * @param inwards how far some parameters stay from their bounds, by id
   * @param ceiling what no count exceeds, unless its lower bound does
   * @param variesTurns whether the counts inside a repeat are random, as turns that must differ may
   *     need
   */
  EdgeCaseDrawer(
      Random random,
      Parameters parameters,
      EdgeCase.Aim aim,
      Map<Integer, Long> inwards,
      long ceiling,
      boolean variesTurns) {
    super(random, 100, false);
    this.parameters = parameters;
    this.aim = aim;
    this.inwards = inwards;
    this.ceiling = ceiling;
    this.variesTurns = variesTurns;
  }

  long largestCount() {
    return largestCount;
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
