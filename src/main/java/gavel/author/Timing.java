package gavel.author;

import java.time.Duration;

/** The longest that an accepted solution took on one test, in a process of its own. */
public record Timing(String solution, String test, Duration cpuTime, Duration limit) {
  public static final int HEADROOM = 3;
  private static final long STEP_MILLIS = 500;
  private static final long SHORTEST_MILLIS = 1000;

  public double shareOfLimit() {
    return (double) cpuTime.toNanos() / (double) limit.toNanos();
  }

  /** Leaves room for a slower machine, rounded up to half a second. */
  public Duration proposedLimit() {
    long steps = (cpuTime.toMillis() * HEADROOM + STEP_MILLIS - 1) / STEP_MILLIS;
    return Duration.ofMillis(Math.max(SHORTEST_MILLIS, steps * STEP_MILLIS));
  }
}
