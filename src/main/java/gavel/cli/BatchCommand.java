package gavel.cli;

import gavel.base.BadInputException;
import gavel.base.Limits;
import gavel.base.Place;
import gavel.base.store.Folders;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentReader;
import gavel.course.batch.Batch;
import gavel.course.batch.ClassMarks;
import gavel.course.batch.Marks;
import gavel.course.batch.OutputFolder;
import gavel.course.batch.Shard;
import gavel.course.batch.ShardFile;
import gavel.course.download.Downloads;
import gavel.course.download.GitHistory;
import gavel.course.roster.Enrolment;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Student;
import gavel.course.roster.Term;
import gavel.judge.Grader;
import gavel.report.Words;
import gavel.report.classroom.Appeal;
import gavel.report.classroom.ClassFiles;
import gavel.run.machine.Machine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
      index = "1..*",
      arity = "1..*",
      paramLabel = "DIR|ZIP",
      description =
          "A file or folder for each student, or a platform's download. Name late work after it.")
  private List<Path> submissions = List.of();

  @Mixin private ClassOptions course;

  @Option(
      names = "--student",
      paramLabel = "ID",
      description =
          "Grade only this student again, and show the hidden tests. The others' results stay.")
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
    checkPlaces();
    Machine machine = grader.machine();
    machine.openSandboxEarly();
    Assignment assignment =
        (AssignmentReader.isAssignment(Path.of(work))
                ? AssignmentReader.read(Path.of(work), grader)
                : Assignment.of(grader.problem(work)))
            .withProblems(problem -> limits.applyTo(problem, console()));
    List<Path> notWork = new ArrayList<>(List.of(out, Path.of(work), machine.cache().root()));
    assignment.tasks().forEach(task -> notWork.addAll(task.problem().origin().secrets()));

    try (Downloads downloads = course.open(submissions, notWork)) {
      Enrolment enrolment = course.enrolment(downloads);
      grader.requireContainment();
      Stream.concat(submissions.stream(), Stream.of(out)).forEach(grader::hide);
      GitHistory history =
          new GitHistory(machine.runContext(), machine.cache(), machine.settings().environment());
      Term term = course.term(assignment, enrolment, history, machine.cores().jobs(Limits.TOOL));
      Optional<ImportSheet> sheet = course.importSheet(assignment, enrolment, term, console());
      Optional<Student> appealing = Optional.ofNullable(student).map(enrolment::find);
      downloads.each().forEach(download -> course.announce(download, console()));
      term.notices().forEach(console()::notice);
      Batch.Options options = new Batch.Options(strict, regrade || appealing.isPresent());
      try (Batch batch = new Batch(grader, history, assignment, downloads, term, sheet, options);
          OutputFolder folder = OutputFolder.open(out)) {
        return appealing.isPresent()
            ? appeal(batch, appealing.get(), folder)
            : gradeClass(batch, term, part, folder);
      }
    }
  }

  private int gradeClass(Batch batch, Term term, Optional<Shard> part, OutputFolder folder)
      throws IOException {
    Optional<ShardFile.Digests> origin = part.map(any -> batch.origin());
    Predicate<Student> chosen = one -> part.isEmpty() || part.get().holds(one);
    long total = term.seats().stream().map(GradebookRow::student).filter(chosen).count();
    ClassMarks marks = new ClassMarks(batch.plan(), grade(batch, chosen, total, folder));
    if (part.isPresent()) {
      folder.write(ShardFile.NAME, new ShardFile(part.get(), origin.orElseThrow(), marks)::writeTo);
    }
    publish(marks, folder, course.adjusts(), Optional.empty());
    return conclude(marks);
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
              (seat, result) -> {
                ClassFiles.write(seat, result, folder);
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

  private int appeal(Batch batch, Student appealing, OutputFolder folder) throws IOException {
    Appeal appeal = Appeal.of(batch, appealing);
    Optional<ClassMarks> whole = appeal.wholeClass(folder);
    Path page = appeal.writePage(folder);
    if (whole.isPresent()) {
      ClassFiles.write(appeal.seat(), appeal.result(), folder);
      publish(whole.get(), folder, course.adjusts(), Optional.of(appealing));
    } else {
      announceKept(folder.publish(name -> false));
      console()
          .notice(
              "no gradebook is changed, as "
                  + out
                  + " holds no run of the whole class on these tests with this student");
    }
    if (common.json()) {
      ClassFiles.writeResults(appeal.alone(), console().out());
    } else {
      console().out().print(appeal.text(ink(), page));
    }
    return appeal.alone().hasJudgeError() ? ExitCode.JUDGE_ERROR : ExitCode.OK;
  }

  /** Nothing that the batch reads may be among what it writes. */
  private void checkPlaces() throws IOException {
    Path written = real(out);
    Set<Path> named = new HashSet<>();
    for (Path download : submissions) {
      Path read = real(download);
      if (!named.add(read)) {
        throw new BadInputException(Place.of(download), "is named twice");
      }
      if ((written.startsWith(read) && !read.equals(written.getParent()))
          || Stream.of(
                  OutputFolder.PAGES,
                  OutputFolder.TEAM_PAGES,
                  OutputFolder.SOURCES,
                  OutputFolder.APPEALS)
              .map(written::resolve)
              .anyMatch(read::startsWith)) {
        throw new BadInputException(
            Place.of(out), "would mix results with the students' work; give --out another folder");
      }
    }
    for (Path sheet : course.sheets()) {
      if (written.equals(real(sheet).getParent()) && ClassFiles.isOwn(Folders.name(real(sheet)))) {
        throw new BadInputException(
            Place.of(sheet), "would be overwritten; rename it, or give --out another folder");
      }
    }
  }
}
