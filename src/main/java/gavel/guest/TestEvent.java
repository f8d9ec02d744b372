package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * An event that a guest JVM reports as it runs JUnit tests. The guest then waits, so that gavel can
 * restart its clock.
 *
 * @param keys of the test, or of those in a container; see {@link TestSelection}
 * @param isTest whether it is about a test, and not a container of them
 * @param method as {@code Class#method}, or ""
 * @param values the expected and the actual one, if a failed assertion has them
 * @param leftThreads whether threads that the test started are still running
 */
public record TestEvent(
    Kind kind,
    List<String> keys,
    boolean isTest,
    String method,
    String display,
    Optional<CrashReport> thrown,
    String message,
    List<String> values,
    String printed,
    boolean leftThreads) {
  /** The message of the exception that stands for a call of System.exit. */
  public static final String EXIT = "System.exit was called";

  /** What happened. */
  public enum Kind {
    PLANNED,
    STARTED,
    PASSED,
    /** An assertion failed. */
    FAILED,
    THREW,
    /** The test exceeded its own timeout. */
    TIMED_OUT,
    /** The test is disabled, or failed an assumption. */
    SKIPPED,
    /** The JVM is ending, by System.exit or by what JUnit could not recover from. */
    EXITING,
    /** The output limit was exceeded. */
    FLOODED,
    DONE
  }

  /** An event that is not about a single test. */
  public static TestEvent of(
      Kind kind, List<String> keys, Optional<CrashReport> thrown, String printed) {
    return new TestEvent(kind, keys, false, "", "", thrown, "", List.of(), printed, false);
  }

  public static TestEvent readFrom(DataInputStream in) throws IOException {
    int kind = in.readUnsignedByte();
    if (kind >= Kind.values().length) {
      throw new IOException("an event of no known kind");
    }
    return new TestEvent(
        Kind.values()[kind],
        Wire.readTexts(in),
        in.readBoolean(),
        Wire.readText(in),
        Wire.readText(in),
        in.readBoolean() ? Optional.of(CrashReport.readFrom(in)) : Optional.empty(),
        Wire.readText(in),
        Wire.readTexts(in),
        Wire.readText(in),
        in.readBoolean());
  }

  public void writeTo(DataOutputStream out) throws IOException {
    out.writeByte(List.of(Kind.values()).indexOf(kind));
    Wire.writeTexts(out, keys);
    out.writeBoolean(isTest);
    Wire.writeText(out, method);
    Wire.writeText(out, display);
    out.writeBoolean(thrown.isPresent());
    if (thrown.isPresent()) {
      thrown.get().writeTo(out);
    }
    Wire.writeText(out, message);
    Wire.writeTexts(out, values);
    Wire.writeText(out, printed);
    out.writeBoolean(leftThreads);
  }
}
