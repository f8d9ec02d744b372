package gavel.base;

import java.math.BigDecimal;
import java.util.Optional;

/** Reads and writes decimal numbers, such as points. */
public final class Decimals {
  /** An exponent such as 1e999999999 would make later arithmetic run for minutes. */
  private static final int LARGEST_SCALE = 400;

  private Decimals() {}

  public static Optional<BigDecimal> parse(String typed) {
    try {
      return Optional.of(new BigDecimal(typed.strip()))
          .filter(number -> Math.abs((long) number.scale()) <= LARGEST_SCALE);
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  /** With no exponent and no trailing zeros. */
  public static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  /** {@code 1 point}, {@code 2.5 points}. */
  public static String points(BigDecimal amount) {
    return plain(amount) + (amount.compareTo(BigDecimal.ONE) == 0 ? " point" : " points");
  }
}
