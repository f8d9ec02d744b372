package gavel.course.batch;

import gavel.base.Decimals;
import gavel.base.Parallel;
import gavel.base.store.Key;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentResult;
import gavel.course.batch.StudentGrader.GradedWork;
import gavel.course.batch.StudentGrader.Part;
import gavel.course.download.Downloads;
import gavel.course.download.GitHistory;
import gavel.course.download.Upload;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Standing;
import gavel.course.roster.Student;
import gavel.course.roster.Term;
import gavel.judge.Grader;
import gavel.run.machine.Machine;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Grades students one by one against an assignment. Safe to call from several threads. */
public final class Batch implements AutoCloseable {
  /**
   * How to grade.
   *
   * @param strict whether extra groups count towards verdicts
   * @param regrade whether stored outcomes are ignored
   */
  public record Options(boolean strict, boolean regrade) {}

  /** Hears of each student as they finish, from several threads. The result is not concealed. */
  @FunctionalInterface
  public interface Listener {
    void finished(GradebookRow seat, AssignmentResult result);
  }

  private final Machine machine;
  private final GitHistory history;
  private final Assignment assignment;
  private final Downloads downloads;
  private final Term term;
  private final List<GradebookRow> seats;
  private final Optional<ImportSheet> sheet;
  private final Options options;
  private final List<Part> parts;
  private final AtomicInteger reused = new AtomicInteger();
  private final Set<Key> gradedNow = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean unstored = new AtomicBoolean();

  public Batch(
      Grader grader,
      GitHistory history,
      Assignment assignment,
      Downloads downloads,
      Term term,
      Optional<ImportSheet> sheet,
      Options options) {
    machine = grader.machine();
    this.history = history;
    this.assignment = assignment;
    this.downloads = downloads;
    this.term = term;
    this.seats = term.seats();
    this.sheet = sheet;
    this.options = options;
    this.parts =
        assignment.tasks().stream()
            .map(task -> new Part(task, grader.prepare(task.problem())))
            .toList();
  }

  /** Prepares every test, so that a fault of a problem stops the batch before it starts. */
  public ClassMarks.Plan plan() {
    return new ClassMarks.Plan(
        assignment.name(),
        seats.size(),
        parts.stream().map(this::describe).toList(),
        sheet.orElse(null));
  }

  /** Grades those students of the class that are {@code chosen}. */
  public List<Marks> run(Predicate<Student> chosen, Listener listener) {
    List<Integer> positions =
        IntStream.range(0, seats.size())
            .filter(position -> chosen.test(seats.get(position).student()))
            .boxed()
            .toList();
    int jobs = jobs();
    int jobsEach = Math.max(1, jobs / Math.max(1, positions.size()));
    return Parallel.map(
        positions,
        jobs,
        position -> {
          StudentGrader grader =
              new StudentGrader(
                  machine.toolchains(),
                  machine.scratch(),
                  machine.cache(),
                  history,
                  options,
                  jobsEach,
                  gradedNow);
          GradebookRow listed = seats.get(position);
          GradedWork work = grader.grade(assignment, parts, listed.work());
          GradebookRow seat =
              withDoubts(
                  term.settle(listed, work.files()),
                  work.result(),
                  term.earlierWorkInTime(listed),
                  grader);
          reused.addAndGet(grader.usedOnlyStoredOutcomes() ? 1 : 0);
          unstored.compareAndSet(false, grader.lostOutcomes());
          listener.finished(seat, work.result());
          return marks(position, seat, work.result());
        });
  }

  /** How many students so far needed no run, as an earlier one had stored all their outcomes. */
  public int reused() {
    return reused.get();
  }

  /** Whether some outcomes could not be stored. */
  public boolean lostOutcomes() {
    return unstored.get();
  }

  /** What shards must have in common. This reads the whole download. */
  public ShardFile.Digests origin() {
    return ShardDigests.of(
        machine.cache().build(),
        machine.settings(),
        machine.sandbox().name(),
        assignment,
        parts.stream().map(Part::prepared).toList(),
        downloads,
        seats,
        options.strict());
  }

  @Override
  public void close() {
    parts.forEach(part -> part.prepared().close());
  }

  private ClassMarks.Part describe(Part part) {
    return new ClassMarks.Part(
        part.task().problem().id(),
        part.task().weight(),
        part.prepared().tests().stream()
            .map(
                test ->
                    new ClassMarks.Column(
                        test.name(),
                        test.group().hidden(),
                        options.strict() || !test.group().extra()))
            .toList());
  }

  /** As many as the hungriest problem and language allow. */
  private int jobs() {
    return parts.stream()
        .flatMap(
            part -> machine.toolchains().languages().all().stream().map(part.prepared()::limits))
        .distinct()
        .mapToInt(machine.cores()::jobs)
        .min()
        .orElse(1);
  }

  /**
   * Lists a student whose later work has cost them points, or whose mark is too large to import.
   */
  private GradebookRow withDoubts(
      GradebookRow settled,
      AssignmentResult result,
      Optional<Upload> inTime,
      StudentGrader grader) {
    Standing standing = settled.standing();
    Optional<BigDecimal> earned = result.score().map(standing::afterLateness);
    GradebookRow seat = settled;
    if (inTime.isPresent()
        && standing.score() == null
        && earned.filter(points -> points.compareTo(assignment.maxScore()) < 0).isPresent()) {
      Optional<BigDecimal> then = grader.grade(assignment, parts, inTime).result().score();
      if (then.isEmpty()) {
        seat =
            seat.withDoubt(
                "the work as it was at the due date met a judge error, and may score more; try --as-of due");
      } else if (then.get().compareTo(earned.get()) > 0) {
        seat =
            seat.withDoubt(
                "the work as it was at the due date would score "
                    + Decimals.plain(then.get())
                    + ", and --as-of due grades that");
      }
    }
    return standing
        .apply(result.score())
        .flatMap(
            mark ->
                sheet.flatMap(
                    known -> known.excess(settled.student().label(), mark, assignment.maxScore())))
        .map(seat::withDoubt)
        .orElse(seat);
  }

  private Marks marks(int position, GradebookRow seat, AssignmentResult result) {
    List<TaskMarks> tasks =
        result.tasks().stream().map(task -> TaskMarks.of(seat.student(), task)).toList();
    return new Marks(position, seat.student(), seat.standing(), tasks);
  }
}
