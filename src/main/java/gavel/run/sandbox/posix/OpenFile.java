package gavel.run.sandbox.posix;

import com.sun.jna.Memory;
import gavel.run.sandbox.NativeStreams;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** An open file descriptor. {@link Spawn} keeps it from children. Closing it twice is harmless. */
public final class OpenFile implements Closeable {
  private static final int BUFFER = 1 << 16;
  private static final int AF_UNIX = 1;
  private static final int SOCK_STREAM = 1;

  /** The two ends of a pipe or a pair of sockets. */
  public record Ends(OpenFile reading, OpenFile writing) implements Closeable {
    @Override
    public void close() {
      reading.close();
      writing.close();
    }
  }

  private volatile int number;
  private @Nullable Memory buffer;

  public OpenFile(int number) {
    this.number = number;
  }

  public static OpenFile open(Path file, int flags) throws IOException {
    return new OpenFile(Libc.check(Libc.open(Libc.cString(file), flags), "open " + file));
  }

  public static Ends pipe() throws IOException {
    int[] ends = new int[2];
    Libc.check(Libc.pipe(ends), "pipe");
    return new Ends(new OpenFile(ends[0]), new OpenFile(ends[1]));
  }

  public static Ends socketPair() throws IOException {
    int[] ends = new int[2];
    Libc.check(Libc.socketpair(AF_UNIX, SOCK_STREAM, 0, ends), "socketpair");
    return new Ends(new OpenFile(ends[0]), new OpenFile(ends[1]));
  }

  public int number() {
    return number;
  }

  public InputStream asInput() {
    return NativeStreams.input(this::readSome, this::close);
  }

  public OutputStream asOutput() {
    return NativeStreams.output(this::writeAll, this::close);
  }

  private void writeAll(byte[] from, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      done += writeSome(from, offset + done, Math.min(BUFFER, length - done));
    }
  }

  // Reads, writes and close are synchronised, so that a descriptor is never used after the kernel
  // has reassigned it.
  private synchronized int readSome(byte[] into, int offset, int length) throws IOException {
    Memory memory = buffer();
    int count =
        Libc.check(
            Libc.uninterrupted(() -> Libc.read(number, memory, Math.min(BUFFER, length))), "read");
    memory.read(0, into, offset, count);
    return count == 0 ? -1 : count;
  }

  private synchronized int writeSome(byte[] from, int offset, int length) throws IOException {
    Memory memory = buffer();
    memory.write(0, from, offset, length);
    return Libc.check(Libc.uninterrupted(() -> Libc.write(number, memory, length)), "write");
  }

  private Memory buffer() throws IOException {
    if (number < 0) {
      throw new IOException("the pipe is closed");
    }
    if (buffer == null) {
      buffer = new Memory(BUFFER);
    }
    return buffer;
  }

  @Override
  public synchronized void close() {
    if (number >= 0) {
      Libc.close(number);
      number = -1;
    }
    if (buffer != null) {
      buffer.close();
      buffer = null;
    }
  }
}
