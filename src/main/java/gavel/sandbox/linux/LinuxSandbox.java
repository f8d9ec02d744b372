package gavel.sandbox.linux;

import gavel.core.BadInputException;
import gavel.core.ByteSize;
import gavel.core.Causes;
import gavel.core.JudgeException;
import gavel.sandbox.Command;
import gavel.sandbox.Execution;
import gavel.sandbox.Exit;
import gavel.sandbox.ProcessQuota;
import gavel.sandbox.Sandbox;
import gavel.sandbox.SupervisedSandbox;
import gavel.store.Data;
import gavel.store.Scratch;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Opens a sandbox on Linux by trying it. Off Linux, it touches nothing of Linux. */
public final class LinuxSandbox {
  public static final String LANDLOCK = "landlock";
  private static final int CANARY_UNREAD = 7;

  private LinuxSandbox() {}

  /** Limits, exactly measured, and no containment. */
  public static Sandbox limitsOnly(Scratch scratch) throws UnavailableException {
    requireLinux();
    loadSystemCalls(scratch);
    return tried(0, scratch);
  }

  /**
   * Landlock at the highest ABI that works: some kernels claim one that they have only in part.
   *
   * @throws UnavailableException if this is not Linux with Landlock
   * @throws JudgeException if it is, or may be, and something else is in the way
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
            + "; mend that, or accept the risk with --sandbox none");
  }

  private static Sandbox tried(int landlockAbi, Scratch scratch) throws UnavailableException {
    Sandbox sandbox =
        new SupervisedSandbox(
            landlockAbi > 0 ? LANDLOCK : Sandbox.NONE, new LinuxLauncher(landlockAbi));
    Path canary = scratch.newFile("canary", Data.of("x\n"));
    Duration time = Duration.ofSeconds(10);
    ByteSize room = ByteSize.megabytes(64);
    Command probe =
        new Command(
            List.of(
                "/bin/sh", "-c", "read -r x <\"$0\" || exit " + CANARY_UNREAD, canary.toString()),
            Map.of(),
            scratch.newFolder("probe"),
            List.of(),
            new ProcessQuota(time, time, room, room, room),
            Command.Role.RUN);
    try {
      Execution tried = sandbox.run(probe, canary, OutputStream.nullOutputStream());
      if (!tried.exit().equals(new Exit.Code(landlockAbi > 0 ? CANARY_UNREAD : 0))) {
        throw new UnavailableException(
            "a trial run went wrong: " + tried.exit() + " " + tried.errors().strip());
      }
      return sandbox;
    } catch (JudgeException e) {
      throw new UnavailableException(e.reason());
    }
  }

  private static void requireLinux() throws UnavailableException {
    String system = System.getProperty("os.name");
    if (!system.equals("Linux") || Architecture.current().isEmpty()) {
      throw new UnavailableException(
          "it needs Linux on x86-64 or AArch64, and this is "
              + system
              + " on "
              + System.getProperty("os.arch"));
    }
  }

  private static void loadSystemCalls(Scratch scratch) throws UnavailableException {
    try {
      JnaLoader.load(scratch);
    } catch (LinkageError e) {
      throw new UnavailableException("system calls cannot be made from Java here: " + Causes.of(e));
    }
  }

  /** This machine cannot give that sandbox. */
  public static final class UnavailableException extends Exception {
    private static final long serialVersionUID = 1;

    UnavailableException(String reason) {
      super(reason);
    }
  }
}
