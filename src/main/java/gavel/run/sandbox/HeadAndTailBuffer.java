package gavel.run.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Keeps the start and the end of a stream of any length. */
public final class HeadAndTailBuffer extends OutputStream {
  private static final int KEPT = 8192;

  private final ByteArrayOutputStream start = new ByteArrayOutputStream();

  /** Reused, as garbage from a flood of writes would make the grader's heap grow. */
  private byte[] end = new byte[0];

  private int endLength;
  private long total;

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    total += length;
    int toStart = Math.min(length, KEPT - start.size());
    start.write(bytes, offset, toStart);
    int fresh = Math.min(length - toStart, KEPT);
    if (fresh > 0 && end.length == 0) {
      end = new byte[KEPT];
    }
    int old = Math.min(endLength, KEPT - fresh);
    System.arraycopy(end, endLength - old, end, 0, old);
    System.arraycopy(bytes, offset + length - fresh, end, old, fresh);
    endLength = old + fresh;
  }

  public synchronized String text() {
    long omitted = total - start.size() - endLength;
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.writeBytes(start.toByteArray());
    if (omitted > 0) {
      all.writeBytes(("\n[" + new ByteSize(omitted) + " left out]\n").getBytes(UTF_8));
    }
    all.write(end, 0, endLength);
    return all.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }
}
