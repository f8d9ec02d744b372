package gavel.stress;

import java.time.Duration;
import java.util.Optional;

/** {@code runs} counts the random tests up to the first failure, and none of the shrinking. */
public record HuntResult(int runs, Duration searchTime, Optional<Find> find) {
  /** How far the input was shrunk. */
  public enum Shrinking {
    COMPLETE,
    OUT_OF_TIME,
    /** Only smaller sizes were tried: nothing could tell whether an edited input is legal. */
    SIZES_ONLY
  }

  /** A failure that a fresh process has confirmed, and the length of the input first found. */
  public record Find(Counterexample example, int firstLength, Shrinking shrinking) {}
}
