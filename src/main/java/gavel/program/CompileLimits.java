package gavel.program;

import gavel.core.ByteSize;
import gavel.sandbox.Budget;
import gavel.sandbox.Limit;
import java.time.Duration;
import java.util.List;

/** What a compiler may use for one source. Passing it is the source's fault. */
final class CompileLimits {
  static final Limits LIMITS =
      new Limits(Duration.ofSeconds(20), ByteSize.megabytes(1024), ByteSize.megabytes(32));
  static final ByteSize SCRATCH = ByteSize.megabytes(512);

  static final Budget BUDGET =
      new Budget(LIMITS.time(), LIMITS.wallTime(), LIMITS.memory(), LIMITS.output(), SCRATCH);

  private CompileLimits() {}

  static Build.Failed passed(Limit limit) {
    String what =
        limit == Limit.SCRATCH
            ? "wrote more than " + SCRATCH + " of files"
            : new Ending.Exceeded(limit).describe(LIMITS);
    return new Build.Failed("the compiler " + what + ", which is its own limit", List.of());
  }
}
