package gavel.cli;

import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.report.ProblemJson;
import gavel.report.ProblemText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints one problem. */
@Command(name = "show", description = "Print a problem's statement, limits and samples.")
final class ShowCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Override
  int run(Grader grader) {
    try (PreparedProblem prepared = problem.prepare(grader, console())) {
      console()
          .out()
          .print(
              common.json()
                  ? ProblemJson.of(prepared.resolved(), prepared.inputTests().samples()) + "\n"
                  : new ProblemText(ink())
                      .of(
                          prepared.resolved(),
                          prepared.inputTests().samples(),
                          grader.languages().all()));
      return ExitCode.OK;
    }
  }
}
