package gavel.batch;

import static java.util.Objects.requireNonNull;

import gavel.base.BadInputException;
import gavel.base.Decimals;
import gavel.base.Place;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Feedback;
import gavel.course.download.Download;
import gavel.course.download.Downloads;
import gavel.course.download.Layout;
import gavel.course.download.ServerName;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.LastRun;
import gavel.course.roster.Enrolment;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.GradingPolicy;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Roster;
import gavel.course.roster.Student;
import gavel.judge.Grader;
import gavel.report.Words;
import gavel.report.classroom.AppealReport;
import gavel.report.classroom.ClassFiles;
import gavel.report.classroom.OutputFolder;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One class's downloads and sheets, read and ready to be graded into an output folder. A fault in
 * any of them is a {@link BadInputException}, and leaves the folder as it was.
 */
public final class Batch implements AutoCloseable {
  /** What came of an appeal. {@code marks} holds only the student who appealed. */
  public record Appeal(AppealReport report, ClassMarks marks) {}

  private final BatchRequest request;
  private final Destination out;
  private final BatchListener listener;
  private final Downloads downloads;
  private final Enrolment enrolment;
  private final GradingPolicy policy;
  private final ClassGrader grader;

  public static Batch open(
      Grader grader, BatchRequest request, Destination out, BatchListener listener)
      throws IOException {
    out.checkApartFrom(request);
    // One download may lie inside another, as a folder late/ often does.
    List<Path> notWork = new ArrayList<>(request.downloads());
    notWork.addAll(request.ignored());
    notWork.addAll(request.sheets().files());
    notWork.addAll(List.of(out.path(), grader.machine().cache().root()));
    request.assignment().problems().forEach(problem -> notWork.addAll(problem.origin().secrets()));
    Set<String> githubNames = request.sheets().roster().map(Roster::githubNames).orElse(Set.of());
    Downloads downloads =
        Downloads.open(
            request.downloads(),
            path -> Download.open(path, request.layout(), notWork, githubNames));
    try {
      return new Batch(
          grader, withSheetsOf(downloads, request, grader, listener), out, listener, downloads);
    } catch (RuntimeException e) {
      downloads.close();
      throw e;
    }
  }

  /** The server's download brings its own roster and decisions, which the teacher's outrank. */
  private static BatchRequest withSheetsOf(
      Downloads downloads, BatchRequest request, Grader grader, BatchListener listener) {
    Function<String, Optional<Path>> included =
        name ->
            downloads.each().stream()
                .flatMap(download -> download.sheet(name).stream())
                .reduce((earlier, later) -> later)
                .map(
                    sheet -> {
                      listener.notice("using the download's own " + name);
                      return grader.machine().scratch().newFile(name, sheet);
                    });
    BatchRequest.Sheets given = request.sheets();
    return new BatchRequest(
        request.assignment(),
        request.ignored(),
        request.downloads(),
        request.layout(),
        new BatchRequest.Sheets(
            given.roster().or(() -> included.apply(ServerName.ROSTER)),
            given.adjustments().or(() -> included.apply(ServerName.ADJUSTMENTS)),
            given.platform(),
            given.column()),
        request.flags());
  }

  private Batch(
      Grader shared,
      BatchRequest request,
      Destination out,
      BatchListener listener,
      Downloads downloads) {
    this.request = request;
    this.out = out;
    this.listener = listener;
    this.downloads = downloads;
    enrolment =
        new Enrolment(
            downloads, request.sheets().roster().map(file -> Roster.read(file, downloads)));
    shared.requireContainment();
    Stream.concat(request.downloads().stream(), Stream.of(out.path())).forEach(shared::hide);
    policy =
        new GradingPolicy(
            enrolment,
            request.assignment(),
            request.sheets().adjustments(),
            request.flags().contains(BatchRequest.Flag.AS_OF_DUE));
    Optional<ImportSheet> sheet = request.sheets().platform().map(this::importSheet);
    if (request.layout().isEmpty()) {
      downloads.each().forEach(this::announceLayout);
    }
    policy.notices().forEach(listener::notice);
    if (request.flags().contains(BatchRequest.Flag.REVEAL)) {
      listener.notice(
          "the students' pages will show hidden tests; hand them back only once nobody can still hand in");
    }
    grader = new ClassGrader(shared, request, policy, sheet, listener);
  }

