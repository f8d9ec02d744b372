package gavel.checker;

import gavel.problem.Tool;
import gavel.program.Run;
import gavel.program.Runner;
import gavel.store.Data;
import gavel.store.Scratch;
import java.util.Optional;
import java.util.function.Function;

/** Asks one of the problem's own programs. */
record ProgramChecker(Tool tool, Function<Tool, Runner> runners, Scratch scratch)
    implements Checker {
  @Override
  public Optional<Mismatch> check(Data input, Data answer, Data output) {
    try (ToolCall call = new ToolCall("checker", tool, scratch);
        Run run = runners.apply(tool).run(call.asChecker(input, answer, output))) {
      return call.ruling(run);
    }
  }
}
