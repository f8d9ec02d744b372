package gavel.cli;

import gavel.author.export.PackageExport;
import gavel.base.Json;
import gavel.base.SafeText;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.report.Words;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description = "Write a problem as an ICPC package, for DOMjudge or Kattis.")
final class ExportCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR|ZIP",
      description = "A new folder, or a new file that ends in .zip or .kpp.")
  private Path out;

  @Option(
      names = "--pass-fail",
      description = "Leave out the points, even if two or more groups have some.")
  private boolean passFail;

  @Override
  int run(Grader grader) {
    try (PreparedProblem prepared = problem.prepare(grader, console())) {
      grader.noticeIfUncontained();
      int tests = PackageExport.write(prepared, out, passFail, console()::notice);
      String summary =
          common.json()
              ? Json.result(
                  json -> {
                    json.writeStringField("problem", prepared.problem().id());
                    json.writeStringField("out", out.toString());
                    json.writeNumberField("tests", tests);
                  })
              : SafeText.escapeLine("Wrote " + out + " with " + Words.count(tests, "test") + ".");
      console().out().println(summary);
      return ExitCode.OK;
    }
  }
}
