package gavel.judge.checker;

import gavel.base.store.Data;
import java.util.Optional;

/** Compares an output with an answer. Streams both, and is safe to call from several threads. */
@FunctionalInterface
public interface Checker {
  /**
   * Empty if the output is right.
   *
   * @throws JudgeException if the checker itself failed
   */
  Optional<Mismatch> check(Data input, Data answer, Data output);

  /** As {@link #check}, with the score that a checker program may give. */
  default Appraisal appraise(Data input, Data answer, Data output) {
    return Appraisal.of(check(input, answer, output));
  }
}
