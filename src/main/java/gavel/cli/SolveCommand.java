package gavel.cli;

import gavel.core.Json;
import gavel.engine.Engine;
import gavel.prepare.PreparedProblem;
import gavel.store.Data;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs the reference on the user's input. */
@Command(name = "solve", description = "Print the reference solver's answer to standard input.")
final class SolveCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Override
  int run(Engine engine) throws IOException {
    try (PreparedProblem prepared = problem.prepare(engine, console())) {
      // Refuses a problem without a reference before the user has typed an input.
      prepared.reference().source();
      engine.noticeIfUncontained();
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
