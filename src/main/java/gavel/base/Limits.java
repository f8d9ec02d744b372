package gavel.base;

import java.time.Duration;
import java.util.Optional;

/** What a problem allows one run: CPU time, memory, standard output and stack. */
public record Limits(Duration time, ByteSize memory, ByteSize output, ByteSize stack) {
  public static final ByteSize DEFAULT_OUTPUT = ByteSize.megabytes(8);

  public static final ByteSize DEFAULT_STACK = ByteSize.megabytes(64);

  /** For generators, validators and checkers. */
  public static final Limits TOOL =
      new Limits(Duration.ofSeconds(10), ByteSize.megabytes(1024), ByteSize.megabytes(256));

  /** What a run may keep in its working folder. */
  public static final ByteSize SCRATCH = ByteSize.megabytes(64);

  /** With the usual stack. */
  public Limits(Duration time, ByteSize memory, ByteSize output) {
    this(time, memory, output, DEFAULT_STACK);
  }

  /**
   * The limit on elapsed time, which catches a program that sleeps. Time spent waiting for a core
   * does not count towards it.
   */
  public Duration wallTime() {
    return time.multipliedBy(2).plusSeconds(1);
  }

  public Limits withTime(Duration other) {
    return new Limits(other, memory, output, stack);
  }

  /** Sanitizers take about three times as much of everything. */
  public Limits forDebugging() {
    return new Limits(
        time.multipliedBy(3),
        new ByteSize(3 * memory.bytes()).plus(ByteSize.megabytes(384)),
        output,
        new ByteSize(3 * stack.bytes()));
  }

  /** Empty below 1 MB, with which a JVM would not start. */
  public static Optional<ByteSize> parseStack(String typed) {
    return ByteSize.parse(typed).filter(size -> !ByteSize.megabytes(1).exceeds(size));
  }
}
