package gavel.run.sandbox.posix;

import com.sun.jna.Memory;
import java.util.Collection;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** A user of Linux that exists for one process tree, with the groups whose files it may read. */
public final class Account {
  /**
   * Above what directory services and container managers hand out, and too many for one to come
   * twice.
   */
  private static final int FIRST_ID = 2_001_000_000;

  private static final int LAST_ID = 2_147_000_000;
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final Random RANDOM = new Random();

  /** By number: the C library's own functions would change every thread of the JVM. */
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

  /** For a user or a group. */
  public static int newId() {
    return RANDOM.nextInt(FIRST_ID, LAST_ID);
  }

  public static boolean isOurs(int id) {
    return id >= FIRST_ID && id < LAST_ID;
  }

  public int id() {
    return id;
  }

  /** Has the spawning thread become this user before it does the {@code rest}. */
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
   * Until the kernel has let go of that thread, this user could end the whole JVM with a signal to
   * it.
   */
  public void awaitEndOfSpawning() {
    while (Libc.syscall(CALLS.tgkill(), ProcessHandle.current().pid(), spawningThread, 0, 0) == 0) {
      LockSupport.parkNanos(50_000);
    }
  }

  /**
   * A program opens /dev/stdin or /dev/stdout anew, which takes the right to the pipe behind it.
   */
  public void own(OpenFile pipe) {
    Libc.fchown(pipe.number(), id, id);
  }

  /** Whether this is the text of /proc/PID/status for one of its processes. */
  boolean runs(String status) {
    return status.contains("\nUid:\t" + id + "\t");
  }
}
