package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.time.Duration;
import java.util.Optional;

/** What a process and all that it started used. A figure that could not be measured is empty. */
public record Usage(Optional<Duration> cpuTime, Duration wallTime, Optional<ByteSize> peakMemory) {
  /** For what did not run. */
  public static final Usage NONE = new Usage(Optional.empty(), Duration.ZERO, Optional.empty());

  /** CPU time, or wall time where that could not be measured. */
  public Duration time() {
    return cpuTime.orElse(wallTime);
  }
}
