package gavel.problem;

import gavel.base.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * What a checker gives an output that it accepts, or what a test that failed keeps of its points.
 *
 * @param isShare whether the amount is a share of the test's points, from 0 to 1; else it is points
 */
public record Award(BigDecimal amount, boolean isShare) {
  public String describe() {
    return isShare
        ? Decimals.plain(amount.movePointRight(2).setScale(2, RoundingMode.HALF_UP)) + "%"
        : Decimals.points(amount);
  }
}
