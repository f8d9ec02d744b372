package gavel.course.batch;

import gavel.base.JudgeException;
import gavel.base.store.Cache;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.base.store.Scratch;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Task;
import gavel.course.download.Attempt;
import gavel.course.download.GitHistory;
import gavel.course.download.UnpackedUpload;
import gavel.course.download.Upload;
import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Verdict;
import gavel.run.machine.Toolchains;
import gavel.source.BuildInput;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Grades one student's work, problem by problem, running only what is not stored. */
final class StudentGrader {
  /** {@code files} has the paths that were graded of each attempt. */
  record GradedWork(AssignmentResult result, Map<Attempt, List<String>> files) {}

  /** One problem of the assignment, ready to be graded. */
  record Part(Task task, PreparedProblem prepared) {}

  private final Toolchains toolchains;
  private final Scratch scratch;
  private final Cache cache;
  private final GitHistory history;
  private final GradeOptions gradeOptions;
  private final boolean regrade;

  private final Set<Key> gradedNow;
  private boolean recalled;
  private boolean ran;
  private boolean lost;

  /**
   * {@code gradedNow} collects, for the whole class, the conditions under which this run has had to
   * grade.
   */
  StudentGrader(
      Toolchains toolchains,
      Scratch scratch,
      Cache cache,
      GitHistory history,
      Batch.Options options,
      int jobs,
      Set<Key> gradedNow) {
    this.gradedNow = gradedNow;
    this.toolchains = toolchains;
    this.scratch = scratch;
    this.cache = cache;
    this.history = history;
    this.gradeOptions =
        GradeOptions.DEFAULT
            .with(GradeOptions.Flag.REVEAL)
            .with(GradeOptions.Flag.STRICT, options.strict())
            .withJobs(jobs);
    this.regrade = options.regrade();
  }

  GradedWork grade(Assignment assignment, List<Part> parts, Optional<Upload> work) {
    Path folder = scratch.newFolder("student");
    try {
      Optional<Handins> handins =
          work.map(
              upload ->
                  new Handins(
                      assignment,
                      upload,
                      new UnpackedUpload(upload, folder, toolchains.languages(), history),
                      toolchains.languages()));
      List<SubmissionResult> results = new ArrayList<>();
      Map<Attempt, List<String>> files = new HashMap<>();
      for (Part part : parts) {
        SubmissionResult result = grade(part, handins);
        results.add(result);
        if (result instanceof SubmissionResult.Graded graded && graded.handin().isPresent()) {
          handins
              .orElseThrow()
              .origins(graded.handin().get())
              .forEach(
                  file ->
                      files
                          .computeIfAbsent(file.attempt(), absent -> new ArrayList<>())
                          .add(file.path()));
        }
      }
      return new GradedWork(
          new AssignmentResult(assignment.name(), results, assignment.visibility()), files);
    } finally {
      FileTrees.delete(folder);
    }
  }

  private SubmissionResult grade(Part part, Optional<Handins> handins) {
    Task task = part.task();
    Function<Supplier<Handin>, SubmissionResult> grader =
        search ->
            part.prepared()
                .grade(search, task.weight(), program -> judge(part.prepared(), program));
    try {
      return handins.isPresent()
          ? SeveralUploads.grade(task, handins.get(), grader)
          : grader.apply(() -> Handin.Unusable.of(HandinStatus.MISSING, "nothing was handed in"));
    } catch (JudgeException e) {
      return part.prepared().judgeError(e.reason(), task.weight());
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (RuntimeException | StackOverflowError e) {
      // Whatever this upload has provoked, the rest of the class is still graded.
      return part.prepared().judgeError("a fault in gavel itself: " + e, task.weight());
    }
  }

  boolean usedOnlyStoredOutcomes() {
    return recalled && !ran;
  }

  boolean lostOutcomes() {
    return lost;
  }

  private GradeResult judge(PreparedProblem problem, BuildInput source) {
    Key conditions =
        Key.of(
            problem.problem().id(),
            source.key().hex(),
            problem.limits(source.language()).toString(),
            toolchains.fingerprint(source.language()).hex());
    StoredOutcomes stored = new StoredOutcomes(cache, conditions, regrade);
    GradeResult result;
    try (stored) {
      result = problem.grade(source, gradeOptions.withMemo(stored));
      if (stored.grew()) {
        gradedNow.add(conditions);
      }
    }
    // An identical hand-in of this run has left its outcomes too.
    ran |= gradedNow.contains(conditions) || result.verdict() == Verdict.JE;
    recalled |= result.verdict() != Verdict.CE || stored.recallCompileError().isPresent();
    lost |= stored.lost();
    return result;
  }
}
