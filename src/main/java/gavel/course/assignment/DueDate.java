package gavel.course.assignment;

import gavel.core.Diagnostics;
import gavel.core.Moment;
import gavel.yaml.Node;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;

/**
 * When an assignment is due, and what lateness costs.
 *
 * @param perDay the percentage of the earned score that each day begun takes
 * @param most the percentage that it takes at most
 */
public record DueDate(Moment due, BigDecimal perDay, BigDecimal most) {
  private static final List<String> LATE_KEYS = List.of("per-day", "most");
  private static final BigDecimal ALL = BigDecimal.valueOf(100);

  static Optional<DueDate> read(Node.Mapping assignment, Diagnostics diagnostics) {
    Optional<Node.Mapping> late =
        assignment
            .get("late")
            .flatMap(node -> node.asMapping(diagnostics))
            .map(keys -> keys.allowOnly(LATE_KEYS, diagnostics));
    if (late.isPresent() && assignment.get("due").isEmpty()) {
      diagnostics.error(late.get().place(), "'late' needs 'due'");
    }
    BigDecimal perDay =
        late.flatMap(keys -> keys.require("per-day", diagnostics))
            .flatMap(node -> percentage(node, diagnostics))
            .orElse(BigDecimal.ZERO);
    BigDecimal most =
        late.flatMap(keys -> keys.get("most"))
            .flatMap(node -> percentage(node, diagnostics))
            .orElse(ALL);
    return assignment
        .get("due")
        .flatMap(
            node ->
                node.as(Moment::parse, "a date and time such as " + Moment.EXAMPLE, diagnostics))
        .map(due -> new DueDate(due, perDay, most));
  }

  /** A day is 24 hours, and counts once it is begun. */
  public static long daysLate(ZonedDateTime due, ZonedDateTime handedIn) {
    return handedIn.isAfter(due) ? Duration.between(due, handedIn).minusNanos(1).toDays() + 1 : 0;
  }

  public BigDecimal percentOff(long daysLate) {
    return perDay.multiply(BigDecimal.valueOf(daysLate)).min(most);
  }

  public boolean costsPoints() {
    return percentOff(1).signum() > 0;
  }

  private static Optional<BigDecimal> percentage(Node node, Diagnostics diagnostics) {
    return node.as(
        typed ->
            Optional.of(typed)
                .filter(text -> text.matches("\\d{1,3}(\\.\\d{1,4})? ?%"))
                .map(text -> new BigDecimal(text.replaceAll("[ %]", "")))
                .filter(share -> share.compareTo(ALL) <= 0),
        "a percentage from 0% to 100%, with its sign",
        diagnostics);
  }
}
