package gavel.run.sandbox.posix;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Os;
import gavel.base.Parallel;
import gavel.run.sandbox.Activity;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.NotExecutableException;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.ProcessTree;
import gavel.run.sandbox.Usage;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * A running process group: sampled through the system's table, and measured by wait4 at its end.
 */
final class PosixTree implements ProcessTree {
  /** A process that forks as fast as it is killed must not keep gavel busy for ever. */
  private static final int MOST_ROUNDS_OF_KILLING = 1000;

  /** The kernel counts resident pages in batches. */
  private static final long ROUGHNESS = 4 << 20;

  private static final long MOST_OVERSTATED = 192 << 20;

  private final int pid;
  private final ProcessGroup group;
  private final Supplier<List<ProcessTable.Row>> members;
  private final ChildPipes pipes;
  private final ProcessQuota quota;
  private final boolean isFiltered;
  private final String markOfFailedExec;
  private final long startedAt = System.nanoTime();
  private final long inheritedPeak = inheritedPeak();
  private final CompletableFuture<ProcessGroup.Reaped> ended;
  private Duration sampledCpuTime = Duration.ZERO;
  private volatile long sampledPeak;
  private long largestStack;
  private long overstated;
  private boolean isRunnable;

  PosixTree(
      int pid,
      ProcessGroup group,
      Supplier<List<ProcessTable.Row>> members,
      ChildPipes pipes,
      ProcessQuota quota,
      boolean isFiltered,
      String markOfFailedExec) {
    this.markOfFailedExec = markOfFailedExec;
    this.pid = pid;
    this.group = group;
    this.members = members;
    this.pipes = pipes;
    this.quota = quota;
    this.isFiltered = isFiltered;
    ended = Parallel.start(() -> ProcessGroup.await(pid).orElseThrow());
  }

  /**
   * On Linux a child inherits the JVM's peak memory, so wait4's figure is of use only if it is
   * higher.
   */
  private static long inheritedPeak() {
    long[] usage = new long[18];
    return Os.CURRENT == Os.LINUX && Libc.getrusage(0, usage) == 0
        ? (usage[4] << 10) + ROUGHNESS
        : 0;
  }

  @Override
  public Streams streams() {
    return pipes.streams();
  }

  @Override
  public boolean awaitExit(Duration timeout) {
    try {
      ended.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException stillRunning) {
      return false;
    } catch (InterruptedException | ExecutionException e) {
      throw new JudgeException("cannot wait for a process", e);
    }
  }

  @Override
  public Sample sample() {
    List<ProcessTable.Row> rows = members.get();
    long resident = rows.stream().mapToLong(ProcessTable.Row::resident).sum();
    sampledPeak = Math.max(sampledPeak, resident);
    largestStack =
        Math.min(
            quota.stack().bytes(),
            rows.stream().mapToLong(ProcessTable.Row::stack).reduce(largestStack, Math::max));
    sampledCpuTime =
        Collections.max(
            List.of(
                sampledCpuTime,
                rows.stream()
                    .map(ProcessTable.Row::cpuTime)
                    .reduce(Duration.ZERO, Duration::plus)));
    overstated =
        Math.min(
            MOST_OVERSTATED,
            Math.max(overstated, rows.stream().mapToLong(ProcessTable.Row::overstated).sum()));
    isRunnable = rows.stream().anyMatch(ProcessTable.Row::isRunnable);
    return new Sample(
        sampledCpuTime,
        new ByteSize(Math.max(0, resident - largestStack - overstated)),
        rows.stream().mapToInt(ProcessTable.Row::threads).sum(),
        new ByteSize(0));
  }

  @Override
  public Activity activity() {
    return isRunnable ? Activity.RUNNABLE : Activity.IDLE;
  }

  @Override
  public Duration ownCpuTime() {
    return members.get().stream()
        .filter(row -> row.pid() == pid)
        .map(ProcessTable.Row::cpuTime)
        .findFirst()
        .orElse(Duration.ZERO);
  }

  @Override
  public Optional<ByteSize> ownPeakMemory() {
    return known(sampledPeak);
  }

  private static Optional<ByteSize> known(long peak) {
    return Optional.of(new ByteSize(peak)).filter(any -> peak > 0);
  }

  @Override
  public void throwIfVoid(String errors) throws NotExecutableException {
    int mark = errors.indexOf(markOfFailedExec);
    if (mark >= 0) {
      throw new NotExecutableException(errors.substring(0, mark).strip());
    }
  }

  @Override
  public void kill() {
    group.kill();
  }

  @Override
  public Execution reap() {
    Duration wallTime = Duration.ofNanos(System.nanoTime() - startedAt);
    int tasksLeft = sample().tasks();
    killEveryMember();
    ProcessGroup.Reaped first = Parallel.await(ended);
    group.reap();
    long told = first.peakMemory().bytes();
    long peak = Math.max(sampledPeak, told > inheritedPeak ? told : 0);
    return new Execution(
        tasksLeft > ProcessQuota.TASKS
            ? new Exit.Stopped(LimitKind.TASKS)
            : exit(first.status(), peak),
        new Usage(
            Optional.of(Collections.max(List.of(first.cpuTime(), sampledCpuTime))),
            wallTime,
            known(peak)),
        "",
        false);
  }

  /**
   * Kills processes that left the group too. The group's id cannot be reused meanwhile, as its
   * leader has not been reaped.
   */
  private void killEveryMember() {
    group.kill();
    List<ProcessTable.Row> left = members.get();
    for (int round = 0; !left.isEmpty() && round < MOST_ROUNDS_OF_KILLING; round++) {
      left.forEach(row -> Libc.kill(row.pid(), Libc.SIGKILL));
      LockSupport.parkNanos(1_000_000);
      left = members.get();
    }
  }

  private Exit exit(int status, long peak) {
    if (peak - largestStack - overstated > quota.memory().bytes()
        || (isFiltered && Signals.in(status) == Signals.SIGSYS)) {
      return new Exit.Stopped(LimitKind.MEMORY);
    }
    return Signals.in(status) == Signals.SIGXFSZ
        ? new Exit.Stopped(LimitKind.SCRATCH)
        : Signals.exit(status, signal -> false);
  }
}
