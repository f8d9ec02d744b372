package gavel.cli;

import gavel.engine.Engine;
import gavel.prepare.PreparedProblem;
import gavel.report.ProblemJson;
import gavel.report.ProblemText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints one problem. */
@Command(name = "show", description = "Print a problem's statement, limits and samples.")
final class ShowCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Override
  int run(Engine engine) {
    try (PreparedProblem prepared = problem.prepare(engine, console())) {
      console()
          .out()
          .print(
              common.json()
                  ? ProblemJson.of(prepared.problem(), prepared.samples()) + "\n"
                  : new ProblemText(ink())
                      .of(
                          prepared.problem(),
                          prepared.samples(),
                          engine.workbench().languages().all()));
      return ExitCode.OK;
    }
  }
}
