package gavel.judge;

import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Outcome;
import gavel.run.Build;
import java.util.Optional;

/** Outcomes known from an earlier grading of the same submission. Called from several threads. */
public interface OutcomeMemo {
  OutcomeMemo NONE = new OutcomeMemo() {};

  default Optional<Outcome.Judged> recall(PreparedTest test) {
    return Optional.empty();
  }

  default Optional<Build.Failed> recallCompileError() {
    return Optional.empty();
  }

  default void remember(Build.Failed failure) {}

  /** The outcome may hold the content of a hidden test. */
  default void remember(PreparedTest test, Outcome.Judged outcome) {}
}
