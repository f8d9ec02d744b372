package gavel.run.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Streams over what a system reads and writes in blocks: a descriptor, or a handle. */
public final class NativeStreams {
  /** Reads at least one byte and returns how many, or -1 at the end. */
  public interface BlockReader {
    int read(byte[] into, int offset, int length) throws IOException;
  }

  /** Writes all the bytes. */
  public interface BlockWriter {
    void write(byte[] from, int offset, int length) throws IOException;
  }

  private NativeStreams() {}

  public static InputStream input(BlockReader reader, Runnable closer) {
    return new InputStream() {
      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        return length == 0 ? 0 : reader.read(into, offset, length);
      }

      @Override
      public void close() {
        closer.run();
      }
    };
  }

  public static OutputStream output(BlockWriter writer, Runnable closer) {
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] from, int offset, int length) throws IOException {
        writer.write(from, offset, length);
      }

      @Override
      public void close() {
        closer.run();
      }
    };
  }
}
