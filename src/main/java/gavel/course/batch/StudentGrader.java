package gavel.course.batch;

import gavel.core.JudgeException;
import gavel.course.assignment.Handin;
import gavel.course.assignment.Task;
import gavel.course.assignment.TaskResult;
import gavel.judge.GradeOptions;
import gavel.judge.GradeResult;
import gavel.judge.Judge;
import gavel.language.Source;
import gavel.prepare.PreparedProblem;
import gavel.problem.Problem;
import gavel.problem.Verdict;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Grades one student's work, problem by problem, running only what is not stored. */
final class StudentGrader {
  private final Workbench workbench;
  private final GradeOptions gradeOptions;
  private final boolean regrade;
  private final Handins handins;
  private final boolean onlyProblem;
  private boolean recalled;
  private boolean ran;
  private boolean lost;

  StudentGrader(
      Workbench workbench, Batch.Options options, int jobs, Handins handins, boolean onlyProblem) {
    this.workbench = workbench;
    this.gradeOptions =
        GradeOptions.DEFAULT
            .with(GradeOptions.Flag.REVEAL)
            .with(GradeOptions.Flag.STRICT, options.strict())
            .withJobs(jobs);
    this.regrade = options.regrade();
    this.handins = handins;
    this.onlyProblem = onlyProblem;
  }

  TaskResult grade(Task task, PreparedProblem problem) {
    try {
      return task.result(handins.find(task.files(), onlyProblem), source -> judge(problem, source));
    } catch (JudgeException e) {
      return judgeError(task, e.reason());
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (RuntimeException | StackOverflowError e) {
      // Whatever this upload has provoked, the rest of the class is still graded.
      return judgeError(task, "a fault in gavel itself: " + e);
    }
  }

  boolean usedOnlyStoredOutcomes() {
    return recalled && !ran;
  }

  boolean lostOutcomes() {
    return lost;
  }

  private GradeResult judge(PreparedProblem problem, Source source) {
    Key conditions =
        Key.of(
            problem.problem().id(),
            source.key().hex(),
            problem.limits(source.language()).toString(),
            workbench.fingerprint(source.language()).hex());
    StoredOutcomes stored = new StoredOutcomes(workbench.cache(), conditions, regrade);
    GradeResult result;
    try (stored) {
      result = new Judge(problem).grade(source, gradeOptions.withMemo(stored));
    }
    ran |= stored.grew() || result.verdict() == Verdict.JE;
    recalled |= result.verdict() != Verdict.CE;
    lost |= stored.lost();
    return result;
  }

  /** For a failure outside the judge, when there may not even be a source. */
  private TaskResult judgeError(Task task, String reason) {
    Problem problem = task.problem();
    Source nothing = new Source("", workbench.languages().all().get(0), List.of());
    return new TaskResult.Graded(
        task.weight(),
        new Handin.Found("", Path.of(""), nothing),
        new GradeResult(
            problem.id(),
            "",
            "",
            problem.limits().usual(),
            workbench.sandbox().name(),
            Verdict.JE,
            Optional.empty(),
            problem.maxScore(),
            Optional.empty(),
            Optional.of(reason),
            List.of()));
  }
}
