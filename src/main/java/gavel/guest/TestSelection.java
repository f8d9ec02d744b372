package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/**
 * What a guest is to do with some unit tests. The guest for Python reads the same bytes.
 *
 * <p>A test's key is {@code Class#method/N}, where N counts the tests that the framework has
 * planned for that method. A test that is generated as the method runs, such as a parameterized
 * case, has its path appended after a slash. Unlike a framework's own ids, keys hold no text that
 * the code under test can choose.
 *
 * @param suites Java classes, or Python files
 * @param keys whole keys, or their parts before a slash; an empty list means every test
 * @param tags a JUnit tag expression that the tests must match, or ""
 * @param mark starts every event, to tell it from whatever else is written to the same pipe
 */
public record TestSelection(
    Job job, List<String> suites, List<String> keys, String tags, long outputLimit, String mark) {
  /** What to do with the tests. */
  public enum Job {
    RUN,
    /** Say which tests the framework plans, and run none. */
    DECLARE,
    /**
     * Say which tests would run, and with which cases, when there is no solution to run them on.
     */
    REHEARSE
  }

  /** Whether the two are equal, or one is part of the other. The empty key covers everything. */
  public static boolean overlap(String key, String other) {
    return key.isEmpty()
        || other.isEmpty()
        || (key + "/").startsWith(other + "/")
        || other.startsWith(key + "/");
  }

  /** A key's {@code Class#method}. */
  public static String methodOf(String key) {
    return key.split("/", 2)[0];
  }

  public static TestSelection readFrom(DataInputStream in) throws IOException {
    return new TestSelection(
        Job.valueOf(Wire.readText(in)),
        Wire.readTexts(in),
        Wire.readTexts(in),
        Wire.readText(in),
        in.readLong(),
        Wire.readText(in));
  }

  public void writeTo(DataOutputStream out) throws IOException {
    Wire.writeText(out, job.name());
    Wire.writeTexts(out, suites);
    Wire.writeTexts(out, keys);
    Wire.writeText(out, tags);
    out.writeLong(outputLimit);
    Wire.writeText(out, mark);
  }
}
