package gavel.base.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.function.Supplier;

/** A stream in which line ends become LF. Other bytes are unchanged. */
public final class NormalisedText extends InputStream {

  private final PushbackInputStream in;
  private final Supplier<Boolean> loneCrEndsLine;

  /** Drops the CR of each CRLF. */
  public NormalisedText(InputStream source) {
    this(source, () -> false);
  }

  /** {@code loneCrEndsLine} is asked only when a CR has no LF after it. */
  NormalisedText(InputStream source, Supplier<Boolean> loneCrEndsLine) {
    in = new PushbackInputStream(source);
    this.loneCrEndsLine = loneCrEndsLine;
  }

  @Override
  public int read() throws IOException {
    int next = in.read();
    return next == '\r' && (skipLineFeed() || loneCrEndsLine.get()) ? '\n' : next;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = in.read(buffer, offset, length);
    if (count <= 0) {
      return count;
    }
    int last = offset + count - 1;
    int kept = offset;
    for (int i = offset; i < last; i++) {
      if (buffer[i] != '\r') {
        buffer[kept++] = buffer[i];
      } else if (buffer[i + 1] != '\n') {
        buffer[kept++] = (byte) (loneCrEndsLine.get() ? '\n' : '\r');
      }
    }
    buffer[kept++] =
        buffer[last] == '\r' && (skipLineFeed() || loneCrEndsLine.get())
            ? (byte) '\n'
            : buffer[last];
    return kept - offset;
  }

  private boolean skipLineFeed() throws IOException {
    int next = in.read();
    if (next >= 0 && next != '\n') {
      in.unread(next);
    }
    return next == '\n';
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
