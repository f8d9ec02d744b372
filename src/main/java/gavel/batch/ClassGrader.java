package gavel.batch;

import gavel.base.Limits;
import gavel.base.Parallel;
import gavel.base.store.Cache;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Task;
import gavel.course.download.Attempt;
import gavel.course.download.Downloads;
import gavel.course.download.GitHistory;
import gavel.course.marks.ClassMarks;
import gavel.course.marks.ProblemMarks;
import gavel.course.marks.StudentMarks;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.GradingPolicy;
import gavel.course.roster.ImportSheet;
import gavel.course.roster.Student;
import gavel.judge.GradeOptions;
import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import gavel.report.Words;
import gavel.run.machine.Machine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Grades the students of a class in parallel. */
final class ClassGrader implements AutoCloseable {
  private final Machine machine;
  private final GitHistory git;
  private final Assignment assignment;
  private final boolean strict;
  private final boolean reveal;
  private final boolean explain;
  private final GradingPolicy policy;
  private final Optional<ImportSheet> sheet;
  private final BatchListener listener;
  private final Map<Task, PreparedProblem> problems = new LinkedHashMap<>();

  ClassGrader(
      Grader grader,
      BatchRequest request,
      GradingPolicy policy,
      Optional<ImportSheet> sheet,
      BatchListener listener) {
    machine = grader.machine();
    git = new GitHistory(machine.runContext(), machine.cache(), machine.settings().environment());
    assignment = request.assignment();
    strict = request.flags().contains(BatchRequest.Flag.STRICT);
    reveal = request.flags().contains(BatchRequest.Flag.REVEAL);
    explain = request.flags().contains(BatchRequest.Flag.EXPLAIN);
    this.policy = policy;
    this.sheet = sheet;
    this.listener = listener;
    assignment.tasks().forEach(task -> problems.put(task, grader.prepare(task.problem())));
  }

  /**
   * Grades the students that are {@code chosen}.
   *
   * @param regrade whether stored outcomes are ignored
   * @param finished gets each student's results, hidden tests included, from several threads
   */
  ClassMarks grade(
      Predicate<Student> chosen,
      boolean regrade,
      BiConsumer<GradebookRow, AssignmentResult> finished) {
    List<Student> students = policy.students();
    // This prepares every test, so a fault in a problem stops the batch before any student is
    // graded.
    ClassMarks.Plan plan =
        new ClassMarks.Plan(
            assignment.name(),
            students.size(),
            problems.entrySet().stream().map(this::columns).toList(),
            sheet.orElse(null));
    List<Integer> positions =
        IntStream.range(0, students.size())
            .filter(position -> chosen.test(students.get(position)))
            .boxed()
            .toList();
    int jobs = jobs();
    GradeOptions options =
        GradeOptions.DEFAULT
            .forTheStudent(assignment.givesClues())
            .with(GradeOptions.Flag.REVEAL)
            .with(GradeOptions.Flag.STRICT, strict)
            .withJobs(Math.max(1, jobs / Math.max(1, positions.size())));
    Set<Key> gradedNow = ConcurrentHashMap.newKeySet();
    AtomicInteger done = new AtomicInteger();
    AtomicInteger stored = new AtomicInteger();
    AtomicBoolean cacheFailed = new AtomicBoolean();
    listener.progress(0, positions.size(), 0);
    ClassExplainer explainer =
        new ClassExplainer(
            problems.values(), machine.toolchains(), machine.cache(), regrade, listener);
    Queue<StudentMarks> marks = new ConcurrentLinkedQueue<>();
    Queue<Runnable> afterExplaining = new ConcurrentLinkedQueue<>();
    Parallel.forEach(
        positions,
        jobs,
        position -> {
          Student student = students.get(position);
          CachingJudge judge =
              new CachingJudge(machine.toolchains(), machine.cache(), options, regrade, gradedNow);
          StudentGrader.Graded graded = grade(student, judge);
          GradebookRow row = withExcess(graded.row(), graded.result());
          Consumer<AssignmentResult> conclude =
              result -> {
                finished.accept(row, result);
                marks.add(marksOf(position, student, row, result));
              };
          if (explain && explainer.add(position, student, graded.result())) {
            afterExplaining.add(() -> conclude.accept(explainer.explained(graded.result())));
          } else {
            conclude.accept(graded.result());
          }
          cacheFailed.compareAndSet(false, judge.cacheFailed());
          listener.progress(
              done.incrementAndGet(),
              positions.size(),
              stored.addAndGet(judge.usedOnlyStoredOutcomes() ? 1 : 0));
        });
    if (stored.get() > 0) {
      listener.notice(
          "used the stored results of "
              + Words.count(stored.get(), "student")
              + "; --regrade ignores them");
    }
    if (cacheFailed.get()) {
      listener.notice(
          "the cache cannot be written, so the next run will start afresh; set GAVEL_CACHE to a folder that can");
    }
    // Only now are all the peers known, and no search can slow a run that is being marked.
    explainer.search(jobs);
    afterExplaining.forEach(Runnable::run);
    return new ClassMarks(plan, List.copyOf(marks));
  }

