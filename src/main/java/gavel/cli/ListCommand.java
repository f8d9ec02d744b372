package gavel.cli;

import gavel.base.Json;
import gavel.judge.Grader;
import gavel.problem.Problem;
import gavel.problem.format.Catalog;
import gavel.report.ProblemJson;
import gavel.report.ProblemText;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;

/** Lists the problems. It starts no sandbox, so that it feels instant. */
@Command(name = "list", description = "List the problems in ./problems, and the bundled ones.")
final class ListCommand extends Subcommand {
  @Override
  int run(Grader grader) {
    Catalog.Listing listing = grader.catalog(Path.of("")).list();
    console()
        .out()
        .print(
            common.json()
                ? json(listing.problems()) + "\n"
                : new ProblemText(ink()).list(listing.problems()));
    listing.faults().forEach(console()::notice);
    return listing.faults().isEmpty() ? ExitCode.OK : ExitCode.BAD_INPUT;
  }

  private static String json(List<Problem> problems) {
    return Json.result(
        json -> {
          json.writeArrayFieldStart("problems");
          for (Problem problem : problems) {
            json.writeStartObject();
            ProblemJson.writeFields(problem, json);
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }
}
