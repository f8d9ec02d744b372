package gavel.run.sandbox;

import gavel.base.JudgeException;
import gavel.base.Parallel;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.commons.exec.StreamPumper;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.io.output.TeeOutputStream;
import org.jspecify.annotations.Nullable;

/** A running process, watched by a thread of its own, which ends it if it exceeds a limit. */
public final class Child implements AutoCloseable {
  private static final int PUMP_BUFFER = 1 << 16;

  private final Command command;
  private final Launcher launcher;
  private final Optional<Path> inputFile;
  private final Optional<OutputStream> sink;
  private final Consumer<Child> whenEnded;
  private final HeadAndTailBuffer errors = new HeadAndTailBuffer();
  private final CompletableFuture<Supervisor> started = new CompletableFuture<>();
  private final CompletableFuture<Execution> ended = new CompletableFuture<>();
  private volatile @Nullable IOException sinkFailure;
  private volatile boolean cancelled;

  /** Without a {@code sink}, the caller reads standard output itself. */
  Child(
      Command command,
      Launcher launcher,
      Optional<Path> inputFile,
      Optional<OutputStream> sink,
      Consumer<Child> whenEnded) {
    this.command = command;
    this.launcher = launcher;
    this.inputFile = inputFile;
    this.sink = sink;
    this.whenEnded = whenEnded;
  }

  void begin() {
    Parallel.daemon(this::execute).start();
  }

  void awaitStart() {
    Parallel.await(started);
  }

  /** Ends the process. {@link #await} then throws a CancellationException, and gives no result. */
  public void cancel() {
    if (ended.isDone()) {
      return;
    }
    cancelled = true;
    started
        .thenAccept(supervisor -> supervisor.stop(new Exit.Abandoned()))
        .exceptionally(failure -> null)
        .join();
  }

  private void execute() {
    try {
      Supervisor supervisor = new Supervisor(launcher.launch(command, inputFile), command);
      started.complete(supervisor);
      superviseAndDrain(supervisor);
      if (sink.isPresent()) {
        sink.get().close();
      }
      if (sinkFailure != null) {
        throw new JudgeException("cannot store a program's output", sinkFailure);
      }
      supervisor.tree().throwIfVoid(errors.text());
      ended.complete(supervisor.result(errors.text()));
    } catch (IOException | RuntimeException | Error e) {
      JudgeException failure =
          e instanceof JudgeException own
              ? own
              : new JudgeException("cannot run " + command.arguments().get(0), e);
      started.completeExceptionally(failure);
      ended.completeExceptionally(failure);
    } finally {
      whenEnded.accept(this);
    }
  }

  private void superviseAndDrain(Supervisor supervisor) {
    List<CompletableFuture<Boolean>> pumps = new ArrayList<>();
    pumps.add(
        pump(
            supervisor.tree().streams().errors(),
            new TeeOutputStream(errors, command.spectator().errors())));
    sink.ifPresent(target -> pumps.add(pump(supervisor.output(), new Sink(target))));
    try {
      supervisor.untilEnd();
    } finally {
      pumps.forEach(Parallel::await);
      IOUtils.closeQuietly(supervisor.tree().streams().errors());
      launcher.tidyAfter(supervisor.tree());
    }
  }

  private static CompletableFuture<Boolean> pump(InputStream from, OutputStream to) {
    return Parallel.start(
        () -> {
          new StreamPumper(from, to, false, PUMP_BUFFER).run();
          return true;
        });
  }

  private Supervisor supervisor() {
    return Parallel.await(started);
  }

  public OutputStream input() {
    return supervisor().tree().streams().input();
  }

  public InputStream output() {
    return supervisor().output();
  }

  /** Gives a {@link Command.Role#SERVER} a new allowance of time and output, from now. */
  public void beginRequest(Duration cpuTime, Duration wallTime) {
    supervisor().beginRequest(cpuTime, wallTime);
  }

  /** An estimate, from samples, for the time since {@link #beginRequest}. */
  public Duration waitedForACore() {
    return supervisor().waitedForACore();
  }

  /** Stops the clocks. Returns the time since {@link #beginRequest}, and the peak memory so far. */
  public Usage endRequest() {
    return supervisor().endRequest();
  }

  /** As {@link #endRequest}, with nothing measured but the wall time. */
  public Duration stopClocks() {
    return supervisor().stopClocks();
  }

  /** Waits until the process has ended, and all that it started is gone. */
  public Execution await() {
    ended.handle((execution, failure) -> true).join();
    if (cancelled) {
      throw new CancellationException();
    }
    return Parallel.await(ended);
  }

  @Override
  public void close() {
    if (started.handle((supervisor, failure) -> failure == null).join()) {
      supervisor().stop(new Exit.Abandoned());
      ended.handle((execution, failure) -> true).join();
      IOUtils.closeQuietly(input(), output());
    }
  }

  /**
   * Notices a failed write. StreamPumper ignores it, which would make a full disk look like a wrong
   * answer.
   */
  private final class Sink extends ProxyOutputStream {
    Sink(OutputStream target) {
      super(target);
    }

    @Override
    protected void handleIOException(IOException failure) {
      sinkFailure = failure;
      supervisor().stop(new Exit.Abandoned());
    }
  }
}
