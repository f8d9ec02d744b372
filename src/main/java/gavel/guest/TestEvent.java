package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * An event that a guest reports as it runs unit tests. The guest then waits, so that gavel can
 * restart its clock. The guest for Python writes the same bytes.
 *
 * @param keys of the test, or of those in a container; see {@link TestSelection}
 * @param isTest whether it is about a test, and not a container of them
 * @param values the expected and the actual one, if a failed assertion has them
 * @param leftThreads whether threads that the test started are still running
 */
public record TestEvent(
    Kind kind,
    List<String> keys,
    boolean isTest,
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
    /**
     * The test exists. Its values are its suite, the method that declares it, and what an
     * annotation says of its points, its visibility and its name, or "".
     */
    DECLARED,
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
    /** The test needs code that does not compile. Its message says which. */
    UNCOMPILED,
    /** The process is ending, by an exit or by what the framework could not recover from. */
    EXITING,
    /** The output limit was exceeded. */
    FLOODED,
    DONE
  }

  /** An event that is not about a single test. */
  public static TestEvent of(
      Kind kind, List<String> keys, Optional<CrashReport> thrown, String printed) {
    return new TestEvent(kind, keys, false, "", thrown, "", List.of(), printed, false);
  }

  public static TestEvent readFrom(DataInputStream in) throws IOException {
    Kind kind;
    try {
      kind = Kind.valueOf(Wire.readText(in));
    } catch (IllegalArgumentException e) {
      throw new IOException("an event of no known kind", e);
    }
    return new TestEvent(
        kind,
        Wire.readTexts(in),
        in.readBoolean(),
        Wire.readText(in),
        in.readBoolean() ? Optional.of(CrashReport.readFrom(in)) : Optional.empty(),
        Wire.readText(in),
        Wire.readTexts(in),
        Wire.readText(in),
        in.readBoolean());
  }

  public void writeTo(DataOutputStream out) throws IOException {
    Wire.writeText(out, kind.name());
    Wire.writeTexts(out, keys);
    out.writeBoolean(isTest);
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
