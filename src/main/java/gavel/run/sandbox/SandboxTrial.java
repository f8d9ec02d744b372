package gavel.run.sandbox;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.base.store.Scratch;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Tries a sandbox before it is trusted. A shell must run in it, and must fail to read a file
 * outside it, unless the sandbox only enforces limits.
 */
public final class SandboxTrial {
  private static final int UNREAD = 7;

  private SandboxTrial() {}

  public static Sandbox tried(String name, Launcher launcher, Scratch scratch)
      throws UnavailableException {
    Sandbox sandbox = new SupervisedSandbox(name, launcher);
    Path canary = scratch.newFile("canary", Data.of("x\n"));
    Command probe =
        Command.trial(
            List.of("/bin/sh", "-c", "read -r x <\"$0\" || exit " + UNREAD, canary.toString()),
            scratch.newFolder("probe"));
    try {
      Execution tried = sandbox.run(probe, canary, OutputStream.nullOutputStream());
      if (!tried.exit().isCode(name.equals(Sandbox.NONE) ? 0 : UNREAD)) {
        throw new UnavailableException(
            "a trial run went wrong: " + tried.exit() + " " + tried.errors().strip());
      }
      return sandbox;
    } catch (JudgeException e) {
      throw new UnavailableException(e.reason());
    }
  }
}
