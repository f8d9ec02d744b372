package gavel.course.roster;

import gavel.base.Decimals;
import gavel.course.assignment.HandMark;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything besides the tests that bears on a student's mark. Text is unescaped, and is "" where
 * there is none.
 *
 * @param adjusted whether the teacher's sheet has a row for the student
 * @param due the student's own due date, if the assignment has one
 * @param percentOff the share of the earned points that lateness takes
 * @param awaited the marks by hand that must still be given before there is a final mark
 * @param score the teacher's score, which replaces the earned points
 * @param facts sentences on which work was graded, and how its time is known
 * @param doubts why a person should look at the mark
 */
public record Circumstances(
    boolean adjusted,
    String group,
    String handedIn,
    String due,
    long daysLate,
    BigDecimal percentOff,
    List<GivenMark> given,
    List<HandMark> awaited,
    @Nullable BigDecimal score,
    BigDecimal add,
    String comment,
    List<String> facts,
    List<String> doubts) {
  public static final Circumstances NONE = awaiting(List.of());

  /** For a report that knows only what the tests gave. */
  public static Circumstances awaiting(List<HandMark> marks) {
    return new Circumstances(
        false,
        "",
        "",
        "",
        0,
        BigDecimal.ZERO,
        List.of(),
        marks,
        null,
        BigDecimal.ZERO,
        "",
        List.of(),
        List.of());
  }

  /**
   * The final mark, which is never below 0. Empty if the teacher set none, and either the tests
   * gave no score or a mark by hand is awaited.
   */
  public Optional<BigDecimal> apply(Optional<BigDecimal> tests) {
    return Optional.ofNullable(score)
        .or(() -> tests.filter(any -> awaited.isEmpty()).map(this::earned))
        .map(base -> base.add(add).max(BigDecimal.ZERO).setScale(2, RoundingMode.HALF_UP));
  }

  /** The points from the tests and those given by hand so far, less what lateness takes of both. */
  public BigDecimal earned(BigDecimal tests) {
    return afterLateness(given.stream().map(GivenMark::points).reduce(tests, BigDecimal::add));
  }

  public BigDecimal afterLateness(BigDecimal points) {
    return points.subtract(points.multiply(percentOff).movePointLeft(2));
  }

  /** Empty if no mark of that name was given. */
  public Optional<BigDecimal> pointsFor(HandMark mark) {
    return given.stream()
        .filter(one -> one.mark().isCalled(mark.name()))
        .map(GivenMark::points)
        .findFirst();
  }

  Circumstances withDoubt(String doubt) {
    return new Circumstances(
        adjusted,
        group,
        handedIn,
        due,
        daysLate,
        percentOff,
        given,
        awaited,
        score,
        add,
        comment,
        facts,
        Stream.concat(doubts.stream(), Stream.of(doubt)).toList());
  }

  /** Whether the teacher has set or moved the mark. */
  public boolean decidesTheMark() {
    return score != null || add.signum() != 0;
  }

  /** A sentence for each step from the tests' score to the final one. */
  public List<String> steps() {
    return Stream.concat(given.stream().map(GivenMark::sentence), changes().stream()).toList();
  }

  /** The steps for lateness and the teacher's adjustments. */
  public List<String> changes() {
    List<String> steps = new ArrayList<>();
    if (daysLate > 0) {
      steps.add(
          "late by "
              + daysLate
              + (daysLate == 1 ? " day" : " days")
              + (percentOff.signum() == 0 || score != null
                  ? ", for which nothing is taken off"
                  : ": " + Decimals.plain(percentOff) + "% off"));
    }
    if (score != null) {
      steps.add("the teacher set the score to " + Decimals.plain(score));
    }
    if (add.signum() != 0) {
      steps.add(
          "the teacher "
              + (add.signum() > 0 ? "added " : "took off ")
              + Decimals.points(add.abs()));
    }
    return steps;
  }
}
