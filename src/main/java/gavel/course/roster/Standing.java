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
 * All that bears on a student's mark besides their tests. Its text is raw, and "" where there is
 * none.
 *
 * @param adjusted whether the teacher's sheet has a row for the student
 * @param due the student's own, where the assignment has one
 * @param percentOff of the tests' score, for being late
 * @param score in place of the tests' score
 * @param facts sentences on which work was graded, and how its time is known
 * @param doubts why a person should look at the mark
 */
public record Standing(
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
  public static final Standing NONE =
      new Standing(
          false, "", "", "", 0, BigDecimal.ZERO, null, BigDecimal.ZERO, "", List.of(), List.of());

  /**
   * The final mark, which is never below 0. Only a score of the teacher's can make up for none from
   * the tests.
   */
  public Optional<BigDecimal> apply(Optional<BigDecimal> tests) {
    return Optional.ofNullable(score)
        .or(() -> tests.map(this::afterLateness))
        .map(base -> base.add(add).max(BigDecimal.ZERO).setScale(2, RoundingMode.HALF_UP));
  }

  public BigDecimal afterLateness(BigDecimal tests) {
    return tests.subtract(tests.multiply(percentOff).movePointLeft(2));
  }

  Standing withDoubt(String doubt) {
    return new Standing(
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
