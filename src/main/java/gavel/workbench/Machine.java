package gavel.workbench;

import com.sun.management.OperatingSystemMXBean;
import gavel.core.ByteSize;
import gavel.program.Limits;
import gavel.program.java.jvm.GuestJvm;
import java.lang.management.ManagementFactory;

/** How much the machine, or the container, can run at once. */
final class Machine {
  /** For gavel itself, its compiler and the system. */
  private static final ByteSize RESERVED = ByteSize.megabytes(512);

  private Machine() {}

  static int jobs(Limits limits) {
    int cores = Runtime.getRuntime().availableProcessors();
    long each = GuestJvm.processMemory(limits.memory(), Limits.DEFAULT_STACK).bytes();
    // By default the heap may take a quarter of the memory. That is known at once; the bean is slow
    // to load.
    if (cores * each + RESERVED.bytes() <= Runtime.getRuntime().maxMemory()) {
      return cores;
    }
    long memory =
        ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
    return (int) Math.max(1, Math.min(cores, (memory - RESERVED.bytes()) / each));
  }
}
