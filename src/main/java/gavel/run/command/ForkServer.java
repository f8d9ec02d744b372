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
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A contained process of gavel's own that starts a child for each run of one program.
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
  record Reaped(long status, Usage usage) {}

  /** Makes a server's command of the program's own. */
  interface Wrapping {
    Command serving(Command program, Path input);
  }

  private final Path folder;
  private final Path inputFile;
  private final RandomAccessFile input;
  private final Child child;
  private final InputStream replies;
  private Duration startUp = Duration.ZERO;

  ForkServer(RunContext context, Function<Path, Command> program, Wrapping wrapping)
      throws IOException {
    folder = context.scratch().newFolder("run");
    inputFile = context.scratch().newFile("input", Data.EMPTY);
    try {
      child =
          context.start(
              wrapping.serving(program.apply(folder), inputFile).reading(List.of(inputFile)));
    } catch (RuntimeException e) {
      FileTrees.delete(inputFile);
      FileTrees.delete(folder);
      throw e;
    }
    input = new RandomAccessFile(inputFile.toFile(), "rw");
    replies = new BufferedInputStream(child.output(), 1 << 16);
  }

  void awaitReady() throws IOException {
    child.beginRequest(START_UP, START_UP);
    numbers(2);
    startUp = child.endRequest().time();
  }

  /** The CPU time that a run is spared. */
  Duration startUp() {
    return startUp;
  }

  /**
   * @throws IOException if the server died or passed a limit; it is then of no more use
   */
  Reaped run(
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

  /** Whether the next run would find its folder as the first did. */
  boolean isClean() {
    return ArrayUtils.getLength(folder.toFile().list()) == 0;
  }

  private LongBuffer numbers(int count) throws IOException {
    return ByteBuffer.wrap(IOUtils.toByteArray(replies, count * Long.BYTES))
        .order(ByteOrder.nativeOrder())
        .asLongBuffer();
  }

  @Override
  public void close() {
    child.close();
    IOUtils.closeQuietly(input);
    FileTrees.delete(inputFile);
    FileTrees.delete(folder);
  }
}
