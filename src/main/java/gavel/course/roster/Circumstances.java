package gavel.course.roster;

import gavel.base.Decimals;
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
 * @param percentOff the share of the tests' score that lateness takes
 * @param score the teacher's score, which replaces that of the tests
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
    @Nullable BigDecimal score,
    BigDecimal add,
    String comment,
    List<String> facts,
    List<String> doubts) {
  public static final Circumstances NONE =
      new Circumstances(
          false, "", "", "", 0, BigDecimal.ZERO, null, BigDecimal.ZERO, "", List.of(), List.of());

  /**
   * The final mark, which is never below 0. Empty if the tests gave no score and the teacher set
   * none.
   */
  public Optional<BigDecimal> apply(Optional<BigDecimal> tests) {
    return Optional.ofNullable(score)
        .or(() -> tests.map(this::afterLateness))
        .map(base -> base.add(add).max(BigDecimal.ZERO).setScale(2, RoundingMode.HALF_UP));
  }

  public BigDecimal afterLateness(BigDecimal tests) {
    return tests.subtract(tests.multiply(percentOff).movePointLeft(2));
  }

  Circumstances withDoubt(String doubt) {
    return new Circumstances(
        adjusted,
        group,
        handedIn,
        due,
        daysLate,
        percentOff,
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
