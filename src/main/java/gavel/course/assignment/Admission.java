package gavel.course.assignment;

import gavel.base.Diagnostics;
import gavel.base.Durations;
import gavel.base.Moment;
import gavel.base.yaml.Node;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * When, and how often, a server takes hand-ins.
 *
 * @param closes the last second in which it does
 * @param mostAttempts for each student
 * @param pause the least time between two of a student's attempts
 */
public record Admission(
    Optional<Instant> opens,
    Optional<Instant> closes,
    Optional<Integer> mostAttempts,
    Duration pause) {
  public static final Admission ALWAYS =
      new Admission(Optional.empty(), Optional.empty(), Optional.empty(), Duration.ZERO);

  static Admission read(
      Node.Mapping assignment, Optional<DueDate> dueDate, Diagnostics diagnostics) {
    ZoneId zone = DueDate.zoneOf(dueDate);
    Optional<Instant> opens = time(assignment, "opens", Moment::parseStart, zone, diagnostics);
    Optional<Instant> closes = time(assignment, "closes", Moment::parse, zone, diagnostics);
    Optional<Instant> due = dueDate.map(known -> known.due().in(zone).toInstant());
    if (isAfter(opens, due.or(() -> closes))) {
      diagnostics.error(
          assignment.get("opens").orElseThrow().place(),
          "'opens' is later than '" + (due.isPresent() ? "due" : "closes") + "'");
    }
    if (isAfter(due, closes)) {
      diagnostics.error(
          assignment.get("closes").orElseThrow().place(), "'closes' is earlier than 'due'");
    }
    Optional<Node.Mapping> attempts =
        assignment
            .get("attempts")
            .flatMap(node -> attemptKeys(node, diagnostics))
            .map(keys -> keys.allowOnly(List.of("most", "every"), diagnostics));
    return new Admission(
        opens,
        closes,
        attempts
            .flatMap(keys -> keys.get("most"))
            .flatMap(node -> node.as(Admission::count, "a whole number from 1", diagnostics)),
        attempts
            .flatMap(keys -> keys.get("every"))
            .flatMap(node -> node.as(Durations::parse, "a time such as 2m or 1h", diagnostics))
            .orElse(Duration.ZERO));
  }

  /** A bare number is short for {most: NUMBER}. */
  private static Optional<Node.Mapping> attemptKeys(Node node, Diagnostics diagnostics) {
    return node instanceof Node.Scalar
        ? Optional.of(
            new Node.Mapping(node.place(), List.of(new Node.Entry(node.place(), "most", node))))
        : node.asMapping(diagnostics);
  }

  private static Optional<Integer> count(String typed) {
    return Optional.of(typed).filter(text -> text.matches("[1-9]\\d{0,5}")).map(Integer::valueOf);
  }

  private static Optional<Instant> time(
      Node.Mapping assignment,
      String key,
      Function<String, Optional<Moment>> parser,
      ZoneId zone,
      Diagnostics diagnostics) {
    return assignment
        .get(key)
        .flatMap(node -> node.as(parser, "a date and time such as " + Moment.EXAMPLE, diagnostics))
        .map(moment -> moment.in(zone).toInstant());
  }

  private static boolean isAfter(Optional<Instant> one, Optional<Instant> other) {
    return one.isPresent() && other.isPresent() && one.get().isAfter(other.get());
  }
}
