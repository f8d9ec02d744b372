package gavel.run.sandbox;

import gavel.base.Durations;
import gavel.base.JudgeException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** The CPU time and wall time that one run or request may take, counted from when it is made. */
final class RunClock {
  /**
   * If a run lasts this many wall limits while it mostly waits for a core, the machine is too busy
   * to judge on.
   */
  private static final int OVERLOAD_FACTOR = 60;

  /**
   * After a longer gap, gavel itself was suspended, and the program may have been waiting for it.
   */
  private static final Duration LONGEST_TICK = Duration.ofSeconds(1);

  private final Duration cpuLimit;
  private final Duration wallLimit;
  private final Duration cpuAtStart;
  private final long startedAt = System.nanoTime();
  private Duration lastElapsed = Duration.ZERO;
  private Duration lastCpuTime = Duration.ZERO;
  private Duration charged = Duration.ZERO;
  private volatile Duration excused = Duration.ZERO;
  private Duration inTheKernel = Duration.ZERO;
  private Duration withASpectator = Duration.ZERO;

  RunClock(Duration cpuLimit, Duration wallLimit, Duration cpuAtStart) {
    this.cpuLimit = cpuLimit;
    this.wallLimit = wallLimit;
    this.cpuAtStart = cpuAtStart;
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startedAt);
  }

  /** How much of the time up to the last sample was not charged. */
  Duration excused() {
    return excused;
  }

  Duration cpuTimeUsed(Duration cpuClock) {
    return cpuClock.compareTo(cpuAtStart) < 0 ? Duration.ZERO : cpuClock.minus(cpuAtStart);
  }

  boolean isSpentBy(Duration cpuClock) {
    return cpuTimeUsed(cpuClock).compareTo(cpuLimit) > 0;
  }

  /**
   * Charges the time since the last call, and returns the limit that is exceeded, if any. Time
   * spent waiting for a core is not charged.
   */
  Optional<LimitKind> charge(Duration cpuClock, Supplier<Activity> activity) {
    if (isSpentBy(cpuClock)) {
      return Optional.of(LimitKind.CPU_TIME);
    }
    Duration elapsed = elapsed();
    Duration cpuTime = cpuTimeUsed(cpuClock);
    Duration passed = elapsed.minus(lastElapsed);
    Duration ran = cpuTime.minus(lastCpuTime);
    lastElapsed = elapsed;
    lastCpuTime = cpuTime;
    charged =
        charged.plus(
            ran.compareTo(passed) < 0
                    && (passed.compareTo(LONGEST_TICK) > 0 || isExcused(activity.get(), passed))
                ? ran
                : passed);
    excused = elapsed.minus(charged);
    if (charged.compareTo(wallLimit) > 0) {
      return Optional.of(LimitKind.WALL_TIME);
    }
    if (elapsed.minus(withASpectator).compareTo(wallLimit.multipliedBy(OVERLOAD_FACTOR)) > 0) {
      throw new JudgeException(
          "the machine is overloaded: the program got "
              + Durations.format(cpuTime)
              + " of CPU time in "
              + Durations.format(elapsed));
    }
    return Optional.empty();
  }

  /** As {@link #charge}, for time in which the program may have waited for a {@link Spectator}. */
  Optional<LimitKind> chargeOnlyCpuTime(Duration cpuClock) {
    Duration elapsed = elapsed();
    withASpectator = withASpectator.plus(elapsed.minus(lastElapsed));
    lastElapsed = elapsed;
    lastCpuTime = cpuTimeUsed(cpuClock);
    return isSpentBy(cpuClock) ? Optional.of(LimitKind.CPU_TIME) : Optional.empty();
  }

  /** A program can make itself wait in the kernel, so that is excused for one wall limit only. */
  private boolean isExcused(Activity activity, Duration passed) {
    return switch (activity) {
      case RUNNABLE -> true;
      case IN_THE_KERNEL -> {
        inTheKernel = inTheKernel.plus(passed);
        yield inTheKernel.compareTo(wallLimit) <= 0;
      }
      case IDLE -> false;
    };
  }
}
