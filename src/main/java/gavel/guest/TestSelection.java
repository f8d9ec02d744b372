package gavel.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/**
 * Which JUnit tests a guest is to run.
 *
 * <p>A test's key is {@code Class#method/N}, where N counts the tests that JUnit has planned for
 * that method. A test that is generated as the method runs, such as a parameterized case, has its
 * path appended after a slash. Unlike JUnit's own ids, keys hold no text that the code under test
 * can choose.
 *
 * @param keys whole keys, or their parts before a slash; an empty list means every test
 * @param mark starts every event, to tell it from whatever else is written to the same pipe
 */
public record TestSelection(String className, List<String> keys, long outputLimit, String mark) {
  /** Whether the two are equal, or one is part of the other. The empty key covers everything. */
  public static boolean overlap(String key, String other) {
    return key.isEmpty()
        || other.isEmpty()
        || (key + "/").startsWith(other + "/")
        || other.startsWith(key + "/");
  }

  public static TestSelection readFrom(DataInputStream in) throws IOException {
    return new TestSelection(
        Wire.readText(in), Wire.readTexts(in), in.readLong(), Wire.readText(in));
  }

  public void writeTo(DataOutputStream out) throws IOException {
    Wire.writeText(out, className);
    Wire.writeTexts(out, keys);
    out.writeLong(outputLimit);
    Wire.writeText(out, mark);
  }
}
