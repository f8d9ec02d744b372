package gavel.course.assignment;

import gavel.base.Diagnostics;
import gavel.base.Durations;
import gavel.base.Moment;
import gavel.base.yaml.Node;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;

/**
 * When an assignment is due, and what lateness costs.
 *
 * @param perDay the percentage of the earned score that each day begun takes
 * @param most the percentage that it takes at most
 * @param grace how long after the due date, and after each further day, work still costs no more
 */
public record DueDate(Moment due, BigDecimal perDay, BigDecimal most, Duration grace) {
  private static final List<String> LATE_KEYS = List.of("per-day", "most", "grace");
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
        late.flatMap(
                keys ->
                    keys.get("grace").isPresent() && keys.get("most").isEmpty()
                        ? keys.get("per-day")
                        : keys.require("per-day", diagnostics))
            .flatMap(node -> percentage(node, diagnostics))
            .orElse(BigDecimal.ZERO);
    BigDecimal most =
        late.flatMap(keys -> keys.get("most"))
            .flatMap(node -> percentage(node, diagnostics))
            .orElse(ALL);
    Duration grace =
        late.flatMap(keys -> keys.get("grace"))
            .flatMap(node -> node.as(DueDate::pause, "a time such as 15m or 2h", diagnostics))
            .orElse(Duration.ZERO);
    return assignment
        .get("due")
        .flatMap(
            node ->
                node.as(Moment::parse, "a date and time such as " + Moment.EXAMPLE, diagnostics))
        .map(due -> new DueDate(due, perDay, most, grace));
  }

  /** The last second at which work is not late, for a student whose due date is {@code own}. */
  public Instant lastInTime(ZonedDateTime own) {
    return own.toInstant().plus(grace);
  }

  /**
   * A day counts once it is begun. It ends when the due date's clock shows the same time again, so
   * it has 23 or 25 hours when the clocks change.
   */
  public long daysLate(ZonedDateTime own, ZonedDateTime handedIn) {
    long days = Math.max(0, Duration.between(lastInTime(own), handedIn.toInstant()).toDays() - 1);
    while (handedIn
        .toInstant()
        .isAfter(lastInTime(own.plusDays(days).withLaterOffsetAtOverlap()))) {
      days++;
    }
    return days;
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

  /** A time that may be 0. */
  static Optional<Duration> pause(String typed) {
    return typed.matches("0 ?[smh]?") ? Optional.of(Duration.ZERO) : Durations.parse(typed);
  }

  /** The zone of an assignment's times that name none. */
  public static ZoneId zoneOf(Optional<DueDate> dueDate) {
    return dueDate.flatMap(known -> known.due().zone()).orElseGet(ZoneId::systemDefault);
  }
}
