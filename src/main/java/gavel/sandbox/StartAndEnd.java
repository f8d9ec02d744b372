package gavel.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.ByteSize;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Keeps the start and the end of a stream of any length. */
public final class StartAndEnd extends OutputStream {
  private static final int KEPT = 8192;

  private final ByteArrayOutputStream start = new ByteArrayOutputStream();
  private byte[] end = new byte[0];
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
    int old = Math.min(end.length, KEPT - fresh);
    end = Arrays.copyOfRange(end, end.length - old, end.length + fresh);
    System.arraycopy(bytes, offset + length - fresh, end, old, fresh);
  }

  public synchronized String text() {
    long omitted = total - start.size() - end.length;
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.writeBytes(start.toByteArray());
    if (omitted > 0) {
      all.writeBytes(("\n[" + new ByteSize(omitted) + " left out]\n").getBytes(UTF_8));
    }
    all.writeBytes(end);
    return all.toString(UTF_8);
  }
}
