package gavel.author.explain;

import gavel.problem.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What runs have shown about a program's mistake. Only {@code fix} can hold anything of another
 * program's, or of a hidden test's.
 *
 * @param verdict that of the program as it is
 * @param places where changes, all made together, make every test pass
 * @param randomTests how many fresh random tests the changed program passed too
 * @param fix those changes as a unified diff, for staff
 * @param whyNoGrowth for a program that is too slow, one of a few fixed phrases
 */
public record Explanation(
    Verdict verdict,
    Outcome outcome,
    List<Place> places,
    int randomTests,
    Optional<String> fix,
    Optional<Growth> growth,
    Optional<String> whyNoGrowth) {
  /** How the search for a change ended. */
  public enum Outcome {
    PROVED,
    /** It tried all that it would. */
    NOT_FOUND,
    /** The time limit ended it, so a faster machine might find a change. */
    OUT_OF_TIME,
    /** The program is accepted, or does not compile. */
    NOT_NEEDED,
    /** The program is not in Java, Python, C or C++, or is too long. */
    UNSUPPORTED
  }

  /**
   * A line of the student's.
   *
   * @param reason one of a few fixed phrases, such as "in the loop's condition"
   */
  public record Place(String file, int line, String reason) {}

  /**
   * How the time grows with the input.
   *
   * @param measure what was varied: a field of the input's shape, "the input's number" or "the
   *     number of words in the input"
   * @param exponent the time is about proportional to the measure to this power
   * @param size the measure of the smallest visible test that takes too long, or else a power of
   *     ten
   * @param time what that size would take, to one digit; empty if the growth is too steep to tell
   */
  public record Growth(String measure, double exponent, long size, Optional<Duration> time) {}

  public Explanation {
    places = List.copyOf(places);
  }

  public Explanation withoutGrowth() {
    return new Explanation(
        verdict, outcome, places, randomTests, fix, Optional.empty(), Optional.empty());
  }

  /** What a student may see. */
  public Explanation concealed() {
    return new Explanation(
        verdict, outcome, places, randomTests, Optional.empty(), growth, whyNoGrowth);
  }
}
