package gavel.run.sandbox.linux;

import com.sun.jna.Memory;
import gavel.run.sandbox.posix.Libc;
import gavel.run.sandbox.posix.OpenFile;
import gavel.run.sandbox.posix.Spawn;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The Landlock rules and seccomp filter that the spawning thread applies to itself, so that the new
 * process inherits them. They cannot be undone.
 */
final class ThreadRestriction implements Spawn.Preparation {
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final int SET_MODE_FILTER = 1;
  private static final int NEW_LISTENER = 1 << 3;
  private static final int CAPABILITY_VERSION_3 = 0x20080522;

  /** Lets root reach a JDK in another user's home. Landlock still decides what it may read. */
  private static final int CAP_DAC_READ_SEARCH = 1 << 2;

  private final int seccompCall;
  private final int ruleset;
  private final @Nullable Memory supervised;
  private final Memory unsupervised;
  private int listener = -1;

  /**
   * The unsupervised filter is used if the process already has a seccomp listener, as under WSL 2.
   */
  ThreadRestriction(
      Architecture architecture,
      Optional<OpenFile> ruleset,
      @Nullable Bpf supervised,
      Bpf unsupervised) {
    this.seccompCall = architecture.seccompCall;
    this.ruleset = ruleset.map(OpenFile::number).orElse(-1);
    this.supervised = supervised == null ? null : program(supervised);
    this.unsupervised = program(unsupervised);
  }

  static ThreadRestriction unsupervised(Architecture architecture, Bpf filter) {
    return new ThreadRestriction(architecture, Optional.empty(), null, filter);
  }

  /** A struct sock_fprog, followed by its instructions. */
  private static Memory program(Bpf filter) {
    long[] instructions = filter.instructions();
    Memory memory = new Memory(16 + 8L * instructions.length);
    memory.setLong(0, instructions.length);
    memory.setLong(8, Libc.address(memory) + 16);
    memory.write(16, instructions, 0, instructions.length);
    return memory;
  }

  @Override
  public void run() throws IOException {
    Libc.check(LinuxCalls.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
    if (ruleset >= 0) {
      dropCapabilities();
      Libc.check(Libc.syscall(Landlock.RESTRICT_SELF, ruleset, 0, 0, 0), "landlock_restrict_self");
    }
    if (supervised != null) {
      listener =
          (int)
              Libc.syscall(seccompCall, SET_MODE_FILTER, NEW_LISTENER, Libc.address(supervised), 0);
      if (listener < 0 && Libc.errno() != LinuxCalls.EBUSY) {
        Libc.check(listener, "seccomp");
      }
    }
    if (listener < 0) {
      Libc.check(
          Libc.syscall(seccompCall, SET_MODE_FILTER, 0, Libc.address(unsupervised), 0), "seccomp");
    }
  }

  /** Under no_new_privs, even root does not regain capabilities by exec. */
  private static void dropCapabilities() throws IOException {
    int[] header = {CAPABILITY_VERSION_3, 0};
    int[] held = new int[6];
    Libc.check(LinuxCalls.capget(header, held), "capget");
    int kept = held[1] & CAP_DAC_READ_SEARCH;
    Libc.check(LinuxCalls.capset(header, new int[] {kept, kept, 0, 0, 0, 0}), "capset");
  }

  /** The seccomp listener, once the process has been started. The caller closes it. */
  Optional<OpenFile> listener() {
    return listener < 0 ? Optional.empty() : Optional.of(new OpenFile(listener));
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(supervised, unsupervised);
  }
}