  /** Grades the whole class, or one shard of it, and writes every file. */
  public ClassMarks grade(Optional<Shard> shard) throws IOException {
    try (OutputFolder folder = OutputFolder.open(out.path())) {
      Optional<ShardFile.Digests> digests = shard.map(any -> grader.digests(downloads));
      ClassMarks marks =
          grade(
              student -> shard.isEmpty() || shard.get().holds(student),
              request.flags().contains(BatchRequest.Flag.REGRADE),
              (row, result) -> ClassFiles.write(row, feedback(result), folder));
      if (shard.isPresent()) {
        folder.write(
            ShardFile.NAME, new ShardFile(shard.get(), digests.orElseThrow(), marks)::writeTo);
      }
      out.publish(marks, folder, request.sheets().adjustments().isPresent(), List.of(), listener);
      return marks;
    }
  }

  /** Grades one student again, with everyone who shares their work. The others' results stay. */
  public Appeal appeal(String name) throws IOException {
    Student student = enrolment.find(name);
    if (!policy.students().contains(student)) {
      throw new BadInputException("'" + student.label() + "' is a group; name one of its members");
    }
    if (Files.exists(out.path().resolve(ShardFile.NAME))) {
      throw new BadInputException(
          Place.of(out.path()), "is a shard; give --student the merged folder as --out");
    }
    try (OutputFolder folder = OutputFolder.open(out.path())) {
      List<Student> team = policy.team(student);
      Map<String, AppealReport> reports = new ConcurrentHashMap<>();
      ClassMarks fresh =
          grade(
              team::contains,
              true,
              (row, result) -> reports.put(row.student().label(), new AppealReport(row, result)));
      AppealReport report = requireNonNull(reports.get(student.label()));
      report.writePage(folder);
      Optional<ClassMarks> whole = LastRun.in(out.path()).flatMap(last -> last.replacing(fresh));
      if (whole.isPresent()) {
        reports
            .values()
            .forEach(member -> ClassFiles.write(member.row(), feedback(member.result()), folder));
        out.publish(
            whole.get(), folder, request.sheets().adjustments().isPresent(), team, listener);
      } else {
        out.moveIntoPlace(folder, file -> false, listener);
        listener.notice(
            "no gradebook is changed, as "
                + out.path()
                + " holds no run of the whole class on these tests with this student");
      }
      return new Appeal(
          report,
          new ClassMarks(
              fresh.plan(),
              fresh.students().stream()
                  .filter(row -> row.student().equals(report.row().student()))
                  .toList()));
    }
  }

  @Override
  public void close() {
    grader.close();
    downloads.close();
  }

  private ClassMarks grade(
      Predicate<Student> chosen,
      boolean regrade,
      BiConsumer<GradebookRow, AssignmentResult> finished) {
    ClassMarks marks = grader.grade(chosen, regrade, finished);
    return new ClassMarks(
        marks.plan().withMarking(request.assignment().byHand(), policy.sheetToMark()),
        marks.students());
  }

  private Feedback feedback(AssignmentResult result) {
    return new Feedback(result, request.flags().contains(BatchRequest.Flag.REVEAL));
  }

  private void announceLayout(Download download) {
    download.warning().ifPresent(listener::notice);
    if (download.layout() != Layout.PLAIN) {
      listener.notice(
          "reading a "
              + download.layout().title()
              + " download of "
              + Words.count(download.uploads().size(), "student"));
    }
  }

  private ImportSheet importSheet(ImportSheet.Platform platform) {
    BigDecimal maxScore = request.assignment().maxScore();
    ImportSheet sheet =
        ImportSheet.plan(
            platform, enrolment, request.sheets().column(), request.assignment().name(), maxScore);
    sheet.lines().stream()
        .map(ImportSheet.Line::outOf)
        .filter(outOf -> outOf.compareTo(maxScore) != 0)
        .limit(1)
        .map(
            outOf ->
                "%s scales scores from %s to the platform's %s points%s"
                    .formatted(
                        platform.fileName(),
                        Decimals.plain(maxScore),
                        Decimals.plain(outOf),
                        request.sheets().adjustments().isPresent()
                            ? ", including the points of --adjust"
                            : ""))
        .forEach(listener::notice);
    int leftOut = policy.students().size() - sheet.lines().size();
    if (leftOut > 0) {
      listener.notice(
          platform.fileName()
              + " leaves out "
              + Words.count(leftOut, "student")
              + " whose id on the platform is unknown");
    }
    for (ImportSheet.Team team : sheet.teams()) {
      if (team.id().isEmpty()) {
        listener.notice(
            "the zip of feedback has no page for '"
                + team.name()
                + "', as Moodle gives that team no number; its members' pages are in students/");
      }
    }
    return sheet;
  }
}
