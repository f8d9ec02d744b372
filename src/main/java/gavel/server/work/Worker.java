package gavel.server.work;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.batch.LoneAttempt;
import gavel.course.assignment.Task;
import gavel.course.assignment.Visibility;
import gavel.course.assignment.Withholding;
import gavel.judge.GradeOptions;
import gavel.judge.Grader;
import gavel.judge.Scorer;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Verdict;
import gavel.server.course.Edition;
import gavel.server.course.Editions;
import gavel.server.store.Attempt;
import gavel.server.store.Jobs;
import gavel.server.store.RunOrder;
import gavel.server.store.RunOutcome;
import gavel.server.store.Store;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.apache.commons.lang3.ObjectUtils;

/** Does one job, and stores its result. It throws if the job should be tried again. */
public final class Worker {
  /** A judge error is stored, and so shown, once a job has been started this often. */
  private static final int TRIES = 3;

  /** A job that has been started this often may be what ends its workers, and is not run again. */
  private static final int MOST_STARTS = 8;

  private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(30);

  private final Grader grader;
  private final int cores;
  private final Store store;
  private final Editions editions;
  private final RunJob runs;
  private final Clock clock;
  private volatile boolean stopping;

  public Worker(
      Grader grader, int cores, Store store, Editions editions, RunJob runs, Clock clock) {
    this.runs = runs;
    this.grader = grader;
    this.cores = cores;
    this.store = store;
    this.editions = editions;
    this.clock = clock;
  }

  void run(Jobs.Job job) {
    if (job.kind() == Jobs.Kind.RUN) {
      Optional<RunOutcome> outcome =
          store.runs().order(job.subject()).map(order -> run(job, order));
      finish(
          job,
          () ->
              outcome.ifPresent(ended -> store.runs().end(job.subject(), ended, clock.instant())));
      return;
    }
    Attempt attempt = store.attempts().find(job.subject()).orElseThrow();
    finish(job, editions.withLatest(attempt.assignment(), edition -> grade(job, attempt, edition)));
  }

  /** Someone waits for a run, so a fault is told at once. */
  private RunOutcome run(Jobs.Job job, RunOrder order) {
    try {
      requireFewStarts(job);
      return runs.run(order);
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (JudgeException e) {
      return new RunOutcome.Fault(e.reason());
    } catch (RuntimeException e) {
      return new RunOutcome.Fault("a fault in gavel itself: " + e);
    }
  }

  private static void requireFewStarts(Jobs.Job job) {
    if (job.starts() >= MOST_STARTS) {
      throw new JudgeException("grading was begun " + job.starts() + " times, and never ended");
    }
  }

  static LoneAttempt open(Grader grader, Store store, Edition edition, Attempt attempt) {
    return new LoneAttempt(
        grader,
        edition.assignment(),
        attempt.meantFor(),
        store.attempts().files(attempt.id()),
        attempt.id(),
        store.course().formerNames(edition.id()));
  }

  /** Returns what stores the results. */
  private Runnable grade(Jobs.Job job, Attempt attempt, Edition edition) {
    boolean proposes = job.kind() == Jobs.Kind.REGRADE;
    // One student's regrade is an appeal, which stored outcomes would defeat.
    boolean afresh =
        proposes
            && store.regrades().of(edition.id()).flatMap(regrade -> regrade.student()).isPresent();
    Map<String, SubmissionResult> byProblem = new LinkedHashMap<>();
    try (LoneAttempt work = open(grader, store, edition, attempt)) {
      // Each test that runs beside another costs a process, so cores go to other students first.

      GradeOptions options =
          GradeOptions.DEFAULT
              .forTheStudent(edition.assignment().givesClues())
              .with(GradeOptions.Flag.STOP_IN_GROUPS, edition.assignment().contest().isPresent())
              .withJobs(cores / Math.max(1, store.jobs().lanes(cores)));
      JobProgress progress = new JobProgress(store.jobs(), job.id());
      for (Task task : work.tasks()) {
        if (proposes || attempt.result(task).map(Attempt.Summary::isAJudgeError).orElse(true)) {
          byProblem.put(
              task.id(),
              grade(
                  job,
                  work,
                  edition,
                  task,
                  afresh,
                  options.withListener(progress.on(edition.problem(task)))));
        }
      }
    }
    Optional<SubmissionResult> failed =
        byProblem.values().stream().filter(result -> result.is(Verdict.JE)).findFirst();
    // A student can watch these tries, so an error that may be withheld is stored at once.
    if (failed.isPresent()
        && job.starts() < TRIES
        && !attempt.hasJudgeError()
        && new Withholding(Visibility.VISIBLE)
            .showsAJudgeError(edition.assignment().resultOf(List.copyOf(byProblem.values())))) {
      throw new JudgeException("a judge error on " + failed.get().problem());
    }
    return () -> {
      if (!store.course().snapshot(edition.id()).equals(Optional.of(edition.snapshot()))) {
        throw new JudgeException("the assignment changed meanwhile");
      }
      byProblem.forEach(
          (problem, result) ->
              store
                  .results()
                  .put(
                      attempt.id(),
                      proposes,
                      edition.versions().getOrDefault(problem, ""),
                      result,
                      subtasks(edition, result)));
      if (!proposes) {
        store.attempts().retryAt(attempt.id(), failed.map(any -> nextTry(attempt)));
      }
    };
  }

  private static SubmissionResult grade(
      Jobs.Job job,
      LoneAttempt work,
      Edition edition,
      Task task,
      boolean afresh,
      GradeOptions options) {
    try {
      requireFewStarts(job);
      return work.grade(task, edition.problem(task), afresh, options);
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (JudgeException | BadInputException e) {
      return edition.problem(task).judgeError(Causes.of(e), task.weight());
    } catch (RuntimeException | StackOverflowError e) {
      return edition.problem(task).judgeError("a fault in gavel itself: " + e, task.weight());
    }
  }

  private static Map<String, BigDecimal> subtasks(Edition edition, SubmissionResult task) {
    return task instanceof SubmissionResult.Graded graded
        ? Scorer.subtasks(
            edition.assignment().task(task.problem()).orElseThrow().problem(), graded.result())
        : Map.of();
  }

  /** Each pause is as long as all the earlier ones together. */
  private Instant nextTry(Attempt attempt) {
    Instant now = clock.instant();
    return now.plus(ObjectUtils.max(SHORTEST_PAUSE, Duration.between(attempt.received(), now)));
  }

  private void finish(Jobs.Job job, Runnable storing) {
    // Stopping ends the programs, and that must not be taken for their own crash.
    if (stopping) {
      throw new CancellationException();
    }
    store
        .database()
        .atomically(
            () -> {
              if (store.jobs().finish(job.id())) {
                storing.run();
              }
            });
  }

  void stop() {
    stopping = true;
  }

  boolean isStopping() {
    return stopping;
  }
}
