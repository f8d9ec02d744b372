package gavel.cli;

import gavel.base.Json;
import gavel.base.store.Data;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs the reference on the user's input. */
@Command(name = "solve", description = "Print the reference solver's answer to standard input.")
final class SolveCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Override
  int run(Grader grader) throws IOException {
    try (PreparedProblem prepared = problem.prepare(grader, console())) {
      // Refuses a problem without a reference before the user has typed an input.
      prepared.reference().source();
      grader.noticeIfUncontained();
      Data answer =
          prepared.reference().answer(OwnInput.read(OwnInput.STANDARD_INPUT, prepared, console()));
      if (common.json()) {
        console()
            .out()
            .println(Json.result(json -> json.writeStringField("answer", answer.text())));
      } else {
        console().print(answer);
      }
      return ExitCode.OK;
    }
  }
}
