package gavel.cli;

import java.io.IOException;
import java.io.OutputStream;

/** Passes bytes on. Closing it ends an unfinished line, and leaves the target open. */
final class WholeLines extends OutputStream {
  private final OutputStream target;
  private boolean isUnfinished;

  WholeLines(OutputStream target) {
    this.target = target;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    target.write(bytes, offset, length);
    isUnfinished = length == 0 ? isUnfinished : bytes[offset + length - 1] != '\n';
  }

  @Override
  public void flush() throws IOException {
    target.flush();
  }

  @Override
  public void close() throws IOException {
    if (isUnfinished) {
      write('\n');
    }
    flush();
  }
}
