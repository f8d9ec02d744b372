package gavel.author.explain.screen;

import gavel.base.Cancellation;
import gavel.base.Limits;
import gavel.run.Cores;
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

  <T> T inTurn(Limits limits, Supplier<T> work) {
    return cores.inTurn(limits, work);
  }
}
