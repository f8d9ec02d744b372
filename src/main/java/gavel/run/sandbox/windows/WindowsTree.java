package gavel.run.sandbox.windows;

import gavel.base.ByteSize;
import gavel.run.sandbox.Activity;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.ProcessTree;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** A running job. */
final class WindowsTree implements ProcessTree {
  /** What gavel's own kill leaves as the exit code. */
  private static final int KILLED = 0xDEAD0001;

  private static final int FOR_EVER = -1;

  /** The files of a killed process stay locked until it is gone. */
  private static final int MOST_MILLIS_TO_VANISH = 2000;

  /** By NTSTATUS, the signal that the same fault gives elsewhere. */
  private static final Map<Integer, String> FAULTS =
      Map.of(
          0xC0000005,
          "SIGSEGV",
          0xC0000094,
          "SIGFPE",
          0xC0000095,
          "SIGFPE",
          0xC000001D,
          "SIGILL",
          0xC0000409,
          "SIGABRT",
          0x80000003,
          "SIGTRAP");

  private static final int STATUS_STACK_OVERFLOW = 0xC00000FD;

  private final WindowsJobCounters running;
  private final JobMeter meter;
  private final Streams streams;
  private volatile boolean killed;

  WindowsTree(
      WindowsJobCounters running, boolean reportsCpuTime, ProcessQuota quota, Streams streams) {
    long startedAt = System.nanoTime();
    this.running = running;
    this.streams = streams;
    meter =
        new JobMeter(
            running, reportsCpuTime, quota, () -> Duration.ofNanos(System.nanoTime() - startedAt));
  }

  @Override
  public Streams streams() {
    return streams;
  }

  @Override
  public boolean awaitExit(Duration timeout) {
    return Kernel32.WaitForSingleObject(running.process().value(), (int) timeout.toMillis()) == 0;
  }

  @Override
  public Sample sample() {
    return meter.sample();
  }

  @Override
  public Activity activity() {
    return meter.activity();
  }

  @Override
  public Duration ownCpuTime() {
    return meter.ownCpuTime();
  }

  @Override
  public Optional<ByteSize> ownPeakMemory() {
    return Optional.of(new ByteSize(running.peakWorkingSetOfProcess()))
        .filter(peak -> peak.bytes() > 0);
  }

  @Override
  public void kill() {
    killed = true;
    running.job().kill(KILLED);
  }

  @Override
  public Execution reap() {
    try (Job job = running.job();
        Handle process = running.process()) {
      job.kill(KILLED);
      Kernel32.WaitForSingleObject(process.value(), FOR_EVER);
      int[] code = {0};
      Kernel32.GetExitCodeProcess(process.value(), code);
      Execution end = meter.end(exit(code[0]));
      for (int millis = 0; millis < MOST_MILLIS_TO_VANISH && !job.members().isEmpty(); millis++) {
        LockSupport.parkNanos(1_000_000);
      }
      return end;
    }
  }

  private Exit exit(int code) {
    if (killed && code == KILLED) {
      return new Exit.Killed("SIGKILL");
    }
    return code == STATUS_STACK_OVERFLOW
        ? Exit.stackOverflow()
        : Optional.ofNullable(FAULTS.get(code))
            .<Exit>map(Exit.Signal::new)
            .orElse(new Exit.Code(code));
  }
}
