package gavel.run.sandbox.linux;

import gavel.base.ByteSize;
import gavel.run.sandbox.Activity;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.NeedsOwnTmpException;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.ProcessTree;
import gavel.run.sandbox.Usage;
import gavel.run.sandbox.posix.Libc;
import gavel.run.sandbox.posix.OpenFile;
import gavel.run.sandbox.posix.Proc;
import gavel.run.sandbox.posix.ProcessGroup;
import gavel.run.sandbox.posix.Signals;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A running process group: sampled through /proc, and measured exactly when it is reaped. */
final class LinuxTree implements ProcessTree {
  private static final int PIDFD_OPEN = 434;
  private static final int POLLIN = 1;

  /**
   * While a program is below its memory limit, counting its pages may take a twentieth of gavel's
   * time.
   */
  private static final int TIME_PER_COUNTING_TIME = 20;

  private final int pid;
  private final ProcessGroup group;
  private final GroupMembers groupMembers;
  private final ProcessQuota quota;
  private final SyscallBroker broker;
  private final Streams streams;
  private final OpenFile exitSignal;
  private List<Integer> members = List.of();
  private long largestStack;
  private long largestTotal;
  private long nextCount = System.nanoTime();
  private long counted;
  private final long startedAt = System.nanoTime();
  private Duration sampledCpuTime = Duration.ZERO;

  LinuxTree(int pid, ProcessGroup group, ProcessQuota quota, SyscallBroker broker, Streams streams)
      throws IOException {
    this.pid = pid;
    this.group = group;
    groupMembers = new GroupMembers(group);
    this.quota = quota;
    this.broker = broker;
    this.streams = streams;
    exitSignal = new OpenFile(Libc.check(Libc.syscall(PIDFD_OPEN, pid, 0, 0, 0), "pidfd_open"));
  }

  @Override
  public Streams streams() {
    return streams;
  }

  @Override
  public boolean awaitExit(Duration timeout) {
    long deadline = System.nanoTime() + timeout.toNanos();
    for (long left = timeout.toMillis();
        left > 0;
        left = (deadline - System.nanoTime()) / 1_000_000) {
      // Two struct pollfd; what happened comes back in the upper half of each second int.
      int[] polled = {exitSignal.number(), POLLIN, broker.descriptor(), POLLIN};
      LinuxCalls.poll(polled, 2, (int) left);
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
    members = groupMembers.now();
    if (members.size() > ProcessQuota.TASKS) {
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
        largestStack =
            Math.max(largestStack, Math.min(quota.stack().bytes(), Proc.bytes(status, "VmStk")));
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
   * Uses the proportional set size, in which shared pages count once. The kernel walks every page
   * for it, so it is read only if the peak or the limit could be affected. Between readings it can
   * grow, but never above the plain sum.
   */
  private long countingSharedPagesOnce(List<String> tasks, long summed) {
    long now = System.nanoTime();
    if (summed > quota.memory().bytes() || (summed > largestTotal && now - nextCount >= 0)) {
      counted =
          tasks.stream()
              .mapToLong(task -> Proc.bytes(Proc.read(task + "/smaps_rollup"), "Pss"))
              .sum();
      nextCount = now + (System.nanoTime() - now) * TIME_PER_COUNTING_TIME;
    }
    // In a container, root may not be allowed to count another user's pages.
    return counted == 0 ? summed : Math.min(summed, counted);
  }

  /**
   * A process waiting in vfork is in state D, as if it waited for a disk, but then it has a child.
   */
  @Override
  public Activity activity() {
    Set<Character> states =
        members.stream().flatMap(Proc::threadStates).collect(Collectors.toSet());
    boolean suspended = states.contains('T') && broker.cannotHaveStoppedItself();
    return states.contains('R') || suspended
        ? Activity.RUNNABLE
        : states.contains('D') && members.size() == 1 ? Activity.IN_THE_KERNEL : Activity.IDLE;
  }

  @Override
  public Duration ownCpuTime() {
    long[] time = new long[2];
    // The clock that clock_getcpuclockid(3) gives for a process.
    LinuxCalls.clock_gettime((~pid << 3) | 2, time);
    Duration own = Duration.ofSeconds(time[0], time[1]);
    // Only the coarser figure in /proc includes its children.
    return Proc.stat(pid).map(Proc.Stat::cpuTime).filter(all -> all.compareTo(own) > 0).orElse(own);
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
  public void throwIfVoid(String errors) throws NeedsOwnTmpException {
    if (broker.stoppedForTmp()) {
      throw new NeedsOwnTmpException();
    }
  }

  @Override
  public Execution reap() {
    Duration wallTime = Duration.ofNanos(System.nanoTime() - startedAt);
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
    return new Execution(
        exceededLimit(Signals.in(status), reaped.size(), peak)
            .<Exit>map(Exit.Stopped::new)
            .orElseGet(() -> Signals.exit(status, broker::mayHaveCaused)),
        // Children that nobody waits for leave no record but the samples.
        new Usage(
            Optional.of(Collections.max(List.of(cpuTime, sampledCpuTime))),
            wallTime,
            Optional.of(new ByteSize(peak))),
        "",
        broker.sawEveryChildExit());
  }

  /** A limit that was exceeded between two samples, or that the kernel enforced. */
  private Optional<LimitKind> exceededLimit(int signal, int processes, long peak) {
    if (broker.stoppedForTasks() || processes > ProcessQuota.TASKS) {
      return Optional.of(LimitKind.TASKS);
    }
    if ((signal == Signals.SIGSYS && !broker.sent(signal))
        || peak - largestStack > quota.memory().bytes()) {
      return Optional.of(LimitKind.MEMORY);
    }
    return signal == Signals.SIGXFSZ && !broker.sent(signal)
        ? Optional.of(LimitKind.SCRATCH)
        : Optional.empty();
  }
}
