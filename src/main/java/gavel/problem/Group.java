package gavel.problem;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * What a set of tests is worth, and who may see it.
 *
 * @param allOrNothing whether the points need every test, or are shared among the tests
 * @param extra whether it only gives advice
 * @param drawn whether it is {@link #RANDOM}, which no group of a problem's own can then pass for
 * @param needs the groups without which it earns nothing
 * @param visibility when Gradescope may show one hidden test, if that test says so; in Gradescope's
 *     words
 */
public record Group(
    String name,
    BigDecimal points,
    boolean allOrNothing,
    boolean hidden,
    boolean extra,
    boolean drawn,
    List<String> needs,
    Optional<String> visibility) {
  /** Fresh random tests: they are worth nothing, but failing one makes the score 0. */
  public static final Group RANDOM =
      new Group("random", BigDecimal.ZERO, true, false, false, true, List.of(), Optional.empty());

  /** The group of a problem that declares none. */
  public static final Group SOLE = declared("tests", BigDecimal.valueOf(100), false, false, false);

  public static Group declared(
      String name, BigDecimal points, boolean allOrNothing, boolean hidden, boolean extra) {
    return new Group(name, points, allOrNothing, hidden, extra, false, List.of(), Optional.empty());
  }

  /** The first call of a record's generated method costs a command's start about 15 ms. */
  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** The group as it applies to a hidden test in a group that is otherwise shown. */
  public Group asHidden() {
    return asHidden(Optional.empty());
  }

  public Group asHidden(Optional<String> ownVisibility) {
    return new Group(name, points, allOrNothing, true, extra, drawn, needs, ownVisibility);
  }

  public Group needing(List<String> others) {
    return new Group(
        name, points, allOrNothing, hidden, extra, drawn, List.copyOf(others), visibility);
  }
}
