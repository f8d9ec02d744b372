package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.Json;
import gavel.base.JudgeException;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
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
    List<Problem> problems =
        listing.problems().stream().map(problem -> withItsTests(problem, grader)).toList();
    console()
        .out()
        .print(common.json() ? json(problems) + "\n" : new ProblemText(ink()).list(problems));
    listing.faults().forEach(console()::notice);
    return listing.faults().isEmpty() ? ExitCode.OK : ExitCode.BAD_INPUT;
  }

  /** Only their framework can count unit tests. A problem with faults is still listed. */
  private Problem withItsTests(Problem problem, Grader grader) {
    if (!problem.hasUnitTests()) {
      return problem;
    }
    try (PreparedProblem prepared = grader.prepare(problem)) {
      return prepared.resolved();
    } catch (BadInputException | JudgeException e) {
      console().notice(problem.id() + "'s tests cannot be counted: " + Causes.of(e));
      return problem;
    }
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
