package gavel.run;

import gavel.base.Limits;
import gavel.base.TextPieces;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** Says how to start a built program as a process, and how to interpret the way it ended. */
public interface Executable {
  Command command(Limits limits, Request request, Path folder);

  /** {@code folder} is the working folder, as the program left it. */
  Ending ending(Execution execution, Limits limits, Path folder);

  /**
   * Whether the source is to blame if the kernel refuses to execute the built file.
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

  /** For one run: takes gavel's own marks out of each piece of standard error, as it is written. */
  UnaryOperator<String> errorFilter();

  /** For one run: passes standard error on, without gavel's own marks. */
  default OutputStream filtering(OutputStream errors) {
    return TextPieces.edited(errors, errorFilter());
  }
}