  private StudentMarks marksOf(
      int position, Student student, GradebookRow row, AssignmentResult result) {
    return new StudentMarks(
        position,
        row.student(),
        row.circumstances(),
        StudentMarks.Attempts.of(policy.candidates(student)),
        result.tasks().stream()
            .map(task -> ProblemMarks.of(row.student(), task, result.explanation(task)))
            .toList());
  }

  /**
   * Digests what all shards must have in common, which reads the whole download. Shards run on
   * different machines, so no path, toolchain or measured time goes into a digest.
   */
  ShardFile.Digests digests(Downloads downloads) {
    List<String> traits = new ArrayList<>();
    problems.forEach(
        (task, prepared) -> {
          Problem problem = task.problem();
          Stream.of(
                  problem.id(),
                  task.weight(),
                  task.files(),
                  prepared.resolved().scoring(),
                  problem.limits().asStated(),
                  problem.languages())
              .forEach(trait -> traits.add(trait.toString()));
          problem
              .scoring()
              .graders()
              .forEach(grader -> traits.add(prepared.source(grader).key().hex()));
          new TreeMap<>(problem.provided())
              .forEach((language, files) -> traits.add(language + files.key().hex()));
          prepared
              .tests()
              .forEach(test -> traits.add(test.name() + test.group() + test.contentKey().get()));
        });
    traits.add(assignment.byHand().toString());
    List<Attempt> clones =
        downloads.uploads().stream()
            .flatMap(upload -> upload.attempts().stream())
            .filter(attempt -> attempt.isAClone() && assignment.dueDate().isPresent())
            .toList();
    return new ShardFile.Digests(
        Cache.build().hex(),
        Key.of(traits).hex(),
        Key.of(
                downloads.digest().hex(),
                Parallel.map(
                        clones,
                        machine.cores().jobs(Limits.TOOL),
                        clone -> git.lastChange(clone, List.of()))
                    .toString())
            .hex(),
        Key.of(policy.students().stream().map(policy::summary).toList()).hex(),
        Key.of(
                strict
                    + " "
                    + reveal
                    + " "
                    + explain
                    + " "
                    + machine.settings().fresh()
                    + machine.settings().language(),
                machine.sandbox().name())
            .hex());
  }

  @Override
  public void close() {
    problems.values().forEach(PreparedProblem::close);
  }

  private StudentGrader.Graded grade(Student student, CachingJudge judge) {
    Path folder = machine.scratch().newFolder("student");
    try {
      ProgramSearch search =
          new ProgramSearch(assignment, folder, machine.toolchains().languages(), git);
      return new StudentGrader(student, assignment, problems, policy, search, git, judge).grade();
    } finally {
      FileTrees.delete(folder);
    }
  }

  /** Lists a student whose mark exceeds the platform's maximum. */
  private GradebookRow withExcess(GradebookRow row, AssignmentResult result) {
    return row.circumstances()
        .apply(result.score())
        .flatMap(
            mark ->
                sheet.flatMap(
                    known -> known.excess(row.student().label(), mark, assignment.maxScore())))
        .map(row::withDoubt)
        .orElse(row);
  }

  private ClassMarks.Part columns(Map.Entry<Task, PreparedProblem> problem) {
    return new ClassMarks.Part(
        problem.getKey().problem().id(),
        problem.getKey().weight(),
        problem.getValue().tests().stream()
            .map(
                test ->
                    new ClassMarks.Column(
                        test.name(),
                        test.group().hidden(),
                        (strict || !test.group().extra()) && test.check().decidesTheVerdict()))
            .toList());
  }

  /**
   * How many students fit on the machine at once, under the largest limits of any problem and
   * language.
   */
  private int jobs() {
    return problems.values().stream()
        .flatMap(problem -> machine.toolchains().languages().all().stream().map(problem::limits))
        .distinct()
        .mapToInt(machine.cores()::jobs)
        .min()
        .orElse(1);
  }
}
