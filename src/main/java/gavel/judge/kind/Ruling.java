package gavel.judge.kind;

import gavel.base.Limits;
import gavel.judge.checker.Mismatch;
import gavel.judge.result.Evidence;
import gavel.judge.result.Margin;
import gavel.judge.result.Outcome;
import gavel.problem.Award;
import gavel.problem.Verdict;
import gavel.run.Ending;
import gavel.run.Run;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Usage;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The verdict on one run.
 *
 * @param fault what went wrong, in one line; empty if nothing did
 */
public record Ruling(Verdict verdict, Margin margin, Optional<Mismatch> fault) {
  /** For a program that should exit with 0. */
  public static Ruling of(
      Ending ending, Usage usage, Optional<Mismatch> rejection, Limits limits, Duration overtime) {
    return of(ending, ending.isExitWith(0), usage, rejection, limits, overtime);
  }

  /**
   * Exceeding the time limit outranks a wrong answer. A wrong answer outranks a crash, as an
   * interactor that rejects and hangs up may have caused the crash.
   */
  public static Ruling of(
      Ending ending,
      boolean endedWell,
      Usage usage,
      Optional<Mismatch> rejection,
      Limits limits,
      Duration overtime) {
    Duration over = usage.cpuTime().orElse(Duration.ZERO).minus(limits.time());
    // A program that was stopped for its memory, or after a rejection, may have run on into the
    // overtime.
    boolean endedByItself =
        !(ending instanceof Ending.Exceeded) && (endedWell || rejection.isEmpty());
    if (over.compareTo(Duration.ZERO) > 0 && endedByItself) {
      boolean close = endedWell && rejection.isEmpty() && over.compareTo(overtime) <= 0;
      return failure(
          new Ending.Exceeded(LimitKind.CPU_TIME),
          close ? Margin.JUST_OVER : Margin.CLEAR,
          limits,
          usage);
    }
    if (rejection.isPresent() || endedWell) {
      return new Ruling(rejection.isPresent() ? Verdict.WA : Verdict.AC, Margin.CLEAR, rejection);
    }
    return failure(ending, Margin.CLEAR, limits, usage);
  }

  /** The outcome of a test that was this one run. Evidence is gathered only if it will be shown. */
  public Outcome.Judged outcome(
      ProgramUnderTest program,
      Run run,
      Optional<Award> award,
      Optional<String> doubt,
      Supplier<Evidence> evidence) {
    boolean passed = verdict == Verdict.AC;
    return new Outcome.Judged(
        verdict,
        run.usage(),
        run.runner(),
        margin,
        passed && !program.showsAccepted() ? Optional.empty() : Optional.of(evidence.get()),
        doubt,
        award.filter(any -> passed),
        passed ? Optional.empty() : program.program().missingModules(run.ending()));
  }

  /** The run's crash, if the verdict rests on one. */
  public Optional<Ending.Crashed> crash(Ending ending) {
    return verdict == Verdict.RE && ending instanceof Ending.Crashed crash
        ? Optional.of(crash)
        : Optional.empty();
  }

  private static Ruling failure(Ending ending, Margin margin, Limits limits, Usage usage) {
    return new Ruling(
        verdictOf(ending),
        margin,
        Optional.of(Mismatch.of("the program " + ending.describe(limits, usage))));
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
