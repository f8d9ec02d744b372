package gavel.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/** Drops the CR of each CRLF. Other bytes pass undecoded. */
public final class NormalisedText extends InputStream {

  private final PushbackInputStream in;

  public NormalisedText(InputStream source) {
    in = new PushbackInputStream(source);
  }

  @Override
  public int read() throws IOException {
    int next = in.read();
    return next == '\r' && skipLineFeed() ? '\n' : next;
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
      if (buffer[i] != '\r' || buffer[i + 1] != '\n') {
        buffer[kept++] = buffer[i];
      }
    }
    buffer[kept++] = buffer[last] == '\r' && skipLineFeed() ? (byte) '\n' : buffer[last];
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
