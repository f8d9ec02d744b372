package gavel.guest;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Standard input, which notices when a second Scanner or reader finds that the first has taken it
 * all.
 */
final class WatchedInput extends BufferedInputStream {
  /** Each reader has a buffer of its own, which tells it from the others. */
  private byte @Nullable [] lastServed;

  private boolean starved;

  WatchedInput() {
    super(new FileInputStream(FileDescriptor.in));
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) throws IOException {
    starved = lastServed != null && lastServed != into;
    int read = super.read(into, offset, length);
    if (read > 0) {
      lastServed = into;
      starved = false;
    }
    return read;
  }

  /** Not synchronised, as another thread may be blocked in a read. */
  boolean laterReaderFoundNothing() {
    return starved;
  }
}
