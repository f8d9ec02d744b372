package gavel.run.sandbox.linux;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.base.Os;
import gavel.base.store.Scratch;
import gavel.run.sandbox.JnaLoader;
import gavel.run.sandbox.Sandbox;
import gavel.run.sandbox.SandboxTrial;
import gavel.run.sandbox.UnavailableException;
import gavel.run.sandbox.posix.AccountLauncher;
import gavel.run.sandbox.posix.Libc;
import gavel.run.sandbox.posix.PosixLauncher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Opens the Linux sandboxes, trying each first. On another system it makes no native call. */
public final class LinuxSandbox {
  public static final String LANDLOCK = "landlock";

  private LinuxSandbox() {}

  /** A sandbox that enforces and measures limits exactly, but contains nothing. */
  public static Sandbox limitsOnly(Scratch scratch) throws UnavailableException {
    requireLinux();
    loadSystemCalls(scratch);
    return tried(0, scratch);
  }

  /**
   * Uses Landlock at the highest ABI that works, as some kernels claim one that they have only in
   * part.
   *
   * @throws UnavailableException if this is not Linux with Landlock
   * @throws JudgeException if Landlock may be there, but something else keeps it from working
   */
  public static Sandbox contained(Map<String, String> environment, Scratch scratch)
      throws UnavailableException {
    String cap = environment.getOrDefault("GAVEL_LANDLOCK_ABI", "99");
    if (!cap.matches("\\d{1,3}")) {
      throw new BadInputException("GAVEL_LANDLOCK_ABI must be a whole number, not '" + cap + "'");
    }
    requireLinux();
    List<String> obstacles = new ArrayList<>();
    try {
      loadSystemCalls(scratch);
    } catch (UnavailableException e) {
      throw obstructed(Causes.of(e));
    }
    for (int abi = Math.min(Landlock.abi(), Integer.parseInt(cap)); abi > 0; abi--) {
      try {
        return tried(abi, scratch);
      } catch (UnavailableException e) {
        obstacles.add(Causes.of(e));
      }
    }
    if (!obstacles.isEmpty()) {
      throw obstructed(obstacles.get(obstacles.size() - 1));
    }
    throw new UnavailableException(
        "this kernel does not offer Landlock (Linux 5.13 or later, with it enabled)");
  }

  private static JudgeException obstructed(String obstacle) {
    return new JudgeException(
        "the sandbox cannot be set up: "
            + obstacle
            + "; fix that, or accept the risk with --sandbox none");
  }

  private static Sandbox tried(int landlockAbi, Scratch scratch) throws UnavailableException {
    return SandboxTrial.tried(
        landlockAbi > 0 ? LANDLOCK : Sandbox.NONE,
        new LinuxLauncher(
            landlockAbi,
            new SyscallPolicy(
                Architecture.current().orElseThrow(),
                SyscallPolicy.Containment.beside(landlockAbi))),
        scratch);
  }

  /** For processes that each have a user of their own: the whole filter, and no Landlock. */
  public static AccountLauncher forAccounts(Scratch scratch) throws UnavailableException {
    return new LinuxLauncher(0, policyForAccounts(scratch));
  }

  /**
   * The same filter, for a kernel that cannot pass calls to a broker: before Linux 5.11, and
   * gVisor.
   */
  public static PosixLauncher.Filter filterForAccounts(Scratch scratch)
      throws UnavailableException {
    SyscallPolicy policy = policyForAccounts(scratch);
    return (command, group) ->
        ThreadRestriction.unsupervised(
            Architecture.current().orElseThrow(), policy.filter(command, group, false));
  }

  private static SyscallPolicy policyForAccounts(Scratch scratch) throws UnavailableException {
    requireLinux();
    loadSystemCalls(scratch);
    return new SyscallPolicy(
        Architecture.current().orElseThrow(), SyscallPolicy.Containment.WITHOUT_SIGNALS);
  }

  private static void requireLinux() throws UnavailableException {
    String system = System.getProperty("os.name");
    if (Os.CURRENT != Os.LINUX || Architecture.current().isEmpty()) {
      throw new UnavailableException(
          "it needs Linux on x86-64 or AArch64, and this is "
              + system
              + " on "
              + System.getProperty("os.arch"));
    }
  }

  private static void loadSystemCalls(Scratch scratch) throws UnavailableException {
    JnaLoader.load(scratch, () -> Libc.getpgid(0));
  }
}
