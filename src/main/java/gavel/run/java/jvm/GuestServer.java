package gavel.run.java.jvm;

import gavel.base.ByteSize;
import gavel.base.Limits;
import gavel.base.store.FileTrees;
import gavel.run.CompileLimits;
import gavel.run.JvmMemory;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.ProcessQuota;
import gavel.run.sandbox.Usage;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;

/** A guest JVM that answers requests on its standard streams, one at a time. */
public final class GuestServer implements AutoCloseable {
  public static final Duration START_UP = Duration.ofSeconds(20);

  public record Reply<T>(T value, Usage usage) {}

  private final Path folder;
  private final Child child;
  private final DataOutputStream requests;
  private final DataInputStream replies;
  private boolean answered;

  /**
   * Returns while the JVM is still starting. {@code adjusted} may add readable paths, or put files
   * into its folder.
   */
  public GuestServer(
      GuestJvm jvm,
      String main,
      List<String> options,
      List<Path> classPath,
      ByteSize memory,
      ByteSize stack,
      UnaryOperator<Command> adjusted) {
    folder = jvm.context().scratch().newFolder("server");
    ProcessQuota quota =
        new ProcessQuota(
            START_UP,
            START_UP,
            JvmMemory.ofProcess(memory, stack),
            CompileLimits.LIMITS.output(),
            Limits.SCRATCH);
    try {
      child =
          jvm.context()
              .start(
                  adjusted.apply(
                      jvm.command(
                          options, classPath, List.of(main), folder, quota, Command.Role.SERVER)));
    } catch (RuntimeException e) {
      FileTrees.delete(folder);
      throw e;
    }
    requests = new DataOutputStream(new BufferedOutputStream(child.input()));
    replies = new DataInputStream(new BufferedInputStream(child.output()));
  }

  /** Sends what the guest needs first, and waits until it is ready. */
  public boolean greet(IOConsumer<DataOutputStream> greeting) {
    return exchange(START_UP, START_UP, greeting, DataInputStream::readByte).isPresent();
  }

  /** Empty if the guest died or exceeded a limit, after which it cannot be used. */
  public <T> Optional<Reply<T>> ask(
      Duration cpuTime,
      Duration wallTime,
      IOConsumer<DataOutputStream> request,
      IOFunction<DataInputStream, T> reply) {
    return exchange(
        cpuTime,
        wallTime,
        out -> {
          out.write(1);
          request.accept(out);
        },
        reply);
  }

  private <T> Optional<Reply<T>> exchange(
      Duration cpuTime,
      Duration wallTime,
      IOConsumer<DataOutputStream> request,
      IOFunction<DataInputStream, T> reply) {
    answered = false;
    child.beginRequest(cpuTime, wallTime);
    try {
      request.accept(requests);
      requests.flush();
      T value = reply.apply(replies);
      answered = true;
      return Optional.of(new Reply<>(value, child.endRequest()));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  public boolean answeredLastRequest() {
    return answered;
  }

  public Path folder() {
    return folder;
  }

  /** How the guest ended. Call this after a request has failed. */
  public Execution awaitEnd() {
    Execution execution = child.await();
    return GuestJvm.ranOutOfHeap(folder)
        ? execution.with(new Exit.Stopped(LimitKind.MEMORY), execution.errors())
        : execution;
  }

  @Override
  public void close() {
    child.close();
    FileTrees.delete(folder);
  }
}
