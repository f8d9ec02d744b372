package gavel.run.sandbox.windows;

import gavel.base.ByteSize;
import gavel.run.sandbox.ProcessQuota;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/**
 * A Job Object: a process with all that it starts. They end when it is closed, as it is when gavel
 * dies.
 */
final class Job implements Closeable {
  private static final int ACCOUNTING = 1;
  private static final int PROCESS_IDS = 3;
  private static final int COMPLETION_PORT = 7;
  private static final int EXTENDED_LIMITS = 9;

  /** JOB_OBJECT_LIMIT_JOB_MEMORY, DIE_ON_UNHANDLED_EXCEPTION and KILL_ON_JOB_CLOSE. */
  private static final long LIMITS = 0x200 | 0x400 | 0x2000;

  private static final int MEMORY_WAS_REFUSED = 10;

  /**
   * A job limits committed memory, which can be far more than is used. So its limit is generous,
   * and only a backstop.
   */
  private static final ByteSize COMMITTED_BESIDES = ByteSize.megabytes(512);

  private final Handle job = Handle.made(Kernel32.CreateJobObjectW(0, 0), "CreateJobObject");
  private final Handle port =
      Handle.made(Kernel32.CreateIoCompletionPort(-1, 0, 0, 1), "CreateIoCompletionPort");

  Job(ProcessQuota quota) throws IOException {
    // JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with its LimitFlags and its JobMemoryLimit.
    long[] limits = new long[18];
    limits[2] = LIMITS;
    limits[15] =
        quota.memory().bytes()
            + quota.largestRequest().bytes()
            + quota.stack().bytes()
            + COMMITTED_BESIDES.bytes();
    set(EXTENDED_LIMITS, limits);
    set(COMPLETION_PORT, new long[] {0, port.value()});
  }

  private void set(int kind, long[] information) throws IOException {
    Kernel32.check(
        Kernel32.SetInformationJobObject(
            job.value(), kind, information, Long.BYTES * information.length),
        "SetInformationJobObject");
  }

  private long[] query(int kind, int longs) {
    long[] information = new long[longs];
    Kernel32.QueryInformationJobObject(job.value(), kind, information, Long.BYTES * longs, 0);
    return information;
  }

  void add(Handle process) throws IOException {
    Kernel32.check(
        Kernel32.AssignProcessToJobObject(job.value(), process.value()),
        "AssignProcessToJobObject");
  }

  /** The CPU time of all its processes, including those that have ended. */
  Duration cpuTime() {
    long[] times = query(ACCOUNTING, 6);
    return Duration.ofNanos(100 * (times[0] + times[1]));
  }

  /** The list starts with two 32-bit counts: the job's processes, and those in the list. */
  List<Integer> members() {
    long[] list = query(PROCESS_IDS, 1 + 8 * ProcessQuota.TASKS);
    return Arrays.stream(list, 1, 1 + (int) (list[0] >>> 32)).mapToObj(pid -> (int) pid).toList();
  }

  boolean wasRefusedMemory() {
    int[] message = {0};
    while (Kernel32.GetQueuedCompletionStatus(port.value(), message, new long[1], new long[1], 0)) {
      if (message[0] == MEMORY_WAS_REFUSED) {
        return true;
      }
    }
    return false;
  }

  synchronized void kill(int exitCode) {
    Kernel32.TerminateJobObject(job.value(), exitCode);
  }

  @Override
  public synchronized void close() {
    job.close();
    port.close();
  }
}
