package gavel.author.explain.screen;

import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.judge.PreparedProblem;
import gavel.run.Build;
import gavel.run.Cores;
import gavel.run.Program;
import gavel.source.BuildInput;
import java.time.Duration;
import java.util.function.Supplier;

/** The time that one explanation may still take, and its share of the machine. */
public final class Budget {
  private final long end;
  private final Cores cores;
  private final Cancellation cancellation;

  public Budget(Duration allowed, Cores cores, Cancellation cancellation) {
    end = System.nanoTime() + allowed.toNanos();
    this.cores = cores;
    this.cancellation = cancellation;
  }

  /** Throws if the work has been cancelled. */
  public boolean isSpent() {
    cancellation.throwIfCancelled();
    return left().isZero();
  }

  Duration left() {
    return Duration.ofNanos(Math.max(0, end - System.nanoTime()));
  }

  public Cancellation cancellation() {
    return cancellation;
  }

  /** Builds a program that is known to compile. Cancelling the work ends its runs. */
  public Program build(PreparedProblem problem, BuildInput input) {
    if (problem.build(input, cancellation) instanceof Build.Built built) {
      return built.program();
    }
    throw new JudgeException(input.name() + " does not compile");
  }

  <T> T inTurn(Limits limits, Supplier<T> work) {
    return cores.inTurn(limits, work);
  }
}
