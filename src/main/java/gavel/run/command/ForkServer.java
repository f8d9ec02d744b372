package gavel.run.command;

import gavel.base.ByteSize;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.run.RunContext;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Usage;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A sandboxed process of gavel's own that starts a child for each run of one program.
 *
 * <p>A request is a length, and so many bytes of arguments, each ended by NUL. The reply is frames
 * of a kind, a length and so many bytes: 1 for output, 2 for errors, and at last 0, with the wait
 * status, the microseconds of CPU time and the peak kilobytes. An empty frame says that the server
 * is ready. Every number has 8 bytes. A server whose child leaves a process behind exits.
 */
final class ForkServer implements AutoCloseable {
  static final int LONGEST_ARGUMENTS = 1 << 15;

  private static final Duration START_UP = Duration.ofSeconds(20);

  /** The server's CPU clock holds all its children's time, so only the wall time stops a run. */
  private static final Duration ANY_CPU_TIME = Duration.ofDays(365);

  /** How a child ended. {@code status} is that of wait(2). */
  record Reaped(long status, Usage usage) {
    boolean exited() {
      return (status & 0xFF) == 0;
    }

    int code() {
      return (int) (status >> 8);
    }
  }

  /** Turns a program's command into the command of its server. */
  interface Wrapping {
    Command serving(Command program, Path input);
  }

  /** What {@link #close} has to do, the latest first. */
  private final Deque<Runnable> cleanUp = new ArrayDeque<>();

  private final Path folder;
  private final RandomAccessFile input;
  private final Child child;
  private final InputStream replies;
  private final Duration startUp;

  /** Returns when the server is ready. */
  ForkServer(RunContext context, Function<Path, Command> program, Wrapping wrapping)
      throws IOException {
    try {
      folder = removedAtClose(context.scratch().newFolder("run"));
      Path inputFile = removedAtClose(context.scratch().newFile("input", Data.EMPTY));
      RandomAccessFile opened = new RandomAccessFile(inputFile.toFile(), "rw");
      cleanUp.push(() -> IOUtils.closeQuietly(opened));
      input = opened;
      child =
          context.start(
              wrapping.serving(program.apply(folder), inputFile).reading(List.of(inputFile)));
      cleanUp.push(child::close);
      replies = new BufferedInputStream(child.output(), 1 << 16);
      child.beginRequest(START_UP, START_UP);
      numbers(2);
      startUp = child.endRequest().time();
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  private Path removedAtClose(Path path) {
    cleanUp.push(() -> FileTrees.delete(path));
    return path;
  }

  /** The CPU time that the server took to start, which each of its runs saves. */
  Duration startUp() {
    return startUp;
  }

  /**
   * Runs the program once, and closes {@code output}. Empty if the server is of no more use: it
   * died or exceeded a limit, or the program left a file that the next run would find.
   */
  Optional<Reaped> run(
      Data data, byte[] arguments, Duration wallTime, OutputStream output, OutputStream errors) {
    try (output) {
      Reaped reaped = exchange(data, arguments, wallTime, output, errors);
      return Optional.of(reaped).filter(any -> ArrayUtils.isEmpty(folder.toFile().list()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private Reaped exchange(
      Data data, byte[] arguments, Duration wallTime, OutputStream output, OutputStream errors)
      throws IOException {
    input.seek(0);
    data.writeTo(Channels.newOutputStream(input.getChannel()));
    input.setLength(input.getFilePointer());
    child.beginRequest(ANY_CPU_TIME, wallTime);
    child
        .input()
        .write(
            ByteBuffer.allocate(Long.BYTES + arguments.length)
                .order(ByteOrder.nativeOrder())
                .putLong(arguments.length)
                .put(arguments)
                .array());
    child.input().flush();
    for (LongBuffer head = numbers(2); head.get(0) != 0; head = numbers(2)) {
      (head.get(0) == 1 ? output : errors).write(IOUtils.toByteArray(replies, (int) head.get(1)));
    }
    LongBuffer end = numbers(3);
    return new Reaped(
        end.get(0),
        new Usage(
            Optional.of(Duration.ofNanos(1000 * end.get(1))),
            child.stopClocks(),
            Optional.of(ByteSize.kilobytes(end.get(2)))));
  }

  private LongBuffer numbers(int count) throws IOException {
    return ByteBuffer.wrap(IOUtils.toByteArray(replies, count * Long.BYTES))
        .order(ByteOrder.nativeOrder())
        .asLongBuffer();
  }

  @Override
  public void close() {
    cleanUp.forEach(Runnable::run);
  }
}
