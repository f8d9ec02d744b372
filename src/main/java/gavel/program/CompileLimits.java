package gavel.program;

import gavel.core.ByteSize;
import gavel.sandbox.LimitKind;
import gavel.sandbox.ProcessQuota;
import java.time.Duration;

/** What a compiler may use for one source. Passing it is the source's fault. */
public final class CompileLimits {
  public static final Limits LIMITS =
      new Limits(Duration.ofSeconds(20), ByteSize.megabytes(1024), ByteSize.megabytes(32));
  public static final ByteSize SCRATCH = ByteSize.megabytes(512);

  public static final ProcessQuota QUOTA =
      new ProcessQuota(LIMITS.time(), LIMITS.wallTime(), LIMITS.memory(), LIMITS.output(), SCRATCH);

  private CompileLimits() {}

  /** Says that the compiler was stopped. */
  public static String passed(LimitKind limit) {
    String what =
        limit == LimitKind.SCRATCH
            ? "wrote more than " + SCRATCH + " of files"
            : new Ending.Exceeded(limit).describe(LIMITS);
    return "the compiler " + what + ", which is its own limit";
  }
}
