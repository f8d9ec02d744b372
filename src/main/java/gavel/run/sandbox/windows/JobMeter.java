package gavel.run.sandbox.windows;

import gavel.base.ByteSize;
import gavel.run.sandbox.Activity;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.ProcessTree;
import gavel.run.sandbox.Usage;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Turns Windows's counters into a run's figures. If no CPU time is reported, the limit applies to
 * wall time.
 */
final class JobMeter {
  /**
   * Windows does not say whether a thread is waiting for a core, so one that ran this recently
   * counts as runnable.
   */
  private static final Duration RECENTLY = Duration.ofMillis(500);

  /** More CPU time than a suspended new process has used, and less than gavel's JVM has. */
  private static final Duration COST_OF_CREATING = Duration.ofMillis(100);

  private final JobCounters counters;
  private final boolean reportsCpuTime;
  private final ProcessQuota quota;
  private final Supplier<Duration> elapsed;
  private Duration lastCpuTime = Duration.ZERO;
  private Duration lastProgress = Duration.ZERO;
  private long peak;

  JobMeter(
      JobCounters counters,
      boolean reportsCpuTime,
      ProcessQuota quota,
      Supplier<Duration> elapsed) {
    this.counters = counters;
    this.reportsCpuTime = reportsCpuTime;
    this.quota = quota;
    this.elapsed = elapsed;
  }

  /** Wine reports the caller's own CPU time for every process. */
  static boolean reportsCpuTime(JobCounters ofASuspendedProcess) {
    return ofASuspendedProcess.cpuTimeOfProcess().compareTo(COST_OF_CREATING) < 0;
  }

  Duration ownCpuTime() {
    return reportsCpuTime ? counters.cpuTimeOfProcess() : elapsed.get();
  }

  private Duration cpuTime() {
    return Collections.max(List.of(counters.cpuTimeOfJob(), ownCpuTime()));
  }

  ProcessTree.Sample sample() {
    Duration cpuTime = cpuTime();
    if (!cpuTime.equals(lastCpuTime)) {
      lastCpuTime = cpuTime;
      lastProgress = elapsed.get();
    }
    List<Long> sets = counters.workingSets();
    peak = Math.max(peak, sets.stream().mapToLong(Long::longValue).sum());
    return new ProcessTree.Sample(cpuTime, new ByteSize(peak), sets.size(), new ByteSize(0));
  }

  Activity activity() {
    return elapsed.get().minus(lastProgress).compareTo(RECENTLY) < 0
        ? Activity.RUNNABLE
        : Activity.IDLE;
  }

  Execution end(Exit exit) {
    ByteSize most = new ByteSize(Math.max(peak, counters.peakWorkingSetOfProcess()));
    boolean exceeded =
        !exit.equals(Exit.stackOverflow())
            && (most.exceeds(quota.memory()) || counters.wasRefusedMemory());
    return new Execution(
        exceeded ? new Exit.Stopped(LimitKind.MEMORY) : exit,
        new Usage(
            reportsCpuTime ? Optional.of(cpuTime()) : Optional.empty(),
            elapsed.get(),
            Optional.of(most).filter(known -> known.bytes() > 0)),
        "",
        false);
  }
}
