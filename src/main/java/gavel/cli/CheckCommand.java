package gavel.cli;

import gavel.author.Check.Status;
import gavel.core.BadInputException;
import gavel.core.Place;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentJson;
import gavel.course.assignment.AssignmentReader;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.StudentFolder;
import gavel.judge.GradeOptions;
import gavel.judge.GradeOptions.Flag;
import gavel.judge.GradeResult;
import gavel.judge.Judge;
import gavel.prepare.PreparedProblem;
import gavel.problem.Problem;
import gavel.program.Source;
import gavel.program.Workbench;
import gavel.report.ExamplesReport;
import gavel.report.Ink;
import gavel.report.ReportKind;
import gavel.report.TextReport;
import gavel.report.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** The command for CI. */
@Command(
    name = "check",
    sortOptions = false,
    description = {
      "Grade one student's work on an assignment.",
      "Without one, check that everything in submissions/ gets the verdict that its folder promises."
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

  @Option(
      names = "--min-score",
      paramLabel = "POINTS",
      converter = Points.class,
      description = "Pass with this many points (default: every problem must be accepted).")
  private @Nullable BigDecimal passMark;

  @Option(names = "--reveal", description = "Show hidden tests here; reports never do.")
  private boolean reveal;

  @Mixin private ReportOptions reports;

  static final class Points implements ITypeConverter<BigDecimal> {
    @Override
    public BigDecimal convert(String typed) {
      if (!typed.matches("\\d{1,12}(\\.\\d{1,12})?")) {
        throw new TypeConversionException(
            "expected points, such as 60 or 7.5, not '" + typed + "'");
      }
      return new BigDecimal(typed);
    }
  }

  @Override
  int run(Workbench workbench) throws IOException {
    List<ReportOptions.Target> targets = reports.targets();
    return file == null
        ? checkExamples(workbench, targets)
        : checkAssignment(workbench, AssignmentReader.read(file, workbench));
  }

  private int checkExamples(Workbench workbench, List<ReportOptions.Target> targets)
      throws IOException {
    if (passMark != null
        || reveal
        || targets.stream().anyMatch(target -> target.kind() != ReportKind.JUNIT)) {
      throw new BadInputException(
          "--min-score, --reveal and every report but junit need an ASSIGNMENT");
    }
    ProjectExamples examples = new ProjectExamples(Path.of(""), workbench);
    requireContainment(workbench);
    ExamplesReport report = examples.check(console());
    console()
        .out()
        .print(common.json() ? report.json() + "\n" : report.text(new Ink(console().colour())));
    boolean complete = report.count(Status.ERROR) == 0;
    for (ReportOptions.Target target : targets) {
      complete &= target.write(report.junit(), console());
    }
    return !complete
        ? ExitCode.JUDGE_ERROR
        : report.count(Status.FAILED) > 0 ? ExitCode.FAILED : ExitCode.OK;
  }

  private int checkAssignment(Workbench workbench, Assignment assignment) {
    if (passMark != null && passMark.compareTo(assignment.maxScore()) > 0) {
      throw new BadInputException(
          "--min-score "
              + Words.number(passMark)
              + " cannot be reached: the assignment is worth "
              + Words.number(assignment.maxScore())
              + " points");
    }
    if (!Files.exists(folder)) {
      throw new BadInputException(Place.of(folder), "no such file or folder");
    }
    requireContainment(workbench);
    // One problem's answers must be out of reach while another's submission runs.
    assignment
        .tasks()
        .forEach(task -> task.problem().origin().secrets().forEach(workbench.sandbox()::hide));
    workbench.sandbox().hide(folder.toAbsolutePath());
    StudentFolder work = assignment.folder(folder, workbench.languages());
    AssignmentResult result =
        new AssignmentResult(
            assignment.name(),
            assignment.tasks().stream()
                .map(
                    task ->
                        task.result(
                            work.find(task.files()),
                            source -> grade(workbench, task.problem(), source)))
                .toList());
    console()
        .out()
        .print(
            common.json()
                ? AssignmentJson.of(assignment, result) + "\n"
                : new TextReport(new Ink(console().colour()))
                    .of(result, Optional.ofNullable(passMark)));
    boolean passed = passMark == null ? result.allAccepted() : result.reaches(passMark);
    int exitCode =
        result.hasJudgeError() ? ExitCode.JUDGE_ERROR : passed ? ExitCode.OK : ExitCode.FAILED;
    return reports.publish(result, exitCode, console(), common.json());
  }

  private GradeResult grade(Workbench workbench, Problem problem, Source source) {
    problem.warnings().forEach(warning -> console().notice("warning: " + warning));
    try (PreparedProblem prepared = PreparedProblem.prepare(problem, workbench, console()::notice);
        GradingProgress progress = new GradingProgress(console(), source)) {
      return new Judge(workbench)
          .grade(
              prepared,
              source,
              GradeOptions.DEFAULT.with(Flag.REVEAL, reveal).withListener(progress));
    }
  }
}
