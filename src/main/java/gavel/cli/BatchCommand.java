package gavel.cli;

import gavel.base.BadInputException;
import gavel.batch.Batch;
import gavel.batch.BatchListener;
import gavel.batch.BatchRequest;
import gavel.batch.Shard;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentReader;
import gavel.course.download.Layout;
import gavel.course.marks.ClassMarks;
import gavel.course.roster.ImportSheet;
import gavel.judge.Grader;
import gavel.report.classroom.ClassFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "batch",
    description =
        "Grade a whole class into a gradebook, a class report and a page for each student.",
    sortOptions = false)
final class BatchCommand extends ClassCommand {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM|ASSIGNMENT",
      description = "A problem's id or path, or an assignment's YAML file.")
  private String work = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "DIR|ZIP",
      description =
          "A file or folder for each student, or a platform's download. Name late work after it.")
  private List<Path> submissions = List.of();

  @Option(
      names = "--roster",
      paramLabel = "CSV",
      description = "The class list, so that those who handed in nothing get a row.")
  private @Nullable Path roster;

  @Option(
      names = "--adjust",
      paramLabel = "CSV",
      description =
          "Your decisions: a sheet with student, and any of score, add, due, group, comment and the marks by hand.")
  private @Nullable Path adjustments;

  @Option(
      names = "--gradebook",
      paramLabel = "PLATFORM",
      description = "Also write a sheet to import: canvas, moodle, blackboard or brightspace.")
  private ImportSheet.@Nullable Platform platform;

  @Option(
      names = "--column",
      paramLabel = "HEADING",
      description = "The column of that file which takes the score.")
  private @Nullable String column;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description =
          "How file names say whose they are: plain, canvas, moodle, blackboard, brightspace, classroom or server (default: told from the names).")
  private @Nullable Layout layout;

  @Option(
      names = "--as-of",
      paramLabel = "due",
      description =
          "Grade the work as it was at the due date, leaving out late uploads and commits.")
  private @Nullable String asOf;

  @Option(
      names = "--student",
      paramLabel = "ID",
      description =
          "Grade only this student and their group again, and show the hidden tests. The others' results stay.")
  private @Nullable String student;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Grade only part I of N, for 'gavel merge' to join.")
  private @Nullable String shard;

  @Option(names = "--regrade", description = "Ignore stored results.")
  private boolean regrade;

  @Option(names = "--strict", description = "Count extra groups towards verdicts.")
  private boolean strict;

  @Option(
      names = "--reveal",
      description = "Show hidden tests on the students' pages, for after the deadline.")
  private boolean reveal;

  @Option(
      names = "--explain",
      description = "Mark where each mistake is on its student's page, and show staff the fixes.")
  private boolean explain;

  @Mixin private LimitOptions limits;

  @Mixin private LanguageOption language;

  @Override
  Optional<String> language() {
    return language.typed();
  }

  @Override
  int run(Grader grader) throws IOException {
    Optional<Shard> part = Optional.ofNullable(shard).map(Shard::parse);
    if (part.isPresent() && student != null) {
      throw new BadInputException(
          "--student cannot be combined with --shard; give it the merged folder as --out");
    }
    grader.machine().openSandboxEarly();
    Progress progress = new Progress(console());
    try (Batch batch = Batch.open(grader, request(grader), destination(), listener(progress))) {
      if (student != null) {
        Batch.Appeal appeal = batch.appeal(student);
        progress.close();
        return conclude(appeal);
      }
      ClassMarks marks = batch.grade(part);
      progress.close();
      return conclude(marks);
    } finally {
      progress.close();
    }
  }

  private BatchRequest request(Grader grader) {
    if (asOf != null && !asOf.equals("due")) {
      throw new BadInputException("--as-of takes only the word due, not '" + asOf + "'");
    }
    Assignment assignment =
        AssignmentReader.isAssignment(Path.of(work))
            ? AssignmentReader.read(Path.of(work), grader)
            : Assignment.of(grader.problem(work));
    Set<BatchRequest.Flag> flags = EnumSet.allOf(BatchRequest.Flag.class);
    flags.removeIf(flag -> !isGiven(flag));
    return new BatchRequest(
        assignment.withProblems(problem -> limits.applyTo(problem, console())),
        List.of(Path.of(work)),
        submissions,
        Optional.ofNullable(layout),
        new BatchRequest.Sheets(
            Optional.ofNullable(roster),
            Optional.ofNullable(adjustments),
            Optional.ofNullable(platform),
            Optional.ofNullable(column)),
        flags);
  }

  private boolean isGiven(BatchRequest.Flag flag) {
    return switch (flag) {
      case AS_OF_DUE -> asOf != null;
      case STRICT -> strict;
      case REGRADE -> regrade;
      case REVEAL -> reveal;
      case EXPLAIN -> explain;
    };
  }

  private BatchListener listener(Progress progress) {
    return new BatchListener() {
      @Override
      public void notice(String message) {
        progress.close();
        console().notice(message);
      }

      @Override
      public void progress(int done, int total, int stored) {
        // Stored results come at once, and would make the time left look too short.
        progress.count(
            Math.max(0, done - stored),
            total - stored,
            stored == 0 ? "students" : "students, besides " + stored + " stored");
      }

      @Override
      public void explained(int done, int total) {
        progress.count(done, total, "programs searched for their mistake");
      }
    };
  }

  private int conclude(Batch.Appeal appeal) throws IOException {
    if (common.json()) {
      ClassFiles.writeResults(appeal.marks(), console().out());
    } else {
      console().out().print(appeal.report().text(ink(), out));
    }
    return appeal.marks().hasJudgeError() ? ExitCode.JUDGE_ERROR : ExitCode.OK;
  }
}
