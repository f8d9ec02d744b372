package gavel.guest.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.guest.CrashReport;
import gavel.guest.TestEvent;
import gavel.guest.TestSelection;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;

/**
 * Sends events to gavel. It takes over the standard streams, so that what tests print is kept
 * apart.
 */
final class EventPipe {
  private static final int KEPT_OUTPUT = 2048;

  private final DataInputStream requests;
  private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
  private final TestSelection order;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private long printedInAll;

  EventPipe(DataInputStream requests, TestSelection order) {
    this.requests = requests;
    this.order = order;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(new Capture(true), true, UTF_8));
    System.setErr(new PrintStream(new Capture(false), true, UTF_8));
  }

  /** Sends an event, and returns when gavel asks for the next one. */
  synchronized void send(TestEvent event) {
    try {
      ByteArrayOutputStream whole = new ByteArrayOutputStream();
      whole.write(order.mark().getBytes(UTF_8));
      event.writeTo(new DataOutputStream(whole));
      whole.writeTo(replies);
      if (requests.read() >= 0) {
        return;
      }
    } catch (IOException gone) {
      // gavel has closed the pipe, so the JVM just ends.
    }
    Runtime.getRuntime().halt(1);
  }

  void sendExit(Throwable cause) {
    send(
        TestEvent.of(
            TestEvent.Kind.EXITING,
            List.of(),
            Optional.of(CrashReport.of(cause, false)),
            takePrinted()));
  }

  /** The start of what has been printed since the last call. */
  synchronized String takePrinted() {
    String text = printed.toString(UTF_8);
    printed.reset();
    printedInAll = 0;
    return text;
  }

  private synchronized void record(byte[] bytes, int offset, int length, boolean isLimited) {
    printed.write(bytes, offset, Math.min(length, KEPT_OUTPUT - printed.size()));
    printedInAll += isLimited ? length : 0;
    if (printedInAll > order.outputLimit()) {
      send(TestEvent.of(TestEvent.Kind.FLOODED, List.of(), Optional.empty(), takePrinted()));
    }
  }

  private final class Capture extends OutputStream {
    private final boolean isLimited;

    Capture(boolean isLimited) {
      this.isLimited = isLimited;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      record(bytes, offset, length, isLimited);
    }
  }
}
