package gavel.cli;

import gavel.core.BadInputException;
import gavel.program.Workbench;
import gavel.sandbox.Sandbox;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/**
 * What every command has: the common options, a console, and a workbench that is closed after it.
 */
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand private GavelCommand root;

  @Mixin CommonOptions common;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Returns an {@link ExitCode}. The workbench starts nothing until it is used. */
  abstract int run(Workbench workbench) throws IOException;

  @Override
  public final Integer call() throws IOException {
    try (Workbench workbench = new Workbench(common.settings(console()))) {
      return run(workbench);
    }
  }

  final Console console() {
    return root.console();
  }

  /** For commands that run the user's own code: says so, once, if only limits are enforced. */
  final void noticeIfUncontained(Workbench workbench) {
    if (isDowngraded(workbench)) {
      console()
          .notice(
              "this machine offers no containment, so only limits are enforced; see 'gavel doctor'");
    }
  }

  /** For commands that run other people's code. */
  final void requireContainment(Workbench workbench) {
    if (isDowngraded(workbench)) {
      throw new BadInputException(
          "this machine offers no containment, so submissions could read and change your files\n"
              + "use a container or WSL as docs/security.md describes, or accept the risk with --sandbox none");
    }
  }

  private static boolean isDowngraded(Workbench workbench) {
    return workbench.sandbox().name().equals(Sandbox.NONE)
        && !workbench.settings().sandbox().equals(Sandbox.NONE);
  }
}
