package gavel.run.sandbox.posix;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Memory;
import com.sun.jna.StringArray;
import gavel.base.Causes;
import gavel.base.Os;
import gavel.base.Parallel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Starts a shell with posix_spawn, from a new thread. Restrictions apply to a thread and its
 * children, not to the whole JVM, so the thread restricts itself, starts the process, and ends.
 */
public final class Spawn {
  public static final String SHELL = "/bin/sh";

  private static final int CLOSE_RANGE = 436;
  private static final int UNSHARE = 0x2;
  private static final int CLOSE_ON_EXEC = 0x4;
  private static final short SET_GROUP_AND_SIGNALS = 0x2 | 0x4 | 0x8;

  private static final short MACOS_CLOSE_ALL_OTHERS = 0x4000;

  /**
   * How many descriptors to close beyond the highest open one, in case other threads open more
   * meanwhile.
   */
  private static final int SPARE_DESCRIPTORS = 256;

  private static final boolean CAN_CLOSE_RANGE =
      Os.CURRENT == Os.LINUX
          && Libc.syscall(CLOSE_RANGE, Integer.MAX_VALUE, Integer.MAX_VALUE, CLOSE_ON_EXEC, 0) == 0;

  /** More than any C library's posix_spawnattr_t or posix_spawn_file_actions_t. */
  private static final int OPAQUE_SIZE = 1024;

  /**
   * Runs on the spawning thread. Once it has restricted that thread, no class can be loaded there.
   */
  public interface Preparation extends AutoCloseable {
    Preparation NONE = () -> {};

    void run() throws IOException;

    @Override
    default void close() {}
  }

  private final Memory actions = new Memory(OPAQUE_SIZE);
  private final Memory attributes = new Memory(OPAQUE_SIZE);
  private final String shell;
  private final StringArray arguments;
  private final StringArray environment;
  private final int[] pid = {0};

  private Spawn(List<String> arguments, Map<String, String> environment) {
    shell = arguments.get(0);
    this.arguments = new StringArray(arguments.toArray(String[]::new), UTF_8.name());
    this.environment =
        new StringArray(
            environment.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .sorted()
                .toArray(String[]::new),
            UTF_8.name());
  }

  /**
   * Returns the shell's pid.
   *
   * @param arguments the first is the shell's path
   * @param descriptors become 0, 1, 2 and so on; the shell inherits no other
   * @param group the process group to join, or 0 to lead a new one
   */
  public static int shell(
      List<String> arguments,
      Map<String, String> environment,
      List<OpenFile> descriptors,
      int group,
      Preparation preparation)
      throws IOException {
    Spawn spawn = new Spawn(arguments, environment);
    Libc.posix_spawn_file_actions_init(spawn.actions);
    try {
      spawn.describe(descriptors, group);
      AtomicReference<Throwable> failure = new AtomicReference<>();
      Thread thread = Parallel.daemon(() -> spawn.onOwnThread(preparation));
      thread.setUncaughtExceptionHandler((ended, thrown) -> failure.set(thrown));
      thread.start();
      thread.join();
      if (failure.get() != null) {
        throw new IOException(Causes.of(failure.get()), failure.get());
      }
      return spawn.pid[0];
    } catch (InterruptedException e) {
      throw new IllegalStateException("nothing interrupts a supervising thread", e);
    } finally {
      Libc.posix_spawn_file_actions_destroy(spawn.actions);
      List.of(spawn.actions, spawn.attributes, spawn.arguments, spawn.environment)
          .forEach(Memory::close);
    }
  }

  private void describe(List<OpenFile> descriptors, int group) throws IOException {
    for (int target = 0; target < descriptors.size(); target++) {
      Libc.posix_spawn_file_actions_adddup2(actions, descriptors.get(target).number(), target);
    }
    if (!CAN_CLOSE_RANGE && Os.CURRENT != Os.MACOS) {
      int highest = Proc.list("/proc/self/fd").stream().mapToInt(Integer::parseInt).max().orElse(0);
      for (int other = descriptors.size(); other <= highest + SPARE_DESCRIPTORS; other++) {
        Libc.posix_spawn_file_actions_addclose(actions, other);
      }
    }
    long[] signals = new long[16];
    Libc.posix_spawnattr_init(attributes);
    // A child that stayed in gavel's own group would take gavel with it when that is killed.
    if (Libc.posix_spawnattr_setflags(
            attributes,
            (short) (SET_GROUP_AND_SIGNALS | (Os.CURRENT == Os.MACOS ? MACOS_CLOSE_ALL_OTHERS : 0)))
        != 0) {
      throw new IOException("cannot give a process a group of its own");
    }
    Libc.posix_spawnattr_setpgroup(attributes, group);
    Libc.posix_spawnattr_setsigmask(attributes, signals);
    signals[0] = 0x7FFFFFFF;
    Libc.posix_spawnattr_setsigdefault(attributes, signals);
  }

  private void onOwnThread(Preparation preparation) {
    try {
      byte[] path = Libc.cString(shell);
      preparation.run();
      // The JVM opens files, including tests' answers, without close-on-exec. This thread takes a
      // private copy of the descriptor table, so that it can set the flag on all of them without a
      // race.
      if (CAN_CLOSE_RANGE) {
        Libc.check(
            Libc.syscall(CLOSE_RANGE, 0, Integer.MAX_VALUE, UNSHARE | CLOSE_ON_EXEC, 0),
            "close_range");
      }
      int errno = Libc.posix_spawn(pid, path, actions, attributes, arguments, environment);
      if (errno != 0) {
        throw new IOException("cannot start " + shell + ": " + Libc.strerror(errno));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
