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
import gavel.source.UserFlags;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Mixin private BuildOptions building;

  @Mixin private LimitOptions limitOptions;

  @Mixin private LanguageOption language;

  @Override
  Optional<String> language() {
    return language.typed();
  }

  @Override
  int run(Grader grader) {
    grader.machine().openSandboxEarly();
    UserFlags flags = building.debugs() ? building.flags().withoutOnlineJudge() : building.flags();
    Source source = grader.asAsked(grader.program(file), building.debugs(), flags);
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
          Run run = run(runner, problem)) {
        show(new RunReport(run, limits));
        return run.succeeded() ? ExitCode.OK : ExitCode.FAILED;
      }
    }
  }

  /** JSON needs the whole run, and a file stays a file, which a program may map into memory. */
  private Run run(Runner runner, PreparedProblem problem) {
    boolean isTyped = !common.json() && !console().inIsFile();
    Request request =
        Request.of(
                isTyped
                    ? OwnInput.typed(problem, console())
                    : OwnInput.read(OwnInput.STANDARD_INPUT, problem, console()))
            .withArguments(arguments);
    return common.json()
        ? runner.runFresh(request)
        : runner.runAt(console().terminal(), request, isTyped);
  }

  private void show(RunReport report) {
    if (common.json()) {
      console().out().println(report.json());
    } else {
      report.remarks().forEach(console()::notice);
    }
  }
}
