package gavel.run;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.ProcessQuota;
import gavel.source.Language;
import java.time.Duration;

/** What a compiler may use for one source. Exceeding it is a compile error. */
public final class CompileLimits {
  public static final Limits LIMITS =
      new Limits(Duration.ofSeconds(20), ByteSize.megabytes(1024), ByteSize.megabytes(32));
  public static final ByteSize SCRATCH = ByteSize.megabytes(512);

  private CompileLimits() {}

  public static Limits of(Language language) {
    return new Limits(
        language.commands().compileTime().orElse(LIMITS.time()),
        language.commands().compileMemory().orElse(LIMITS.memory()),
        LIMITS.output());
  }

  public static ProcessQuota quota(Limits limits) {
    return new ProcessQuota(
        limits.time(), limits.wallTime(), limits.memory(), limits.output(), SCRATCH);
  }

  /** The message for a compiler that exceeded a limit. */
  public static String exceeded(LimitKind limit, Limits limits) {
    String what =
        limit == LimitKind.SCRATCH
            ? "wrote more than " + SCRATCH + " of files"
            : new Ending.Exceeded(limit).describe(limits);
    return "the compiler " + what + ", which is the limit for compiling";
  }
}
