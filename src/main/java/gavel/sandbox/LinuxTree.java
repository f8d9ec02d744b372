package gavel.sandbox;

import gavel.core.ByteSize;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A running process group: sampled through /proc, and measured exactly when it is reaped. */
final class LinuxTree implements ProcessTree {
  private static final int PIDFD_OPEN = 434;
  private static final int POLLIN = 1;
  private static final int SIGXFSZ = 25;
  private static final int SIGSYS = 31;
  private static final List<String> SIGNALS =
      List.of(
          "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS"
              .split(" ", -1));

  private final int pid;
  private final ProcessGroup group;
  private final Budget budget;
  private final Broker broker;
  private final OutputStream input;
  private final InputStream output;
  private final InputStream errors;
  private final Descriptor exitSignal;
  private List<Integer> members = List.of();
  private long largestStack;
  private long largestTotal;
  private long summedWhenCounted;
  private long counted;
  private Duration sampledCpuTime = Duration.ZERO;

  LinuxTree(
      int pid,
      ProcessGroup group,
      Budget budget,
      Broker broker,
      OutputStream input,
      InputStream output,
      InputStream errors)
      throws IOException {
    this.pid = pid;
    this.group = group;
    this.budget = budget;
    this.broker = broker;
    this.input = input;
    this.output = output;
    this.errors = errors;
    exitSignal = new Descriptor(Libc.check(Libc.syscall(PIDFD_OPEN, pid, 0, 0, 0), "pidfd_open"));
  }

  @Override
  public OutputStream input() {
    return input;
  }

  @Override
  public InputStream output() {
    return output;
  }

  @Override
  public InputStream errors() {
    return errors;
  }

  @Override
  public boolean awaitExit(Duration timeout) {
    long deadline = System.nanoTime() + timeout.toNanos();
    for (long left = timeout.toMillis();
        left > 0;
        left = (deadline - System.nanoTime()) / 1_000_000) {
      // Two struct pollfd; what happened comes back in the upper half of each second int.
      int[] polled = {exitSignal.number(), POLLIN, broker.descriptor(), POLLIN};
      Libc.poll(polled, 2, (int) left);
      if ((polled[1] >>> 16) != 0) {
        return true;
      }
      if (((polled[3] >>> 16) & POLLIN) != 0) {
        broker.answer();
      }
    }
    return false;
  }

  @Override
  public Sample sample() {
    members = group.members();
    if (members.size() > Budget.TASKS) {
      return new Sample(sampledCpuTime, new ByteSize(0), members.size(), new ByteSize(0));
    }
    Duration cpuTime = Duration.ZERO;
    int tasks = 0;
    long resident = 0;
    long unnamed = 0;
    List<String> living = new ArrayList<>();
    for (int member : members) {
      Optional<Proc.Stat> stat = Proc.stat(member);
      if (stat.isPresent()) {
        String task = Proc.livingTask(member, stat.get());
        String status = Proc.read(task + "/status");
        living.add(task);
        cpuTime = cpuTime.plus(stat.get().cpuTime());
        tasks += stat.get().threads();
        resident += Proc.bytes(status, "VmRSS");
        largestStack = Math.max(largestStack, Proc.bytes(status, "VmStk"));
        unnamed += Proc.unnamedFileBytes(task);
      }
    }
    if (living.size() > 1) {
      resident = countingSharedPagesOnce(living, resident);
    }
    largestTotal = Math.max(largestTotal, resident);
    sampledCpuTime = Collections.max(List.of(sampledCpuTime, cpuTime));
    return new Sample(
        sampledCpuTime,
        new ByteSize(Math.max(0, resident - largestStack)),
        tasks,
        new ByteSize(unnamed));
  }

  /**
   * The kernel walks every page for this figure, so below the limit it is renewed only after
   * growth.
   */
  private long countingSharedPagesOnce(List<String> tasks, long summed) {
    if (summed > budget.memory().bytes() || summed > summedWhenCounted + summedWhenCounted / 8) {
      summedWhenCounted = summed;
      counted =
          tasks.stream()
              .mapToLong(task -> Proc.bytes(Proc.read(task + "/smaps_rollup"), "Pss"))
              .sum();
    }
    return counted;
  }

  @Override
  public boolean isRunnable() {
    return members.stream().anyMatch(Proc::hasRunnableThread);
  }

  @Override
  public Duration ownCpuTime() {
    long[] time = new long[2];
    // The clock that clock_getcpuclockid(3) gives for a process.
    Libc.clock_gettime((~pid << 3) | 2, time);
    return Duration.ofSeconds(time[0], time[1]);
  }

  @Override
  public Optional<ByteSize> ownPeakMemory() {
    return Optional.of(new ByteSize(Proc.bytes(Proc.read("/proc/" + pid + "/status"), "VmHWM")))
        .filter(peak -> peak.bytes() > 0);
  }

  @Override
  public void kill() {
    group.kill();
  }

  @Override
  public Remains reap() {
    List<ProcessGroup.Reaped> reaped = group.reap();
    broker.close();
    exitSignal.close();
    int status =
        reaped.stream().filter(member -> member.pid() == pid).findFirst().orElseThrow().status();
    Duration cpuTime =
        reaped.stream().map(ProcessGroup.Reaped::cpuTime).reduce(Duration.ZERO, Duration::plus);
    long peak =
        reaped.stream()
            .mapToLong(member -> member.peakMemory().bytes())
            .reduce(largestTotal, Math::max);
    int signal = status & 0x7F;
    Exit own =
        signal == 0
            ? new Exit.Code((status >> 8) & 0xFF)
            : new Exit.Signal(
                signal <= SIGNALS.size() ? "SIG" + SIGNALS.get(signal - 1) : "signal " + signal);
    Optional<Limit> passed = limitPassed(signal, reaped.size(), peak);
    return new Remains(
        passed.<Exit>map(Exit.Stopped::new).orElse(own),
        passed.isEmpty() && signal == Libc.SIGKILL && !broker.sent(signal),
        // Children that nobody waits for leave no record but the samples.
        Optional.of(Collections.max(List.of(cpuTime, sampledCpuTime))),
        Optional.of(new ByteSize(peak)));
  }

  /** A limit that was passed between two samples, or that the kernel enforced. */
  private Optional<Limit> limitPassed(int signal, int processes, long peak) {
    if (broker.stoppedForTasks() || processes > Budget.TASKS) {
      return Optional.of(Limit.TASKS);
    }
    if ((signal == SIGSYS && !broker.sent(signal))
        || peak - largestStack > budget.memory().bytes()) {
      return Optional.of(Limit.MEMORY);
    }
    return signal == SIGXFSZ && !broker.sent(signal)
        ? Optional.of(Limit.SCRATCH)
        : Optional.empty();
  }
}
