package gavel.author.stress;

import gavel.problem.shape.Sizes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What a search came to.
 *
 * @param runs the random tests up to the first failure, and none of the shrinking
 * @param drawn how many inputs the last search drew
 * @param maxSize the largest size that it kept to
 */
public record HuntResult(
    int runs, int drawn, int maxSize, Duration searchTime, Coverage coverage, Optional<Find> find) {
  /**
   * What the random tests can vouch for.
   *
   * @param sizes of the tests that were passed
   * @param unusable how many inputs were illegal, or got no answer
   * @param shortfall why a search that found nothing shows nothing, if too few inputs were usable
   */
  public record Coverage(Sizes sizes, int unusable, Optional<String> shortfall) {
    static final Coverage NONE = new Coverage(Sizes.NONE, 0, Optional.empty());
  }

  /** How far the input was shrunk. */
  public enum Shrinking {
    COMPLETE,
    OUT_OF_TIME,
    /** Only smaller sizes were tried: nothing could tell how to edit the input. */
    SIZES_ONLY,
    /** It is a stored test, as it stands. */
    NOT_TRIED
  }

  /** Why a program may be right although it failed. */
  public enum Doubt {
    /** No validator has seen the input, whose shape is a guess. */
    GUESSED_SHAPE,
    /** No validator has seen the input, which was edited. */
    EDITED,
/** The input was guessed or edited, and gavel cannot run all of the validators. */
SKIPPED_VALIDATOR,
    /** Outputs were compared, and nothing says that only one is right. */
    OTHER_ANSWERS
  }

  /**
   * A failure that a fresh process has confirmed.
   *
   * @param firstLength that of the input first found
   */
  public record Find(
      Counterexample example,
      int firstLength,
      Shrinking shrinking,
      List<Doubt> doubts,
      Departures departures) {}

  /**
   * How an input differs from the tests that its shape was guessed from, in phrases.
   *
   * @param brokenPatterns what holds in all those tests, and may not in this input
   * @param fallback for an input that is smaller than they are, a failing one that is not
   */
  public record Departures(
      List<String> brokenPatterns,
      List<String> smaller,
      List<String> larger,
      Optional<Counterexample> fallback) {
    public static final Departures NONE =
        new Departures(List.of(), List.of(), List.of(), Optional.empty());
  }

  /** With no random test, and no find. */
  public static HuntResult unsearched(int runs, int maxSize, Duration time) {
    return new HuntResult(runs, runs, maxSize, time, Coverage.NONE, Optional.empty());
  }

  HuntResult with(Find found) {
    return new HuntResult(runs, drawn, maxSize, searchTime, coverage, Optional.of(found));
  }
}
