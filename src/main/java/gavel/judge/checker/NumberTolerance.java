package gavel.judge.checker;

import gavel.problem.Checking;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;

/** Compares decimal numbers within a tolerance. */
record NumberTolerance(Checking.Tolerance tolerance) {
  /** No inf, nan or hex, and no exponent that BigDecimal cannot hold. */
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,8})?");

  static boolean isNumber(String token) {
    return NUMBER.matcher(token).matches();
  }

  /** Compares in decimal, because as doubles 0.100001 and 0.1 differ by more than 1e-6. */
  boolean accepts(String answer, String output) {
    if (!isNumber(output)) {
      return false;
    }
    BigDecimal expected = new BigDecimal(answer);
    BigDecimal error = new BigDecimal(output).subtract(expected, MathContext.DECIMAL128).abs();
    return error.compareTo(tolerance.absolute()) <= 0
        || error.compareTo(tolerance.relative().multiply(expected.abs())) <= 0;
  }

  @Override
  public String toString() {
    return "the tolerance is " + tolerance.absolute().max(tolerance.relative()).toPlainString();
  }
}
