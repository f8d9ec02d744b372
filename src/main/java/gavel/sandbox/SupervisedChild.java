package gavel.sandbox;

import gavel.core.JudgeException;
import gavel.core.Parallel;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.PumpStreamHandler;
import org.apache.commons.exec.StreamPumper;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * One process under Commons Exec, which pumps its streams and waits for it. The launch itself is
 * ours, because a process that the JDK starts can be neither limited nor measured.
 */
final class SupervisedChild implements Child {
  private static final int PUMP_BUFFER = 1 << 16;

  /** Starts the process. */
  interface Start {
    ProcessTree call() throws IOException;
  }

  private final Command command;
  private final Start start;
  private final Optional<OutputStream> sink;
  private final Consumer<SupervisedChild> whenEnded;
  private final StartAndEnd errors = new StartAndEnd();
  private final CompletableFuture<Watch> started = new CompletableFuture<>();
  private final CompletableFuture<Execution> ended = new CompletableFuture<>();
  private volatile @Nullable IOException sinkFailure;
  private volatile boolean cancelled;

  /** Without a {@code sink}, the caller reads standard output itself. */
  SupervisedChild(
      Command command,
      Start start,
      Optional<OutputStream> sink,
      Consumer<SupervisedChild> whenEnded) {
    this.command = command;
    this.start = start;
    this.sink = sink;
    this.whenEnded = whenEnded;
  }

  void begin() {
    Parallel.daemon(this::execute).start();
  }

  void awaitStart() {
    Parallel.await(started);
  }

  /** So that no verdict comes of a run that gavel itself cut short. */
  void cancel() {
    cancelled = true;
    started
        .thenAccept(watch -> watch.stop(new Exit.Abandoned()))
        .exceptionally(failure -> null)
        .join();
  }

  private void execute() {
    try {
      DefaultExecutor executor = new Executor();
      executor.setExitValues(null);
      executor.setStreamHandler(
          new Pumps(new Sink(sink.orElse(OutputStream.nullOutputStream())), errors));
      executor.execute(new CommandLine(command.arguments().get(0)));
      if (sink.isPresent()) {
        sink.get().close();
      }
      if (sinkFailure != null) {
        throw new JudgeException("cannot store a program's output", sinkFailure);
      }
      ended.complete(watch().result(errors.text()));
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

  private Watch watch() {
    return Parallel.await(started);
  }

  @Override
  public OutputStream input() {
    return watch().tree().input();
  }

  @Override
  public InputStream output() {
    return watch().output();
  }

  @Override
  public void beginRequest(Duration cpuTime, Duration wallTime) {
    watch().beginRequest(cpuTime, wallTime);
  }

  @Override
  public Usage endRequest() {
    return watch().endRequest();
  }

  @Override
  public Execution await() {
    ended.handle((execution, failure) -> true).join();
    if (cancelled) {
      throw new CancellationException();
    }
    return Parallel.await(ended);
  }

  @Override
  public void close() {
    if (started.handle((watch, failure) -> failure == null).join()) {
      watch().stop(new Exit.Abandoned());
      ended.handle((execution, failure) -> true).join();
      IOUtils.closeQuietly(input(), output());
    }
  }

  @SuppressWarnings("deprecation") // The builder cannot make a subclass.
  private final class Executor extends DefaultExecutor {
    @Override
    protected Process launch(CommandLine line, Map<String, String> environment, Path folder)
        throws IOException {
      Watch watch = new Watch(start.call(), command);
      started.complete(watch);
      return new Watched(watch);
    }
  }

  /** Shows Commons Exec only the streams that it is to pump, as it closes them all at the end. */
  private final class Watched extends Process {
    private final Watch watch;

    Watched(Watch watch) {
      this.watch = watch;
    }

    @Override
    public OutputStream getOutputStream() {
      return OutputStream.nullOutputStream();
    }

    @Override
    public InputStream getInputStream() {
      return sink.isPresent() ? watch.output() : InputStream.nullInputStream();
    }

    @Override
    public InputStream getErrorStream() {
      return watch.tree().errors();
    }

    @Override
    public int waitFor() {
      watch.untilEnd();
      return exitValue();
    }

    /** An int cannot say how it ended; {@link Watch#result} does. */
    @Override
    public int exitValue() {
      return 0;
    }

    @Override
    public void destroy() {
      watch.stop(new Exit.Abandoned());
    }
  }

  private static final class Pumps extends PumpStreamHandler {
    Pumps(OutputStream output, OutputStream errors) {
      super(output, errors);
    }

    @Override
    protected Thread createPump(InputStream from, OutputStream to, boolean closeWhenExhausted) {
      return Parallel.daemon(new StreamPumper(from, to, closeWhenExhausted, PUMP_BUFFER));
    }
  }

  /** A pump swallows a failed write, which would make a full disk look like a wrong answer. */
  private final class Sink extends ProxyOutputStream {
    Sink(OutputStream target) {
      super(target);
    }

    @Override
    protected void handleIOException(IOException failure) {
      sinkFailure = failure;
      watch().stop(new Exit.Abandoned());
    }
  }
}
