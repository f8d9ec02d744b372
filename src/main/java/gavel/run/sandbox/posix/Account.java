package gavel.run.sandbox.posix;

import com.sun.jna.Memory;
import java.util.Collection;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** A Linux user id that is used for one process tree, with the groups whose files it may read. */
public final class Account {
  /**
   * Ids start above those that directory services and containers assign. The range is so large that
   * two runs are unlikely to get the same one.
   */
  private static final int FIRST_ID = 2_001_000_000;

  private static final int LAST_ID = 2_147_000_000;
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final Random RANDOM = new Random();

  /**
   * System call numbers. The C library's wrappers would change the user of every thread in the JVM.
   */
  private record Calls(
      int setgroups, int setresgid, int setresuid, int prctl, int gettid, int tgkill) {}

  private static final Calls CALLS =
      System.getProperty("os.arch").equals("aarch64")
          ? new Calls(159, 149, 147, 167, 178, 131)
          : new Calls(116, 119, 117, 157, 186, 234);

  private final int id = newId();
  private final int[] groups;
  private long spawningThread;

  public Account(Collection<Integer> groups) {
    this.groups = groups.stream().mapToInt(Integer::intValue).toArray();
  }

  /** A random id for a user or a group. */
  public static int newId() {
    return RANDOM.nextInt(FIRST_ID, LAST_ID);
  }

  public static boolean isOurs(int id) {
    return id >= FIRST_ID && id < LAST_ID;
  }

  public int id() {
    return id;
  }

  /** Makes the spawning thread become this user, and then do the {@code rest}. */
  public Spawn.Preparation before(Spawn.Preparation rest) {
    return () -> {
      try (Memory list = new Memory(4L * groups.length + 4)) {
        list.write(0, groups, 0, groups.length);
        spawningThread = Libc.syscall(CALLS.gettid(), 0, 0, 0, 0);
        Libc.check(Libc.syscall(CALLS.prctl(), PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
        Libc.check(
            Libc.syscall(CALLS.setgroups(), groups.length, Libc.address(list), 0, 0), "setgroups");
        Libc.check(Libc.syscall(CALLS.setresgid(), id, id, id, 0), "setresgid");
        Libc.check(Libc.syscall(CALLS.setresuid(), id, id, id, 0), "setresuid");
      }
      rest.run();
    };
  }

  /**
   * Waits until the spawning thread is gone. Until then, this user could kill the JVM by signalling
   * it.
   */
  public void awaitEndOfSpawning() {
    while (Libc.syscall(CALLS.tgkill(), ProcessHandle.current().pid(), spawningThread, 0, 0) == 0) {
      LockSupport.parkNanos(50_000);
    }
  }

  /** Makes this user the pipe's owner, so that a program can open /dev/stdin or /dev/stdout. */
  public void own(OpenFile pipe) {
    Libc.fchown(pipe.number(), id, id);
  }

  /** Whether this is the text of /proc/PID/status for one of its processes. */
  boolean runs(String status) {
    return status.contains("\nUid:\t" + id + "\t");
  }
}
