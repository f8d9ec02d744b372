package gavel.course.batch;

import gavel.course.assignment.Task;
import gavel.course.assignment.TaskResult;
import gavel.judge.GradeOptions;
import gavel.judge.GradeResult;
import gavel.judge.Judge;
import gavel.language.Source;
import gavel.prepare.PreparedProblem;
import gavel.problem.Verdict;
import gavel.store.Key;
import gavel.workbench.Workbench;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** Grades one student's work, problem by problem, running only what is not stored. */
final class StudentGrader {
  private final Workbench workbench;
  private final GradeOptions gradeOptions;
  private final boolean regrade;
  private final Handins handins;

  private final Set<Key> gradedNow;
  private boolean recalled;
  private boolean ran;
  private boolean lost;

  /**
   * {@code gradedNow} collects, for the whole class, the conditions under which this run has had to
   * grade.
   */
  StudentGrader(
      Workbench workbench, Batch.Options options, int jobs, Handins handins, Set<Key> gradedNow) {
    this.gradedNow = gradedNow;
    this.workbench = workbench;
    this.gradeOptions =
        GradeOptions.DEFAULT
            .with(GradeOptions.Flag.REVEAL)
            .with(GradeOptions.Flag.STRICT, options.strict())
            .withJobs(jobs);
    this.regrade = options.regrade();
    this.handins = handins;
  }

  TaskResult grade(Task task, PreparedProblem problem) {
    try {
      return task.result(
          () -> handins.find(task), source -> judge(problem, source), workbench.sandbox().name());
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (RuntimeException | StackOverflowError e) {
      // Whatever this upload has provoked, the rest of the class is still graded.
      return task.judgeError("a fault in gavel itself: " + e, workbench.sandbox().name());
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
