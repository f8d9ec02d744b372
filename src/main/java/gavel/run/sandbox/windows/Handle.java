package gavel.run.sandbox.windows;

import com.sun.jna.Native;
import com.sun.jna.WString;
import gavel.run.sandbox.NativeStreams;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;

/** An open handle. Closing it twice is harmless. */
final class Handle implements Closeable {
  private static final int BUFFER = 1 << 16;
  private static final int GENERIC_READ = 0x80000000;
  private static final int SHARE_ALL = 7;
  private static final int OPEN_EXISTING = 3;
  private static final int ERROR_BROKEN_PIPE = 109;

  record Pipe(Handle reading, Handle writing) {}

  private volatile long value;

  Handle(long value) {
    this.value = value;
  }

  static Handle made(long value, String call) throws IOException {
    Kernel32.check(value != 0 && value != -1, call);
    return new Handle(value);
  }

  static Handle reading(Path file) throws IOException {
    return made(
        Kernel32.CreateFileW(
            new WString(file.toString()), GENERIC_READ, SHARE_ALL, 0, OPEN_EXISTING, 0, 0),
        "opening " + file);
  }

  static Pipe pipe() throws IOException {
    long[] reading = {0};
    long[] writing = {0};
    Kernel32.check(Kernel32.CreatePipe(reading, writing, 0, BUFFER), "CreatePipe");
    return new Pipe(new Handle(reading[0]), new Handle(writing[0]));
  }

  long value() {
    return value;
  }

  InputStream asInput() {
    return NativeStreams.input(this::readSome, this::close);
  }

  OutputStream asOutput() {
    return NativeStreams.output(this::writeAll, this::close);
  }

  // Reads, writes and close are synchronised, so that a handle is never used after Windows has
  // reassigned it.
  private synchronized int readSome(byte[] into, int offset, int length) throws IOException {
    byte[] buffer = new byte[Math.min(BUFFER, length)];
    int[] count = {0};
    while (count[0] == 0) {
      if (!Kernel32.ReadFile(value, buffer, buffer.length, count, 0)) {
        Kernel32.check(Native.getLastError() == ERROR_BROKEN_PIPE, "ReadFile");
        return -1;
      }
    }
    System.arraycopy(buffer, 0, into, offset, count[0]);
    return count[0];
  }

  private synchronized void writeAll(byte[] from, int offset, int length) throws IOException {
    byte[] bytes = Arrays.copyOfRange(from, offset, offset + length);
    Kernel32.check(Kernel32.WriteFile(value, bytes, bytes.length, new int[1], 0), "WriteFile");
  }

  @Override
  public synchronized void close() {
    if (value != 0) {
      Kernel32.CloseHandle(value);
      value = 0;
    }
  }
}
