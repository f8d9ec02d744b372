package gavel.run.sandbox;

import gavel.base.JudgeException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Enforces one process tree's quota from outside. */
final class Supervisor {
  private static final Duration TICK = Duration.ofMillis(15);
  private static final Duration SERVER_TICK = Duration.ofMillis(40);

  private final ProcessTree tree;
  private final Command command;
  private final InputStream output;
  private final AtomicLong printed = new AtomicLong();
  private final AtomicReference<@Nullable Exit> stopped = new AtomicReference<>();

  private volatile Optional<RunClock> clock;
  private Optional<Execution> reaped = Optional.empty();

  Supervisor(ProcessTree tree, Command command) {
    this.tree = tree;
    this.command = command;
    this.output = new Metered(tree.streams().output());
    ProcessQuota quota = command.quota();
    clock =
        isServer()
            ? Optional.empty()
            : Optional.of(new RunClock(quota.cpuTime(), quota.wallTime(), Duration.ZERO));
  }

  ProcessTree tree() {
    return tree;
  }

  InputStream output() {
    return output;
  }

  void beginRequest(Duration cpuLimit, Duration wallLimit) {
    printed.set(0);
    clock = Optional.of(new RunClock(cpuLimit, wallLimit, tree.ownCpuTime()));
  }

  Duration waitedForACore() {
    return clock.orElseThrow().excused();
  }

  Usage endRequest() {
    RunClock spent = clock.orElseThrow();
    clock = Optional.empty();
    return new Usage(
        Optional.of(spent.cpuTimeUsed(tree.ownCpuTime())), spent.elapsed(), tree.ownPeakMemory());
  }

  Duration stopClocks() {
    Duration elapsed = clock.orElseThrow().elapsed();
    clock = Optional.empty();
    return elapsed;
  }

  /** The first reason given is the one that counts. */
  void stop(Exit reason) {
    stopped.compareAndSet(null, reason);
    tree.kill();
  }

  void untilEnd() {
    try {
      while (!tree.awaitExit(nextTick())) {
        breach().ifPresent(limit -> stop(new Exit.Stopped(limit)));
      }

    } finally {
      reaped = Optional.of(tree.reap());
    }
  }

  /** Call this after the streams are drained, as the last of the output may exceed its limit. */
  Execution result(String errors) {
    Execution last = reaped.orElseThrow();
    return last.with(exit(last), errors);
  }

  private Exit exit(Execution last) {
    Exit reason = stopped.get();
    if (reason instanceof Exit.Stopped || (reason != null && last.exit() instanceof Exit.Killed)) {
      return reason;
    }
    if (last.exit() instanceof Exit.Killed killed) {
      throw new JudgeException(
          "the machine killed the program with "
              + killed.signal()
              + "; if it is short of memory, try a lower --jobs, or more memory");
    }
    if (last.usage()
        .cpuTime()
        .flatMap(used -> clock.map(limit -> limit.isSpentBy(used)))
        .orElse(false)) {
      return new Exit.Stopped(LimitKind.CPU_TIME);
    }
    return FolderSize.exceeds(command.folder(), command.quota().scratch().bytes())
        ? new Exit.Stopped(LimitKind.SCRATCH)
        : last.exit();
  }

  private Optional<LimitKind> breach() {
    Optional<RunClock> current = clock;
    ProcessTree.Sample now = tree.sample();
    ProcessQuota quota = command.quota();
    if (now.tasks() > quota.tasks()) {
      return Optional.of(LimitKind.TASKS);
    }
    if (now.memory().exceeds(quota.memory())) {
      return Optional.of(LimitKind.MEMORY);
    }
    if (FolderSize.exceeds(
        command.folder(), quota.scratch().bytes() - now.unnamedFiles().bytes())) {
      return Optional.of(LimitKind.SCRATCH);
    }
    return current.flatMap(
        limit ->
            command.spectator().isAwaited().getAsBoolean()
                ? limit.chargeOnlyCpuTime(now.cpuTime())
                : limit.charge(now.cpuTime(), tree::activity));
  }

  /**
   * Samples are taken at random times, so that a program cannot look busy only when it is sampled.
   */
  private Duration nextTick() {
    long usual = (isServer() ? SERVER_TICK : TICK).toMillis();
    return Duration.ofMillis(ThreadLocalRandom.current().nextLong(usual * 2 / 3, usual * 4 / 3));
  }

  private boolean isServer() {
    return command.role() == Command.Role.SERVER;
  }

  /** A stream that ends, and kills the process, when the output limit is exceeded. */
  private final class Metered extends ProxyInputStream {
    Metered(InputStream source) {
      super(source);
    }

    @Override
    public int read() throws IOException {
      return isPastLimit() ? -1 : super.read();
    }

    @Override
    public int read(byte[] buffer) throws IOException {
      return read(buffer, 0, buffer.length);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      return isPastLimit() ? -1 : super.read(buffer, offset, length);
    }

    @Override
    protected void afterRead(int count) {
      printed.addAndGet(Math.max(0, count));
      if (isPastLimit()) {
        stop(new Exit.Stopped(LimitKind.OUTPUT));
      }
    }

    private boolean isPastLimit() {
      return printed.get() > command.quota().output().bytes();
    }
  }
}
