package gavel.problem.shape;

import java.util.Map;
import java.util.stream.Stream;

/** An inclusive range whose ends may refer to earlier values. */
record Bounds(Expression low, Expression high) {
  static Bounds between(long low, long high) {
    return new Bounds(Expression.of(low), Expression.of(high));
  }

  Range in(Map<String, Long> scope) {
    return new Range(low.value(scope), high.value(scope));
  }

  Stream<String> names() {
    return Stream.concat(low.names(), high.names());
  }

  boolean isConstant() {
    return low.isConstant() && high.isConstant();
  }

  boolean isExact() {
    return low.text().equals(high.text());
  }

  /** Such as "at most n = 3", for a value that lies outside. */
  String describeBroken(long value, Map<String, Long> scope) {
    boolean tooLow = value < low.value(scope);
    return (isExact() ? "" : tooLow ? "at least " : "at most ")
        + (tooLow ? low : high).describe(scope);
  }

  Bounds within(Bounds other) {
    return new Bounds(
        low.tighter(Expression.Operator.MAX, other.low),
        high.tighter(Expression.Operator.MIN, other.high));
  }
}
