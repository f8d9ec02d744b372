package gavel.cli;

import gavel.core.BadInputException;
import gavel.core.Place;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentReader;
import gavel.course.assignment.Task;
import gavel.course.batch.Batch;
import gavel.course.batch.ClassMarks;
import gavel.course.batch.Marks;
import gavel.course.batch.OutputFolder;
import gavel.course.batch.Shard;
import gavel.course.batch.ShardFile;
import gavel.course.download.Download;
import gavel.course.download.Layout;
import gavel.course.roster.Enrolment;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Roster;
import gavel.course.roster.Student;
import gavel.engine.Engine;
import gavel.report.ResultPage;
import gavel.report.Words;
import gavel.report.classroom.ClassFiles;
import gavel.store.Data;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
      index = "1",
      paramLabel = "DIR|ZIP",
      description = "A file or folder for each student, or a download from Canvas or Moodle.")
  private Path submissions;

  @Option(
      names = "--roster",
      paramLabel = "CSV",
      description = "The class list, so that those who handed in nothing get a row.")
  private @Nullable Path roster;

  @Option(
      names = "--gradebook",
      paramLabel = "canvas|moodle",
      description = "Also write canvas.csv or moodle.csv, ready to import.")
  private ImportSheet.@Nullable Platform platform;

  @Option(
      names = "--column",
      paramLabel = "HEADING",
      description = "The column of that file which takes the score.")
  private @Nullable String column;

  @Option(
      names = "--layout",
      paramLabel = "plain|canvas|moodle",
      description = "How file names say whose they are (default: told from the names).")
  private @Nullable Layout layout;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Grade only part I of N, for 'gavel merge' to join.")
  private @Nullable String shard;

  @Option(names = "--regrade", description = "Ignore stored results.")
  private boolean regrade;

  @Option(names = "--strict", description = "Count extra groups towards verdicts.")
  private boolean strict;

  @Mixin private LimitOptions limits;

  @Override
  int run(Engine engine) throws IOException {
    Optional<Shard> part = Optional.ofNullable(shard).map(Shard::parse);
    if (column != null && platform == null) {
      throw new BadInputException("--column needs --gradebook canvas or --gradebook moodle");
    }
    checkPlaces();
    engine.workbench().openSandboxEarly();
    Assignment assignment = assignment(engine);
    List<Path> notWork =
        new ArrayList<>(List.of(out, Path.of(work), engine.workbench().cache().root()));
    Optional.ofNullable(roster).ifPresent(notWork::add);
    assignment.tasks().forEach(task -> notWork.addAll(task.problem().origin().secrets()));
    try (Download download = Download.open(submissions, Optional.ofNullable(layout), notWork)) {
      Enrolment enrolment =
          new Enrolment(
              download, Optional.ofNullable(roster).map(file -> Roster.read(file, download)));
      Optional<ImportSheet> sheet = importSheet(assignment, enrolment);
      engine.requireContainment();
      OutputFolder folder = new OutputFolder(out);
      Stream.of(submissions, out).forEach(engine.workbench().sandbox()::hide);
      announce(download);
      Batch.Options options = new Batch.Options(strict, regrade);
      try (Batch batch =
          new Batch(
              engine.workbench(), assignment, download, enrolment, options, console()::notice)) {
        Optional<ShardFile.Digests> origin = part.map(any -> batch.origin());
        Predicate<Student> chosen = student -> part.isEmpty() || part.get().holds(student);
        long total = enrolment.students().stream().filter(chosen).count();
        ClassMarks marks = new ClassMarks(batch.plan(sheet), grade(batch, chosen, total, folder));
        ClassFiles.write(marks, folder);
        if (part.isPresent()) {
          folder.write(
              ShardFile.NAME, new ShardFile(part.get(), origin.orElseThrow(), marks)::writeTo);
        }
        return conclude(marks, folder);
      }
    }
  }

  private Assignment assignment(Engine engine) {
    Assignment declared =
        AssignmentReader.isAssignment(Path.of(work))
            ? engine.assignment(Path.of(work))
            : Assignment.of(engine.problem(work));
    return new Assignment(
        declared.name(),
        declared.tasks().stream()
            .map(
                task ->
                    new Task(
                        limits.applyTo(task.problem(), console()), task.weight(), task.files()))
            .toList());
  }

  private List<Marks> grade(
      Batch batch, Predicate<Student> chosen, long total, OutputFolder folder) {
    AtomicInteger done = new AtomicInteger();
    List<Marks> marks;
    try (Progress progress = new Progress(console())) {
      progress.count(0, total, "students");
      marks =
          batch.run(
              chosen,
              (student, result) -> {
                String title = result.name() + ": " + student.label();
                folder.writePage(student, Data.of(new ResultPage(title, result).html()));
                // Stored results come at once, and would make the time left look too short.
                int stored = batch.reused();
                String what = stored == 0 ? "students" : "students, besides " + stored + " stored";
                progress.count(Math.max(0, done.incrementAndGet() - stored), total - stored, what);
              });
    }
    if (batch.reused() > 0) {
      console()
          .notice(
              "used the stored results of "
                  + Words.count(batch.reused(), "student")
                  + "; --regrade ignores them");
    }
    if (batch.lostOutcomes()) {
      console()
          .notice(
              "the cache cannot be written, so the next run will start afresh; set GAVEL_CACHE to a folder that can");
    }
    return marks;
  }

  private Optional<ImportSheet> importSheet(Assignment assignment, Enrolment enrolment) {
    if (platform == null) {
      return Optional.empty();
    }
    BigDecimal maxScore = assignment.maxScore();
    ImportSheet sheet =
        ImportSheet.plan(
            platform, enrolment, Optional.ofNullable(column), assignment.name(), maxScore);
    String file = platform.fileName();
    sheet.lines().stream()
        .map(ImportSheet.Line::outOf)
        .filter(outOf -> outOf.compareTo(maxScore) != 0)
        .findFirst()
        .ifPresent(
            outOf ->
                console()
                    .notice(
                        file
                            + " scales scores from "
                            + Words.number(maxScore)
                            + " to the platform's "
                            + Words.number(outOf)
                            + " points"));
    int leftOut = enrolment.students().size() - sheet.lines().size();
    if (leftOut > 0) {
      console()
          .notice(
              file
                  + " leaves out "
                  + Words.count(leftOut, "student")
                  + " whose id on the platform is unknown");
    }
    return Optional.of(sheet);
  }

  private void announce(Download download) {
    if (download.layout() != Layout.PLAIN && layout == null) {
      String platformName = download.layout() == Layout.CANVAS ? "Canvas" : "Moodle";
      console()
          .notice(
              "reading a "
                  + platformName
                  + " download of "
                  + Words.count(download.uploads().size(), "student"));
    }
  }

  /** Nothing that the batch reads may be among what it writes. */
  private void checkPlaces() throws IOException {
    Path written = real(out);
    Path read = real(submissions);
    if ((written.startsWith(read) && !read.equals(written.getParent()))
        || read.startsWith(written.resolve(OutputFolder.PAGES))) {
      throw new BadInputException(
          Place.of(out), "would mix results with the students' work; give --out another folder");
    }
    if (roster != null
        && written.equals(real(roster).getParent())
        && ClassFiles.isOwn(String.valueOf(real(roster).getFileName()))) {
      throw new BadInputException(
          Place.of(roster), "would be overwritten; rename it, or give --out another folder");
    }
  }
}
