package gavel.sandbox;

import gavel.core.JudgeException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Holds one process tree to its budget, from outside it. */
final class Watch {
  private static final Duration TICK = Duration.ofMillis(15);
  private static final Duration SERVER_TICK = Duration.ofMillis(40);

  private final ProcessTree tree;
  private final Command command;
  private final InputStream output;
  private final AtomicLong printed = new AtomicLong();
  private final AtomicReference<@Nullable Exit> stopped = new AtomicReference<>();
  private final long startedAt = System.nanoTime();
  private volatile Optional<Allowance> allowance;
  private Optional<ProcessTree.Remains> remains = Optional.empty();
  private Duration wallTime = Duration.ZERO;

  Watch(ProcessTree tree, Command command) {
    this.tree = tree;
    this.command = command;
    this.output = new Metered(tree.output());
    Budget budget = command.budget();
    allowance =
        isServer()
            ? Optional.empty()
            : Optional.of(new Allowance(budget.cpuTime(), budget.wallTime(), Duration.ZERO));
  }

  ProcessTree tree() {
    return tree;
  }

  InputStream output() {
    return output;
  }

  void beginRequest(Duration cpuLimit, Duration wallLimit) {
    printed.set(0);
    allowance = Optional.of(new Allowance(cpuLimit, wallLimit, tree.ownCpuTime()));
  }

  Usage endRequest() {
    Allowance spent = allowance.orElseThrow();
    allowance = Optional.empty();
    return new Usage(
        Optional.of(spent.cpuTimeUsed(tree.ownCpuTime())), spent.elapsed(), tree.ownPeakMemory());
  }

  /** The first reason given is the one that counts. */
  void stop(Exit reason) {
    stopped.compareAndSet(null, reason);
    tree.kill();
  }

  void untilEnd() {
    try {
      while (!tree.awaitExit(isServer() ? SERVER_TICK : TICK)) {
        breach().ifPresent(limit -> stop(new Exit.Stopped(limit)));
      }
      wallTime = Duration.ofNanos(System.nanoTime() - startedAt);
    } finally {
      remains = Optional.of(tree.reap());
    }
  }

  /** Once the streams are drained, as the last of the output may pass its limit. */
  Execution result(String errors) {
    ProcessTree.Remains last = remains.orElseThrow();
    return new Execution(
        exit(last), new Usage(last.cpuTime(), wallTime, last.peakMemory()), errors);
  }

  private Exit exit(ProcessTree.Remains last) {
    Exit reason = stopped.get();
    if (reason instanceof Exit.Stopped
        || (reason != null && (last.killedByOthers() || last.cpuTime().isEmpty()))) {
      return reason;
    }
    if (last.killedByOthers()) {
      throw new JudgeException(
          "the machine killed the program, most likely because it is short of memory; try a lower --jobs, or more memory");
    }
    if (last.cpuTime()
        .flatMap(used -> allowance.map(limit -> limit.isSpentBy(used)))
        .orElse(false)) {
      return new Exit.Stopped(Limit.CPU_TIME);
    }
    return FolderSize.exceeds(command.folder(), command.budget().scratch().bytes())
        ? new Exit.Stopped(Limit.SCRATCH)
        : last.exit();
  }

  private Optional<Limit> breach() {
    Optional<Allowance> current = allowance;
    ProcessTree.Sample now = tree.sample();
    Budget budget = command.budget();
    if (now.tasks() > Budget.TASKS) {
      return Optional.of(Limit.TASKS);
    }
    if (now.memory().exceeds(budget.memory())) {
      return Optional.of(Limit.MEMORY);
    }
    if (FolderSize.exceeds(
        command.folder(), budget.scratch().bytes() - now.unnamedFiles().bytes())) {
      return Optional.of(Limit.SCRATCH);
    }
    return current.flatMap(limit -> limit.charge(now.cpuTime(), tree::isRunnable));
  }

  private boolean isServer() {
    return command.role() == Command.Role.SERVER;
  }

  /** Ends at the output limit, and ends the process with it. */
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
        stop(new Exit.Stopped(Limit.OUTPUT));
      }
    }

    private boolean isPastLimit() {
      return printed.get() > command.budget().output().bytes();
    }
  }
}
