package gavel.judge;

import gavel.checker.Mismatch;
import gavel.problem.Verdict;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Run;
import gavel.sandbox.LimitKind;
import java.time.Duration;
import java.util.Optional;

/**
 * The verdict on one run.
 *
 * @param fault what went wrong, in one line; empty if nothing did
 */
record Ruling(Verdict verdict, Margin margin, Optional<Mismatch> fault) {
  /**
   * Being late outranks a rejection, and a rejection outranks the run's end, which it may have
   * brought about.
   */
  static Ruling of(Run run, Optional<Mismatch> rejection, Limits limits, Duration overtime) {
    Duration over = run.usage().cpuTime().orElse(Duration.ZERO).minus(limits.time());
    // A program that was stopped for its memory, or after a rejection, may have run on into the
    // overtime.
    boolean endedByItself =
        !(run.ending() instanceof Ending.Exceeded) && (run.succeeded() || rejection.isEmpty());
    if (over.compareTo(Duration.ZERO) > 0 && endedByItself) {
      boolean close = run.succeeded() && rejection.isEmpty() && over.compareTo(overtime) <= 0;
      return failure(
          new Ending.Exceeded(LimitKind.CPU_TIME), close ? Margin.JUST_OVER : Margin.CLEAR, limits);
    }
    if (rejection.isPresent() || run.succeeded()) {
      return new Ruling(rejection.isPresent() ? Verdict.WA : Verdict.AC, Margin.CLEAR, rejection);
    }
    return failure(run.ending(), Margin.CLEAR, limits);
  }

  private static Ruling failure(Ending ending, Margin margin, Limits limits) {
    return new Ruling(
        verdictOf(ending),
        margin,
        Optional.of(new Mismatch("the program " + ending.describe(limits), Optional.empty())));
  }

  private static Verdict verdictOf(Ending failure) {
    if (!(failure instanceof Ending.Exceeded exceeded)) {
      return Verdict.RE;
    }
    return switch (exceeded.limit()) {
      case CPU_TIME, WALL_TIME -> Verdict.TLE;
      case MEMORY -> Verdict.MLE;
      case OUTPUT, SCRATCH -> Verdict.OLE;
      case TASKS -> Verdict.RE;
    };
  }
}
