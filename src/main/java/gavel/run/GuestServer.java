package gavel.run;

import gavel.base.store.FileTrees;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Usage;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;

/**
 * A sandboxed process of gavel's own that answers requests on its standard streams, one at a time.
 */
public final class GuestServer implements AutoCloseable {
  public static final Duration START_UP = Duration.ofSeconds(20);

  public record Reply<T>(T value, Usage usage, Duration waitedForACore) {}

  private final Path folder;
  private final Child child;
  private final DataOutputStream requests;
  private final DataInputStream replies;
  private boolean answered;

  /** Returns while the process is still starting. {@code command} is given its new folder. */
  public GuestServer(RunContext context, Function<Path, Command> command) {
    folder = context.scratch().newFolder("server");
    try {
      child = context.start(command.apply(folder));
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
      Duration waited = child.waitedForACore();
      return Optional.of(new Reply<>(value, child.endRequest(), waited));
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
    return child.await();
  }

  @Override
  public void close() {
    child.close();
    FileTrees.delete(folder);
  }
}
