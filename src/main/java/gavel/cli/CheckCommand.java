package gavel.cli;

import gavel.author.Check.Conclusion;
import gavel.author.ProjectExamples;
import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.base.Place;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentJson;
import gavel.course.assignment.AssignmentReader;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.Grader;
import gavel.report.ExamplesReport;
import gavel.report.ReportKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command for CI. */
@Command(
    name = "check",
    sortOptions = false,
    description = {
      "Grade one student's work on an assignment.",
      "Without one, check that everything in submissions/ gets the verdict that its folder is named after."
    })
final class CheckCommand extends Subcommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "ASSIGNMENT",
      description = "The assignment's YAML file.")
  private @Nullable Path file;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "The student's work (default: the current folder).")
  private Path folder = Path.of("");

  @Mixin private PassMark passMark;

  @Option(names = "--reveal", description = "Show hidden tests here; reports never do.")
  private boolean reveal;

  @Mixin private ReportOptions reports;

  @Mixin private LanguageOption language;

  @Override
  Optional<String> language() {
    return language.typed();
  }

  @Override
  int run(Grader grader) throws IOException {
    List<ReportOptions.Target> targets = reports.targets();
    return file == null
        ? checkExamples(grader, targets)
        : checkAssignment(grader, AssignmentReader.read(file, grader));
  }

  private int checkExamples(Grader grader, List<ReportOptions.Target> targets) throws IOException {
    if (passMark.points().isPresent()
        || reveal
        || targets.stream().anyMatch(target -> target.kind() != ReportKind.JUNIT)) {
      throw new BadInputException(
          "--min-score, --reveal and every report but junit need an ASSIGNMENT");
    }
    ProjectExamples examples = new ProjectExamples(Path.of(""), grader);
    grader.requireContainment();
    ExamplesReport report;
    try (Progress progress = new Progress(console())) {
      report = new ExamplesReport(examples.check(progress::count));
    }
    console().out().print(common.json() ? report.json() + "\n" : report.text(ink()));
    boolean complete = report.count(Conclusion.ERROR) == 0;
    for (ReportOptions.Target target : targets) {
      complete &= target.write(report.junit(), console());
    }
    return !complete
        ? ExitCode.JUDGE_ERROR
        : report.count(Conclusion.FAILED) > 0 ? ExitCode.FAILED : ExitCode.OK;
  }

  private int checkAssignment(Grader grader, Assignment assignment) {
    if (passMark
        .points()
        .filter(points -> points.compareTo(assignment.maxTestScore()) > 0)
        .isPresent()) {
      throw new BadInputException(
          "--min-score "
              + Decimals.plain(passMark.points().orElseThrow())
              + " cannot be reached: the assignment's tests are worth "
              + Decimals.plain(assignment.maxTestScore())
              + " points");
    }
    if (!Files.exists(folder)) {
      throw new BadInputException(Place.of(folder), "no such file or folder");
    }
    reports.check(assignment, console());
    AssignmentResult result =
        assignment.grade(
            folder,
            grader,
            GradeOptions.DEFAULT
                .with(Flag.REVEAL, reveal)
                .withListener(new GradingProgress(console())));
    console()
        .out()
        .print(common.json() ? AssignmentJson.of(result) + "\n" : passMark.report(result, ink()));
    return reports.publish(
        new Feedback(result), passMark.exitCode(result), console(), common.json());
  }
}
