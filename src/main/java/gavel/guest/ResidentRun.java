package gavel.guest;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The current run of a resident JVM. The rewritten program calls its public methods. */
public final class ResidentRun {
  /** Static, as a program's code has no other way to reach it. */
  private static ResidentRun current = new ResidentRun(0);

  private final Capture output;
  private final Capture errors;
  private boolean ordinary = true;
  private boolean exited;
  private boolean drewHashes;
  private long systemCalls;
  private long nanosInitialising;

  private ResidentRun(int outputLimit) {
    output = new Capture(outputLimit);
    errors = new Capture(outputLimit);
  }

  static ResidentRun make(
      ResidentProgram program, List<String> arguments, byte[] input, int outputLimit)
      throws ReflectiveOperationException {
    ResidentRun run = new ResidentRun(outputLimit);
    current = run;
    System.setIn(new BufferedInputStream(run.new Feed(input)));
    System.setOut(EntryPoint.printer(run.output));
    System.setErr(EntryPoint.printer(run.errors));
    EntryPoint main = program.load();
    IdentityHashes hashes = new IdentityHashes();
    long start = System.nanoTime();
    try {
      try {
        program.initialise();
      } finally {
        run.nanosInitialising = System.nanoTime() - start;
      }
      main.call(arguments.toArray(new String[0]));
    } catch (Throwable thrown) {
      run.fail(thrown);
    }
    run.drewHashes = hashes.wereDrawn();
    program.reset();
    return run;
  }

  boolean isOrdinaryExceptForHashes() {
    return ordinary && drewHashes;
  }

  /** Stands in for System.exit. What finally blocks do while the stack unwinds is not recorded. */
  public static void exit(int code) {
    current.ordinary &= current.exited || code == 0;
    current.exited = true;
    throw new Unwind();
  }

  /** Every catch block of the rewritten program calls this. */
  public static void caught(Throwable thrown) {
    // This JVM has less stack and heap than a fresh one, so the run has to be repeated there.
    if (thrown instanceof VirtualMachineError || thrown instanceof LinkageError) {
      // The error may have broken the set-up of a JDK class, which cannot be undone.
      Runtime.getRuntime().halt(1);
    }
    current.ordinary &= !isThrownByJvm(thrown) && !isThrownByJvm(thrown.getCause());
  }

  /**
   * The JVM throws these itself. Their cost, message and even identity depend on how the code has
   * been compiled.
   */
  private static boolean isThrownByJvm(@Nullable Throwable thrown) {
    return thrown instanceof NullPointerException
        || thrown instanceof ArrayIndexOutOfBoundsException
        || thrown instanceof ArithmeticException
        || thrown instanceof ClassCastException
        || thrown instanceof ArrayStoreException;
  }

  private void fail(Throwable thrown) {
    caught(thrown);
    ordinary &= exited;
  }

  /**
   * Writes whether the run ended normally. If so, its two outputs follow, and the counts from which
   * gavel estimates a fresh JVM's extra time.
   */
  void writeTo(DataOutputStream replies) throws IOException {
    replies.writeBoolean(ordinary && !drewHashes);
    if (ordinary && !drewHashes) {
      Wire.writeBytes(replies, output.bytes.toByteArray());
      Wire.writeBytes(replies, errors.bytes.toByteArray());
      replies.writeLong(systemCalls);
      replies.writeLong(nanosInitialising);
    }
  }

  /** Standard input, which imitates a file. */
  private final class Feed extends ByteArrayInputStream {
    Feed(byte[] input) {
      super(input);
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
      systemCalls++;
      return super.read(into, offset, length);
    }

    @Override
    public synchronized int available() {
      systemCalls++;
      return super.available();
    }

    /** A file can be skipped past its end. */
    @Override
    public synchronized long skip(long count) {
      ordinary = false;
      return super.skip(count);
    }

    @Override
    public synchronized long transferTo(OutputStream target) throws IOException {
      ordinary = false;
      return super.transferTo(target);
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
      systemCalls++;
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
