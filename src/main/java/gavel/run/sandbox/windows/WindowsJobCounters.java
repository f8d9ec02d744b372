package gavel.run.sandbox.windows;

import java.time.Duration;
import java.util.List;

record WindowsJobCounters(Job job, Handle process) implements JobCounters {
  /** PROCESS_QUERY_LIMITED_INFORMATION and PROCESS_VM_READ. */
  private static final int MAY_MEASURE = 0x1000 | 0x10;

  // Positions in PROCESS_MEMORY_COUNTERS.
  private static final int PEAK_WORKING_SET = 1;
  private static final int WORKING_SET = 2;

  @Override
  public Duration cpuTimeOfJob() {
    return job.cpuTime();
  }

  @Override
  public Duration cpuTimeOfProcess() {
    long[] kernel = {0};
    long[] user = {0};
    Kernel32.GetProcessTimes(process.value(), new long[1], new long[1], kernel, user);
    return Duration.ofNanos(100 * (kernel[0] + user[0]));
  }

  @Override
  public List<Long> workingSets() {
    return job.members().stream()
        .map(
            pid -> {
              try (Handle member = new Handle(Kernel32.OpenProcess(MAY_MEASURE, false, pid))) {
                return counters(member)[WORKING_SET];
              }
            })
        .toList();
  }

  @Override
  public long peakWorkingSetOfProcess() {
    return counters(process)[PEAK_WORKING_SET];
  }

  @Override
  public boolean wasRefusedMemory() {
    return job.wasRefusedMemory();
  }

  private static long[] counters(Handle process) {
    long[] counters = new long[9];
    Kernel32.K32GetProcessMemoryInfo(process.value(), counters, Long.BYTES * counters.length);
    return counters;
  }
}
