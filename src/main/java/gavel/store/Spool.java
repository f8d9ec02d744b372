package gavel.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Collects bytes in memory while they are few, and in a scratch file after that. */
public final class Spool extends OutputStream implements Data {
  private static final int IN_MEMORY = 1 << 16;

  private final Scratch scratch;
  private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
  private @Nullable Path file;
  private OutputStream sink = memory;

  public Spool(Scratch scratch) {
    this.scratch = scratch;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (file == null && memory.size() + length > IN_MEMORY) {
      file = scratch.newPath("spool");
      sink = Files.newOutputStream(file);
      memory.writeTo(sink);
    }
    sink.write(bytes, offset, length);
  }

  /** Ends writing. The bytes stay readable until {@link #discard}. */
  @Override
  public void close() throws IOException {
    sink.close();
  }

  @Override
  public InputStream open() throws IOException {
    return file == null
        ? new ByteArrayInputStream(memory.toByteArray())
        : Files.newInputStream(file);
  }

  public void discard() {
    IOUtils.closeQuietly(sink);
    if (file != null) {
      FileTrees.delete(file);
    }
  }
}
