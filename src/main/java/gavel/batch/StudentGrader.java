package gavel.batch;

import static java.util.Objects.requireNonNull;

import gavel.base.Decimals;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.course.assignment.Assignment;
import gavel.course.assignment.AssignmentResult;
import gavel.course.assignment.Task;
import gavel.course.download.Attempt;
import gavel.course.download.GitHistory;
import gavel.course.download.Layout;
import gavel.course.marks.ProblemMarks;
import gavel.course.roster.Candidate;
import gavel.course.roster.Circumstances;
import gavel.course.roster.GradebookRow;
import gavel.course.roster.GradingPolicy;
import gavel.course.roster.Student;
import gavel.judge.PreparedProblem;
import gavel.judge.result.SubmissionResult;
import gavel.source.handin.Handin;
import gavel.source.handin.HandinStatus;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Grades the work that counts for one student, problem by problem. */
record StudentGrader(
    Student student,
    Assignment assignment,
    Map<Task, PreparedProblem> problems,
    GradingPolicy policy,
    ProgramSearch search,
    GitHistory git,
    CachingJudge judge) {
  record Graded(GradebookRow row, AssignmentResult result) {
    Graded withDoubt(String doubt) {
      return new Graded(row.withDoubt(doubt), result);
    }

    List<String> fingerprints() {
      return result.tasks().stream().map(ProblemMarks::fingerprint).toList();
    }
  }

  /**
   * If the work is late, this also grades it as it was at the due date, to see whether lateness
   * cost points.
   */
  Graded grade() {
    Graded latest = grade(policy.asOfDue());
    Circumstances circumstances = latest.row().circumstances();
    Optional<BigDecimal> earned = latest.result().score().map(circumstances::earned);
    if (policy.asOfDue()
        || assignment.dueDate().isEmpty()
        || !latest.row().student().late()
        || circumstances.score() != null
        || earned.filter(points -> points.compareTo(assignment.maxScore()) < 0).isEmpty()) {
      return latest;
    }
    Graded inTime = grade(true);
    // Marks by hand are for work, so they would not have been given for none.
    if (!inTime.row().student().handedIn()) {
      return latest;
    }
    Optional<BigDecimal> then = inTime.result().score().map(inTime.row().circumstances()::earned);
    if (then.isEmpty()) {
      return latest.withDoubt(
          "the work as it was at the due date met a judge error, and may score more; try --as-of due");
    }
    if (then.get().compareTo(earned.get()) <= 0) {
      return latest;
    }
    // A late commit that only renames or reformats the files, as a bot's may, is no late work.
    if (policy.candidates(student).stream().allMatch(work -> work.attempt().isAClone())
        && inTime.fingerprints().equals(latest.fingerprints())
        && inTime.result().score().equals(latest.result().score())) {
      return inTime;
    }
    return latest.withDoubt(
        "the work as it was at the due date would score "
            + Decimals.plain(then.get())
            + ", and --as-of due grades that");
  }

  private Graded grade(boolean asOfDue) {
    WorkChoice choice = new WorkChoice(student, policy, search, git, asOfDue);
    Supplier<Map<String, GradedAttempt>> counted =
        Lazy.once(() -> chooseAmong(choice.candidates()));
    List<SubmissionResult> results =
        assignment.tasks().stream()
            .map(
                task ->
                    orJudgeError(
                        task,
                        () ->
                            choice.gradesEachAttempt()
                                ? Optional.ofNullable(counted.get().get(task.id()))
                                    .map(attempt -> attempt.result(task))
                                    .orElseGet(() -> grade(task, List.of()))
                                : grade(task, choice.attempts())))
            .toList();
    return new Graded(policy.row(student, choice.explain(results)), assignment.resultOf(results));
  }

  /** An attempt on the server stands alone. On a platform, earlier uploads may fill in for it. */
  private Map<String, GradedAttempt> chooseAmong(List<Candidate> oldestFirst) {
    List<Attempt> uploads = new ArrayList<>();
    List<GradedAttempt> attempts = new ArrayList<>();
    for (Candidate work : oldestFirst) {
      uploads.add(work.attempt());
      List<Attempt> files = List.copyOf(uploads);
      if (work.attempt().layout() == Layout.SERVER) {
        uploads.clear();
      }
      attempts.add(
          new GradedAttempt(
              work.time().map(time -> policy.rules(student).daysLate(time.at())).orElse(0L),
              task -> orJudgeError(task, () -> grade(task, files))));
    }
    return assignment.counts().choose(assignment, attempts);
  }

  private SubmissionResult grade(Task task, List<Attempt> attempts) {
    PreparedProblem problem = requireNonNull(problems.get(task));
    Function<Supplier<Handin>, SubmissionResult> grader =
        finder -> problem.grade(finder, task.weight(), program -> judge.grade(problem, program));
    String reason =
        "nothing was handed in"
            + (policy.candidates(student).isEmpty()
                ? ""
                : policy.asOfDue() ? " by the due date" : " for this problem");
    return attempts.isEmpty()
        ? grader.apply(() -> Handin.Unusable.of(HandinStatus.MISSING, reason))
        : EarlierFiles.grade(task, attempts, search, grader);
  }

  private SubmissionResult orJudgeError(Task task, Supplier<SubmissionResult> grading) {
    PreparedProblem problem = requireNonNull(problems.get(task));
    try {
      return grading.get();
    } catch (JudgeException e) {
      return problem.judgeError(e.reason(), task.weight());
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (RuntimeException | StackOverflowError e) {
      // Whatever this upload has provoked, the rest of the class is still graded.
      return problem.judgeError("a fault in gavel itself: " + e, task.weight());
    }
  }
}
