package gavel.run.sandbox.posix;

import gavel.base.ByteSize;
import gavel.base.Os;
import gavel.run.sandbox.Capacity;
import gavel.run.sandbox.ProcessQuota;
import java.util.Set;

/** The resource limits of gavel's own process, and those that a command gets. */
public final class Ulimits {
  public static final int DATA = 2;
  public static final int STACK = 3;
  public static final int OPEN_FILES = Os.CURRENT == Os.MACOS ? 8 : 7;
  public static final int ADDRESSES = Os.CURRENT == Os.MACOS ? 5 : 9;

  private static final int MOST_OPEN_FILES = 256;

  /** Sets the unit of ulimit -f. POSIX says 512 bytes, but bash 3.2 on macOS uses 1,024. */
  private static final String SET_BLOCK =
      "case $BASH_VERSION in 3.*) gavel_block=1024;; *) gavel_block=512;; esac";

  private Ulimits() {}

  public static long hard(int resource) {
    return own(resource, 1);
  }

  private static long own(int resource, int softOrHard) {
    long[] limits = new long[2];
    Libc.getrlimit(resource, limits);
    return limits[softOrHard] < 0 ? Long.MAX_VALUE : limits[softOrHard];
  }

  /** What a launcher that sets these limits, and measures with wait4, can offer. */
  public static Capacity capacity(boolean allowsServers) {
    return new Capacity(
        true, new ByteSize(hard(STACK)), mayRefuseMemory(), allowsServers, Set.of());
  }

  private static boolean mayRefuseMemory() {
    return Proc.read("/proc/sys/vm/overcommit_memory").startsWith("2")
        || Math.min(own(ADDRESSES, 0), own(DATA, 0)) < Long.MAX_VALUE;
  }

  public static long stack(ProcessQuota quota) {
    return Math.min(quota.stack().bytes(), hard(STACK));
  }

  public static long openFiles() {
    return Math.min(MOST_OPEN_FILES, hard(OPEN_FILES));
  }

  /**
   * Shell commands that set the limits. The stack's hard limit stays, and a file may grow just
   * beyond the quota, so that exceeding it shows.
   */
  public static String script(ProcessQuota quota) {
    return "ulimit -S -s "
        + (stack(quota) >> 10)
        + " && ulimit -c 0 && ulimit -n "
        + openFiles()
        + " && "
        + SET_BLOCK
        + " && ulimit -f $(("
        + quota.scratch().bytes()
        + " / gavel_block + 1))";
  }
}
