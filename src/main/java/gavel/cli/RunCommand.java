package gavel.cli;

import gavel.base.Cancellation;
import gavel.base.Limits;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import gavel.problem.Verdict;
import gavel.report.RunReport;
import gavel.run.Build;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.source.BuildInput;
import gavel.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Build one program, and run it contained on standard input.",
    sortOptions = false)
final class RunCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "FILE", description = "A source file, or a folder of them.")
  private Path file;

  @Parameters(
      index = "1..*",
      paramLabel = "ARGUMENT",
      description = "For the program; put -- before one that starts with a dash.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--debug",
      description = "Turn on sanitizers and assertions, which point at the faulty line.")
  private boolean debug;

  @Mixin private LimitOptions limitOptions;

  @Mixin private LanguageOption language;

  @Override
  Optional<String> language() {
    return language.typed();
  }

  @Override
  int run(Grader grader) throws IOException {
    grader.machine().openSandboxEarly();
    Source source = debug ? grader.debugging(grader.program(file)) : grader.program(file);
    try (PreparedProblem problem =
        grader.prepare(limitOptions.applyTo(Problem.none(Limits.TOOL), console()))) {
      grader.noticeIfUncontained();
      Build build = problem.build(BuildInput.alone(source), Cancellation.NEVER).asProgram();
      if (build instanceof Build.Failed failure) {
        console()
            .notice(
                Verdict.CE.words()
                    + "\n"
                    + failure.messages()
                    + failure.hints().stream()
                        .map(hint -> "\nhint: " + hint)
                        .collect(Collectors.joining()));
        console().out().print(common.json() ? RunReport.json(failure) + "\n" : "");
        return ExitCode.FAILED;
      }
      Limits limits = problem.limits(source.language());
      try (Program program = ((Build.Built) build).program();
          Runner runner = program.open(limits);
          Run run =
              runner.runFresh(
                  Request.of(OwnInput.read(OwnInput.STANDARD_INPUT, problem, console()))
                      .withArguments(arguments))) {
        show(new RunReport(run, limits));
        return run.succeeded() ? ExitCode.OK : ExitCode.FAILED;
      }
    }
  }

  private void show(RunReport report) throws IOException {
    if (common.json()) {
      console().out().println(report.json());
    } else {
      console().print(report.run().output());
      report.remarks().forEach(console()::notice);
    }
  }
}
