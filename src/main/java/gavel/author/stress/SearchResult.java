package gavel.author.stress;

import gavel.problem.shape.Sizes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The result of a search for a failing input.
 *
 * @param runs the random tests up to the first failure, and none of the shrinking
 * @param drawn how many inputs the last search drew
 * @param maxSize the largest size that it kept to
 */
public record SearchResult(
    int runs,
    int drawn,
    int maxSize,
    Duration searchTime,
    Coverage coverage,
    Optional<ConfirmedFailure> failure) {
  /**
   * Which inputs the search covered.
   *
   * @param sizes the sizes of the tests that passed
   * @param unusable how many inputs were illegal, or got no answer
   * @param shortfall present if too few inputs were usable for the search to count as a success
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
   * @param firstLength the length of the input before shrinking
   */
  public record ConfirmedFailure(
      Counterexample example,
      int firstLength,
      Shrinking shrinking,
      List<Doubt> doubts,
      Differences differences) {}

  /**
   * How an input differs from the tests that its shape was guessed from, as phrases for a report.
   *
   * @param brokenPatterns what holds in all those tests, and may not in this input
   * @param fallback a failing input as large as those tests, if this one is smaller
   */
  public record Differences(
      List<String> brokenPatterns,
      List<String> smaller,
      List<String> larger,
      Optional<Counterexample> fallback) {
    public static final Differences NONE =
        new Differences(List.of(), List.of(), List.of(), Optional.empty());
  }

  /** A result with no random test and no failure. */
  public static SearchResult unsearched(int runs, int maxSize, Duration time) {
    return new SearchResult(runs, runs, maxSize, time, Coverage.NONE, Optional.empty());
  }

  SearchResult with(ConfirmedFailure found) {
    return new SearchResult(runs, drawn, maxSize, searchTime, coverage, Optional.of(found));
  }
}
