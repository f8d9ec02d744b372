package gavel.judge.checker;

import gavel.problem.Award;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A checker's decision: what is wrong with an output, or else any score that it gives.
 *
 * @param doubt what gavel had to guess in reading the decision
 */
public record Appraisal(
    Optional<Mismatch> mismatch, Optional<Award> award, Optional<String> doubt) {
  public static final Appraisal RIGHT = of(Optional.empty());

  Appraisal(Optional<Mismatch> mismatch, Optional<Award> award) {
    this(mismatch, award, Optional.empty());
  }

  public static Appraisal of(Optional<Mismatch> mismatch) {
    return new Appraisal(mismatch, Optional.empty());
  }

  /** Asks the next checker too, unless this one has rejected the output. */
  Appraisal then(Supplier<Appraisal> next) {
    if (mismatch.isPresent()) {
      return this;
    }
    Appraisal other = next.get();
    return other.equals(RIGHT) ? this : other;
  }
}
