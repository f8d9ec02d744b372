package gavel.run.sandbox;

import gavel.base.ByteSize;
import gavel.base.Limits;
import java.time.Duration;

/**
 * What a process and its descendants may use.
 *
 * @param wallTime does not count time spent waiting for a core
 * @param memory resident memory, apart from the main stack
 * @param scratch the total size of the files in its folder
 * @param stack the size of the main stack. A process may raise it, and the rest counts as memory
 * @param reserved by how much one allocation may exceed {@code memory}, if that part is never
 *     touched
 * @param tasks how many processes and threads a sample may find, up to {@link #TASKS}
 */
public record ProcessQuota(
    Duration cpuTime,
    Duration wallTime,
    ByteSize memory,
    ByteSize output,
    ByteSize scratch,
    ByteSize stack,
    ByteSize reserved,
    int tasks) {
  /** The most processes and threads, counted together. */
  public static final int TASKS = 128;

  /** With the default stack, and nothing reserved. */
  public ProcessQuota(
      Duration cpuTime, Duration wallTime, ByteSize memory, ByteSize output, ByteSize scratch) {
    this(cpuTime, wallTime, memory, output, scratch, Limits.DEFAULT_STACK, new ByteSize(0), TASKS);
  }

  /** For a run under a problem's limits, in a process that may hold {@code memory} in all. */
  public static ProcessQuota of(Limits limits, ByteSize memory) {
    return of(limits, memory, new ByteSize(0));
  }

  public static ProcessQuota of(Limits limits, ByteSize memory, ByteSize reserved) {
    return new ProcessQuota(
        limits.time(),
        limits.wallTime(),
        memory,
        limits.output(),
        Limits.SCRATCH,
        limits.stack(),
        reserved,
        TASKS);
  }

  ProcessQuota plus(Duration moreTime, ByteSize moreScratch) {
    return new ProcessQuota(
        cpuTime.plus(moreTime),
        wallTime,
        memory,
        output,
        scratch.plus(moreScratch),
        stack,
        reserved,
        tasks);
  }

  public ByteSize largestRequest() {
    return memory.plus(reserved);
  }
}
