package gavel.stress;

import gavel.core.BadInputException;
import gavel.core.JudgeException;
import gavel.language.Source;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.program.CreatedFile;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Run;
import gavel.program.Runner;
import gavel.store.Data;
import java.util.Collections;
import java.util.List;

/** A solution whose outputs stand in for the reference's. */
public final class OtherSolution implements AutoCloseable {
  private final PreparedProblem problem;
  private final Program program;
  private final Limits limits;
  private final Runner runner;

  public OtherSolution(PreparedProblem problem, Source source) {
    if (problem.problem().isInteractive()) {
      throw new BadInputException(
          problem.problem().id() + " is interactive, so two solutions cannot be compared");
    }
    this.problem = problem;
    // It is often a brute force, which the problem's own time limit would rule out.
    Limits usual = problem.limits(source.language());
    limits = usual.withTime(Collections.max(List.of(usual.time(), Limits.TOOL.time())));
    program = problem.workbench().buildTool("other solution", source);
    runner = program.open(limits);
  }

  /** A test of this input, with the solution's output as its answer. */
  public PreparedTest test(Data input) {
    NamedFiles io = problem.problem().rules().io();
    try (Run run = runner.run(Invocation.PLAIN.request(input, io))) {
      CreatedFile output = run.outputIn(io.output());
      if (!run.succeeded() || !(output instanceof CreatedFile.Plain plain)) {
        throw new JudgeException(
            "the other solution %s failed: it %s"
                .formatted(
                    program.source().name(),
                    run.succeeded()
                        ? ((CreatedFile.Unusable) output).reason()
                        : run.ending().describe(limits)));
      }
      Data answer = Data.of(plain.content().head(Integer.MAX_VALUE)).normalised();
      return problem.test("random", Group.RANDOM, input, answer);
    }
  }

  @Override
  public void close() {
    runner.close();
    program.close();
  }
}
