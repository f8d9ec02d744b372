package gavel.stress;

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
    int runs, int drawn, int maxSize, Duration searchTime, Optional<Find> find) {
  /** How far the input was shrunk. */
  public enum Shrinking {
    COMPLETE,
    OUT_OF_TIME,
    /** Only smaller sizes were tried: nothing could tell how to edit the input. */
    SIZES_ONLY
  }

  /** Why an input may be illegal, when no validator has seen it. */
  public enum Doubt {
    GUESSED_SHAPE,
    EDITED
  }

  /**
   * A failure that a fresh process has confirmed.
   *
   * @param firstLength that of the input first found
   * @param brokenPatterns what holds in all the problem's tests, and may not in this input
   */
  public record Find(
      Counterexample example,
      int firstLength,
      Shrinking shrinking,
      Optional<Doubt> doubt,
      List<String> brokenPatterns) {}
}
