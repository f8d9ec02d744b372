package gavel.program;

import gavel.core.ByteSize;
import gavel.sandbox.ProcessQuota;
import java.time.Duration;

/** What a problem allows one run: CPU time, memory and standard output. */
public record Limits(Duration time, ByteSize memory, ByteSize output) {
  public static final ByteSize DEFAULT_OUTPUT = ByteSize.megabytes(8);

  /** For generators, validators and checkers. */
  public static final Limits TOOL =
      new Limits(Duration.ofSeconds(10), ByteSize.megabytes(1024), ByteSize.megabytes(256));

  /** What a run may keep in its working folder. */
  public static final ByteSize SCRATCH = ByteSize.megabytes(64);

  /** Catches a program that sleeps. Time spent waiting for a core does not count towards it. */
  public Duration wallTime() {
    return time.multipliedBy(2).plusSeconds(1);
  }

  public Limits withTime(Duration other) {
    return new Limits(other, memory, output);
  }

  public ProcessQuota quota(ByteSize processMemory) {
    return new ProcessQuota(time, wallTime(), processMemory, output, SCRATCH);
  }
}
