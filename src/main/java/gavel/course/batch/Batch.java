package gavel.course.batch;

import gavel.core.Parallel;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Task;
import gavel.course.assignment.TaskResult;
import gavel.course.download.Download;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Seat;
import gavel.course.roster.Student;
import gavel.prepare.PreparedProblem;
import gavel.store.FileTrees;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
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
    void finished(Seat seat, AssignmentResult result);
  }

  private record Part(Task task, PreparedProblem prepared) {}

  private final Workbench workbench;
  private final Assignment assignment;
  private final Download download;
  private final List<Seat> seats;
  private final Options options;
  private final List<Part> parts;
  private final AtomicInteger reused = new AtomicInteger();
  private final Set<Key> gradedNow = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean unstored = new AtomicBoolean();

  public Batch(
      Workbench workbench,
      Assignment assignment,
      Download download,
      List<Seat> seats,
      Options options,
      Consumer<String> notices) {
    this.workbench = workbench;
    this.assignment = assignment;
    this.download = download;
    this.seats = seats;
    this.options = options;
    this.parts =
        assignment.tasks().stream()
            .map(
                task -> new Part(task, PreparedProblem.prepare(task.problem(), workbench, notices)))
            .toList();
  }

  /** Prepares every test, so that a fault of a problem stops the batch before it starts. */
  public ClassMarks.Plan plan(Optional<ImportSheet> sheet) {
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
          Seat seat = seats.get(position);
          AssignmentResult result = grade(seat, jobsEach);
          listener.finished(seat, result);
          return marks(position, seat, result);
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
        workbench,
        assignment,
        parts.stream().map(Part::prepared).toList(),
        download,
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
        .flatMap(part -> workbench.languages().all().stream().map(part.prepared()::limits))
        .distinct()
        .mapToInt(workbench::jobs)
        .min()
        .orElse(1);
  }

  private AssignmentResult grade(Seat seat, int jobs) {
    Path folder = workbench.scratch().newFolder("student");
    Handins handins = new Handins(assignment, download, seat.work(), folder, workbench.languages());
    StudentGrader grader = new StudentGrader(workbench, options, jobs, handins, gradedNow);
    List<TaskResult> results;
    try {
      results = parts.stream().map(part -> grader.grade(part.task(), part.prepared())).toList();
    } finally {
      FileTrees.delete(folder);
    }
    reused.addAndGet(grader.usedOnlyStoredOutcomes() ? 1 : 0);
    unstored.compareAndSet(false, grader.lostOutcomes());
    return new AssignmentResult(assignment.name(), results, assignment.visibility());
  }

  private Marks marks(int position, Seat seat, AssignmentResult result) {
    List<TaskMarks> tasks = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      tasks.add(
          TaskMarks.of(
              seat.student(), result.tasks().get(i), parts.get(i).task().problem().maxScore()));
    }
    return new Marks(position, seat.student(), seat.standing(), tasks);
  }
}
