package gavel.judge.checker;

import java.util.Optional;

/** Why an output is wrong, in one line, and where, if the checker can tell. */
public record Mismatch(String message, Optional<Offsets> firstDifference) {
  /** A mismatch whose position is not known. */
  public static Mismatch of(String message) {
    return new Mismatch(message, Optional.empty());
  }

  /** Byte offsets at which the answer and the output first differ. */
  public record Offsets(long inAnswer, long inOutput) {}
}
