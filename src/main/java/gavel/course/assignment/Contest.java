package gavel.course.assignment;

import gavel.base.Diagnostics;
import gavel.base.Moment;
import gavel.base.yaml.Node;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What makes an assignment a contest.
 *
 * @param end the first second that is not part of it
 * @param penalty for each rejected hand-in before an accepted one
 * @param freeze how long before the end the standings stop showing results
 */
public record Contest(Rules rules, Instant start, Instant end, Duration penalty, Duration freeze) {
  private static final Duration USUAL_PENALTY = Duration.ofMinutes(20);

  /** How teams are ranked. */
  public enum Rules {
    ICPC,
    IOI
  }

  public boolean isOn(Instant time) {
    return !time.isBefore(start) && time.isBefore(end);
  }

  public Instant frozenFrom() {
    return end.minus(freeze);
  }

  /** A to Z, and then AA. */
  public static String label(int position) {
    return (position < 26 ? "" : label(position / 26 - 1)) + (char) ('A' + position % 26);
  }

  /**
   * A round "from 10:00 to 15:00" lasts five hours, so its last second is 14:59:59. One to 23:59
   * lasts until midnight.
   */
  static DueDate lastSecond(Node.Mapping assignment, DueDate usual) {
    LocalDateTime last = usual.due().last();
    if (assignment.get("contest").isEmpty() || (last.getMinute() == 59 && last.getSecond() == 59)) {
      return usual;
    }
    Moment end =
        Moment.parseStart(((Node.Scalar) assignment.get("due").orElseThrow()).text()).orElseThrow();
    return new DueDate(
        new Moment(end.last().minusSeconds(1), end.zone()),
        usual.perDay(),
        usual.most(),
        usual.grace());
  }

  static Optional<Contest> read(
      Node.Mapping assignment,
      Admission admission,
      Optional<DueDate> dueDate,
      Diagnostics diagnostics) {
    Optional<Node.Mapping> found =
        assignment.get("contest").flatMap(node -> node.asMapping(diagnostics));
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Node.Mapping keys = found.get().allowOnly(List.of("scoring", "penalty", "freeze"), diagnostics);
    if (assignment.get("opens").isEmpty() || assignment.get("due").isEmpty()) {
      diagnostics.error(keys.place(), "a contest runs from 'opens' to 'due', so it needs both");
    }
    assignment
        .get("late")
        .ifPresent(
            late ->
                diagnostics.error(
                    late.place(),
                    "a contest takes no late work; what comes after its end is practice"));
    Rules rules =
        keys.get("scoring")
            .flatMap(node -> node.as(Contest::rules, "icpc or ioi", diagnostics))
            .orElse(Rules.ICPC);
    Duration penalty = minutes(keys, "penalty", diagnostics).orElse(USUAL_PENALTY);
    Duration freeze =
        keys.get("freeze")
            .flatMap(node -> node.as(DueDate::pause, "a time such as 1h or 30m", diagnostics))
            .orElse(Duration.ZERO);
    keys.get("penalty")
        .filter(any -> rules == Rules.IOI)
        .ifPresent(node -> diagnostics.error(node.place(), "'penalty' is only for icpc"));
    if (admission.opens().isEmpty() || dueDate.isEmpty()) {
      return Optional.empty();
    }
    Instant end = dueDate.get().due().in(DueDate.zoneOf(dueDate)).toInstant().plusSeconds(1);
    Contest contest = new Contest(rules, admission.opens().get(), end, penalty, freeze);
    if (!freeze.isZero() && contest.frozenFrom().isBefore(contest.start())) {
      diagnostics.error(
          keys.get("freeze").orElseThrow().place(), "the freeze is longer than the contest");
    }
    return Optional.of(contest);
  }

  private static Optional<Duration> minutes(
      Node.Mapping keys, String key, Diagnostics diagnostics) {
    return keys.get(key)
        .flatMap(
            node ->
                node.as(
                    typed -> DueDate.pause(typed).filter(time -> time.toMillis() % 60_000 == 0),
                    "whole minutes, such as 20m",
                    diagnostics));
  }

  private static Optional<Rules> rules(String typed) {
    return Stream.of(Rules.values())
        .filter(rules -> rules.name().equalsIgnoreCase(typed))
        .findFirst();
  }
}
