package gavel.judge.kind.io;

import gavel.judge.checker.Checker;
import gavel.judge.kind.Check;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.ProgramUnderTest;
import gavel.judge.kind.Ruling;
import gavel.judge.result.Outcome;
import gavel.judge.tools.Requests;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;

/**
 * Starts the program on the input, and has the checker compare its output and files with the
 * answers.
 */
public record OutputCheck(Checker checker, Invocation invocation, NamedFiles io) implements Check {
  public OutputCheck checkedBy(Checker other) {
    return new OutputCheck(other, invocation, io);
  }

  @Override
  public Outcome.Judged judge(PreparedTest test, ProgramUnderTest program, boolean fresh) {
    Request request = Requests.of(invocation, test.input(), io).withOvertime(program.overtime());
    Runner runner = program.runner();
    try (Run run =
        fresh || invocation.exitCode() != 0 ? runner.runFresh(request) : runner.run(request)) {
      Comparison comparison = Comparison.of(test, this, run);
      Ruling ruling =
          Ruling.of(
              run.ending(),
              Comparison.endedWell(this, run),
              run.usage(),
              comparison.mismatch(),
              program.limits(),
              program.overtime());
      Hints hints = new Hints(program.program().input(), test, this, run, comparison);
      return ruling.outcome(
          program,
          run,
          comparison.award(),
          comparison.doubt(),
          () -> comparison.evidence(ruling, test, this, run, hints.on(ruling.verdict())));
    }
  }

  @Override
  public boolean startsTheProgram() {
    return true;
  }

  @Override
  public boolean hasOnlyAnInput() {
    return invocation.equals(Invocation.PLAIN);
  }
}
