package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Json;
import gavel.base.JudgeException;
import gavel.base.ShellLine;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.course.assignment.Visibility;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.judge.result.ResultJson;
import gavel.judge.result.SubmissionResult;
import gavel.judge.result.TestResult;
import gavel.problem.Problem;
import gavel.report.Finding;
import gavel.report.TextReport;
import gavel.source.UserFlags;
import gavel.source.handin.Handin;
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
  private static final String CLEAR_SCREEN = "\033[H\033[2J";

  @Mixin private ProblemArgument problem;

  @Parameters(index = "1", paramLabel = "FILE", description = "The submission.")
  private Path file;

  @Mixin private TestChoice choice;
  @Mixin private JudgingOptions judging;

  @Option(
      names = "--watch",
      description = "Grade again whenever the submission or the problem is saved, until Ctrl-C.")
  private boolean watch;

  @Option(names = "--strict", description = "Count extra groups towards the verdict.")
  private boolean strict;

  @Option(names = "--fail-fast", description = "Stop at the first failure.")
  private boolean failFast;

  @Option(names = "--reveal", description = "Show hidden tests here; reports never do.")
  private boolean reveal;

  @Mixin private ReportOptions reports;

  @Override
  Optional<String> language() {
    return judging.language.typed();
  }

  @Override
  int run(Grader grader) throws IOException {
    reports.targets();
    choice.check();
    grader.machine().openSandboxEarly();
    grader.machine().findToolsEarly(file);
    return watch ? keepGrading(grader) : grade(grader, new Watchlist());
  }

  /**
   * Grades after each change. Only an error in the first round ends the command, as a file may be
   * saved half done.
   */
  private int keepGrading(Grader grader) throws IOException {
    choice.refuseStandardInput();
    Watchlist files = new Watchlist();
    int exitCode = grade(grader, files);
    while (true) {
      console().notice("waiting for a change; Ctrl-C ends");
      if (!files.awaitChange()) {
        return exitCode;
      }
      console().out().print(common.json() ? "" : console().colour() ? CLEAR_SCREEN : "\n");
      try {
        exitCode = grade(grader, files);
      } catch (BadInputException | JudgeException e) {
        exitCode = new Failures(console()).explain(e);
      }
    }
  }

  private int grade(Grader grader, Watchlist files) throws IOException {
    Problem loaded = problem.limited(judging.load(grader, problem.typed()), console());
    UserFlags flags = judging.build.flags();
    if (watch) {
      flags.paths().forEach(files::add);
      files.add(
          loaded,
          Stream.of(Optional.of(file), judging.against(), choice.inputFile())
              .flatMap(Optional::stream)
              .toList());
    }
    // This comes first as it needs no sandbox, which may still be opening.
    Handin handin = grader.handin(loaded, file);
    try (PreparedProblem prepared = judging.prepare(grader, loaded)) {
      // Only a report needs the problem to have a maximum score.
      if (!reports.targets().isEmpty()) {
        reports.check(Assignment.of(prepared.problem()), console());
      }
      SubmissionResult.Graded task = grader.grade(prepared, file, handin, options(prepared), flags);
      if (watch) {
        task.handin().ifPresent(files::add);
      }
      GradeResult result = task.result();
      console()
          .out()
          .print(
              common.json()
                  ? json(task) + "\n"
                  : new TextReport(ink()).of(task, nextSteps(prepared, result)));
      return reports.publish(
          new Feedback(new AssignmentResult(result.problem(), List.of(task), Visibility.USUAL)),
          result.isPartlyRight() ? ExitCode.FAILED : ExitCode.of(result.verdict()),
          console(),
          common.json());
    }
  }

  private GradeOptions options(PreparedProblem prepared) {
    GradeOptions options =
        GradeOptions.DEFAULT
            .forTheStudent(true)
            .with(Flag.STRICT, strict)
            .with(Flag.FAIL_FAST, failFast)
            .with(Flag.REVEAL, reveal)
            .with(Flag.DEBUG, judging.build.debugs())
            .with(Flag.SHOW_ACCEPTED, choice.isNarrow())
            .withListener(new GradingProgress(console()));
    return choice.tests(prepared, console()).map(options::withTests).orElse(options);
  }

  private String json(SubmissionResult.Graded task) {
    return Json.object(
        json -> {
          ResultJson.writeFields(task.result(), json);
          Json.writeTexts(json, "doubts", task.doubts());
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
    if (failure.get().group().drawn()) {
      steps.add("Find a smaller input: " + command("stress", List.of()));
    } else if (prepared.tests().stream()
        .anyMatch(
            test ->
                test.name().equals(failure.get().name())
                    && test.check().hasOnlyAnInput()
                    && test.input().head(1).length > 0)) {
      boolean hasAnswers = prepared.reference().exists() || prepared.problem().isInteractive();
      String stress = command("stress", List.of("--from", failure.get().name()));
      steps.addAll(
          hasAnswers
              ? List.of("Find a smaller input: " + stress)
              : List.of(
                  "To find a smaller input, gavel needs a second solution that is right, however slow.",
                  "If you have one:      " + stress + " --against ITS_FILE"));
    }
    return steps;
  }

  private String command(String name, List<String> options) {
    return ShellLine.toPaste(
        Stream.of(
                List.of("gavel", name, problem.typed(), file.toString()),
                problem.limitArguments(),
                judging.arguments(),
                options)
            .flatMap(List::stream)
            .toList());
  }
}
