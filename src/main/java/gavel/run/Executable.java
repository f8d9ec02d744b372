package gavel.run;

import gavel.base.Limits;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import java.nio.file.Path;

/** How one built program is started as a process, and how its end is to be read. */
public interface Executable {
  Command command(Limits limits, Request request, Path folder);

  /** {@code folder} is as the program left it. */
  Ending ending(Execution execution, Limits limits, Path folder);

  /**
   * Whether a file that the kernel will not execute is the source's doing.
   *
   * @throws JudgeException if the machine cannot run any program of its language
   */
  default boolean isToBlameForFailedExec() {
    return false;
  }

  /** Whether its command heeds the request's {@link JvmStack}. */
  boolean runsOnAJvm();

  /** Standard error as the program's author should see it. */
  String errors(Execution execution);
}
