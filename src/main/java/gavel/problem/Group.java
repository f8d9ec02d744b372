package gavel.problem;

import java.math.BigDecimal;

/**
 * What a set of tests is worth, and who may see it.
 *
 * @param allOrNothing whether the points need every test, or are shared among the tests
 * @param extra whether it only gives advice
 */
public record Group(
    String name, BigDecimal points, boolean allOrNothing, boolean hidden, boolean extra) {
  /** Fresh random tests: they are worth nothing, but failing one makes the score 0. */
  public static final Group RANDOM = new Group("random", BigDecimal.ZERO, true, false, false);

  /** The group of a problem that declares none. */
  public static final Group SOLE = new Group("tests", BigDecimal.valueOf(100), false, false, false);
}
