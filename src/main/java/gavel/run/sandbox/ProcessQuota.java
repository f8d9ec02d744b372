package gavel.run.sandbox;

import gavel.base.ByteSize;
import gavel.base.Limits;
import java.time.Duration;

/**
 * What a process, with all that it starts, may use.
 *
 * @param wallTime does not count time spent waiting for a core
 * @param memory resident memory, apart from the main stack
 * @param scratch the total size of the files in its folder
 * @param stack of the main thread. A process may ask for more, which then counts as memory
 * @param reserved by how much a request may exceed {@code memory}, as long as that part stays
 *     untouched
 */
public record ProcessQuota(
    Duration cpuTime,
    Duration wallTime,
    ByteSize memory,
    ByteSize output,
    ByteSize scratch,
    ByteSize stack,
    ByteSize reserved) {

  /** Processes and threads together. */
  public static final int TASKS = 128;

  /** With nothing reserved. */
  public ProcessQuota(
      Duration cpuTime,
      Duration wallTime,
      ByteSize memory,
      ByteSize output,
      ByteSize scratch,
      ByteSize stack) {
    this(cpuTime, wallTime, memory, output, scratch, stack, new ByteSize(0));
  }

  /** With the usual stack. */
  public ProcessQuota(
      Duration cpuTime, Duration wallTime, ByteSize memory, ByteSize output, ByteSize scratch) {
    this(cpuTime, wallTime, memory, output, scratch, Limits.DEFAULT_STACK);
  }

  /** For a run under a problem's limits, in a process that may hold {@code memory} in all. */
  public static ProcessQuota of(Limits limits, ByteSize memory) {
    return new ProcessQuota(
        limits.time(), limits.wallTime(), memory, limits.output(), Limits.SCRATCH, limits.stack());
  }

  public ProcessQuota reserving(ByteSize untouched) {
    return new ProcessQuota(cpuTime, wallTime, memory, output, scratch, stack, untouched);
  }

  public ByteSize largestRequest() {
    return memory.plus(reserved);
  }
}
