package gavel.cli;

import gavel.core.Json;
import gavel.core.ShellLine;
import gavel.course.assignment.AssignmentJson;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.TaskResult;
import gavel.course.assignment.Visibility;
import gavel.engine.Engine;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.GradeResult;
import gavel.judge.ResultJson;
import gavel.judge.TestResult;
import gavel.prepare.PreparedProblem;
import gavel.report.Finding;
import gavel.report.Ink;
import gavel.report.TextReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades one submission. */
@Command(
    name = "grade",
    description = "Grade a file, or a folder of sources, on a problem's tests.",
    sortOptions = false)
final class GradeCommand extends Subcommand {
  @Mixin private ProblemArgument problem;

  @Parameters(index = "1", paramLabel = "FILE", description = "The submission.")
  private Path file;

  @Mixin private TestChoice choice;

  @Option(names = "--strict", description = "Count extra groups towards the verdict.")
  private boolean strict;

  @Option(names = "--fail-fast", description = "Stop at the first failure.")
  private boolean failFast;

  @Option(names = "--reveal", description = "Show hidden tests here; reports never do.")
  private boolean reveal;

  @Mixin private ReportOptions reports;

  @Override
  int run(Engine engine) throws IOException {
    reports.targets();
    choice.check();
    engine.workbench().openSandboxEarly();
    try (PreparedProblem prepared = problem.prepare(engine, console())) {

      TaskResult.Graded task = engine.grade(prepared, file, options(prepared));
      GradeResult result = task.result();
      console()
          .out()
          .print(
              common.json()
                  ? json(task) + "\n"
                  : new TextReport(new Ink(console().colour()))
                      .of(task, nextSteps(prepared, result)));
      return reports.publish(
          new AssignmentResult(result.problem(), List.of(task), Visibility.USUAL),
          ExitCode.of(result.verdict()),
          console(),
          common.json());
    }
  }

  private GradeOptions options(PreparedProblem prepared) {
    GradeOptions options =
        GradeOptions.DEFAULT
            .with(Flag.STRICT, strict)
            .with(Flag.FAIL_FAST, failFast)
            .with(Flag.REVEAL, reveal)
            .with(Flag.SHOW_ACCEPTED, choice.isNarrow())
            .withListener(new GradingProgress(console()));
    return choice.tests(prepared, console()).map(options::withTests).orElse(options);
  }

  private String json(TaskResult.Graded task) {
    return Json.object(
        json -> {
          ResultJson.writeFields(task.result(), json);
          AssignmentJson.writeDoubts(task, json);
          if (choice.seed().isPresent()) {
            json.writeNumberField("seed", choice.seed().get());
          }
        });
  }

  private List<String> nextSteps(PreparedProblem prepared, GradeResult result) {
    Optional<TestResult> failure =
        Finding.telling(result).stream().filter(test -> test.evidence().isPresent()).findFirst();
    if (failure.isEmpty() || choice.isNarrow()) {
      return List.of();
    }
    List<String> again = new ArrayList<>(choice.argumentsFor(failure.get()));
    if (failure.get().group().hidden()) {
      again.add("--reveal");
    }
    List<String> steps =
        new ArrayList<>(List.of("Run this test alone:  " + command("grade", again)));
    if (prepared.inputs().canGenerate() && prepared.reference().exists()) {
      steps.add("Find a smaller input: " + command("stress", List.of()));
    }
    return steps;
  }

  private String command(String name, List<String> options) {
    return ShellLine.of(
        Stream.of(
                List.of("gavel", name, problem.typed(), file.toString()),
                problem.limitArguments(),
                options)
            .flatMap(List::stream)
            .toList());
  }
}
