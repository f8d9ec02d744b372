package gavel.judge.checker;

import gavel.base.store.Data;
import gavel.base.store.Scratch;
import gavel.problem.Tool;
import gavel.run.Run;
import gavel.run.Runner;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Asks the problem's own programs, all of which must accept. */
record ProgramChecker(List<Tool> tools, Function<Tool, Runner> runners, Scratch scratch)
    implements Checker {
  @Override
  public Optional<Mismatch> check(Data input, Data answer, Data output) {
    return appraise(input, answer, output).mismatch();
  }

  @Override
  public Appraisal appraise(Data input, Data answer, Data output) {
    Appraisal soFar = Appraisal.RIGHT;
    for (Tool tool : tools) {
      soFar = soFar.then(() -> ask(tool, input, answer, output));
    }
    return soFar;
  }

  private Appraisal ask(Tool tool, Data input, Data answer, Data output) {
    try (ToolCall call = new ToolCall("checker", tool, scratch);
        Run run = runners.apply(tool).run(call.asChecker(input, answer, output))) {
      return call.ruling(run);
    }
  }
}
