package gavel.run.java.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import gavel.base.store.FileTrees;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Reads the garbage collector's log. A full heap is collected many times before the JVM gives up,
 * which would otherwise look like slow code.
 */
public final class HeapLog {
  private static final String FILE = ".gavel-gc";
  public static final String OPTION = "-Xlog:gc:file=" + FILE + ":none:filecount=0";

  private static final int LARGEST = 4 << 20;
  private static final Pattern FULL_COLLECTION = Pattern.compile("Pause Full .{0,40}->(\\d{1,9})M");

  private HeapLog() {}

  /**
   * For a JVM that writes no crash report. A program could print the same message, so the log has
   * to agree.
   */
  public static boolean confirmsOutOfHeap(String errors, Path folder) {
    return errors.contains("Aborting due to java.lang.OutOfMemoryError")
        && read(folder).contains("Pause Full (Allocation Failure)");
  }

  private static String read(Path folder) {
    return new String(FileTrees.readUntrusted(folder.resolve(FILE), LARGEST), UTF_8);
  }

  public static boolean heldMoreThan(ByteSize memory, Path folder) {
    return GuestJvm.ranOutOfHeap(folder)
        || FULL_COLLECTION
            .matcher(read(folder))
            .results()
            .anyMatch(
                survivors ->
                    ByteSize.megabytes(Long.parseLong(survivors.group(1))).exceeds(memory));
  }
}
