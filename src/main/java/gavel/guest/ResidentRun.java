package gavel.guest;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The run that a resident JVM is making. A rewritten program calls its public methods. */
public final class ResidentRun {
  /** Static, as a program's code has no other way to reach it. */
  private static ResidentRun current = new ResidentRun(0);

  private final Capture output;
  private final Capture errors;
  private boolean ordinary = true;
  private boolean exited;

  private ResidentRun(int outputLimit) {
    output = new Capture(outputLimit);
    errors = new Capture(outputLimit);
  }

  static ResidentRun begin(int outputLimit) {
    current = new ResidentRun(outputLimit);
    System.setOut(EntryPoint.printer(current.output));
    System.setErr(EntryPoint.printer(current.errors));
    return current;
  }

  /** Stands in for System.exit. What finally blocks do while the stack unwinds is not recorded. */
  public static void exit(int code) {
    current.ordinary &= current.exited || code == 0;
    current.exited = true;
    throw new Unwind();
  }

  /**
   * Called by every handler that can catch an Error, as this JVM has less stack than a fresh one.
   */
  public static void caught(Throwable thrown) {
    if (thrown instanceof VirtualMachineError || thrown instanceof LinkageError) {
      // It may have struck while a class of the JDK was being set up, which cannot be undone.
      Runtime.getRuntime().halt(1);
    }
  }

  void fail(Throwable thrown) {
    caught(thrown);
    ordinary &= exited;
  }

  void writeTo(DataOutputStream replies) throws IOException {
    replies.writeBoolean(ordinary);
    if (ordinary) {
      Wire.writeBytes(replies, output.bytes.toByteArray());
      Wire.writeBytes(replies, errors.bytes.toByteArray());
    }
  }

  private final class Capture extends OutputStream {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final int limit;

    Capture(int limit) {
      this.limit = limit;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] from, int offset, int length) {
      if (exited) {
        throw new Unwind();
      }
      if (length > limit - bytes.size()) {
        exit(1);
      }
      bytes.write(from, offset, length);
    }
  }

  private static final class Unwind extends Error {
    private static final long serialVersionUID = 1;

    Unwind() {
      super(null, null, false, false);
    }
  }
}
