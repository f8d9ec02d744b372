package gavel.run;

import gavel.base.ByteSize;
import java.util.Collections;
import java.util.List;

/** How a memory limit is divided among the parts of a JVM. */
public final class JvmMemory {
  /** Code, class data and collector tables. */
  public static final ByteSize JVM_OVERHEAD = ByteSize.megabytes(80);

  private JvmMemory() {}

  /** What a JVM may hold in all, when its program may use {@code memory}. */
  public static ByteSize ofProcess(ByteSize memory, ByteSize stack) {
    return new ByteSize(heapBytes(memory))
        .plus(JVM_OVERHEAD)
        .plus(Collections.min(List.of(stack, JvmStack.LARGEST)));
  }

  /** Makes the old generation as large as the limit, so that a single array of that size fits. */
  public static List<String> heapOptions(ByteSize memory) {
    long heap = heapBytes(memory) >> 10;
    return List.of(
        "-Xms" + heap + "k",
        "-Xmx" + heap + "k",
        "-Xmn" + (youngBytes(memory) >> 10) + "k",
        "-XX:MaxDirectMemorySize=" + memory.bytes());
  }

  private static long heapBytes(ByteSize memory) {
    return memory.bytes() + (1 << 20) + youngBytes(memory);
  }

  private static long youngBytes(ByteSize memory) {
    return Math.max(2 << 20, memory.bytes() / 16);
  }
}
