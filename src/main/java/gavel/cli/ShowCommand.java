package gavel.cli;

import gavel.prepare.PreparedProblem;
import gavel.program.Workbench;
import gavel.report.Ink;
import gavel.report.ProblemJson;
import gavel.report.ProblemText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints one problem. */
@Command(name = "show", description = "Print a problem's statement, limits and samples.")
final class ShowCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Override
  int run(Workbench workbench) {
    try (PreparedProblem prepared = problem.prepare(workbench, console())) {
      console()
          .out()
          .print(
              common.json()
                  ? ProblemJson.of(prepared.problem(), prepared.samples()) + "\n"
                  : new ProblemText(new Ink(console().colour()))
                      .of(prepared.problem(), prepared.samples(), workbench.languages().all()));
      return ExitCode.OK;
    }
  }
}
