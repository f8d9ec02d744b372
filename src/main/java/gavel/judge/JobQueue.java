package gavel.judge;

import gavel.base.Parallel;
import gavel.judge.result.SubmissionResult;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Runs jobs in the order in which they came, a fixed number at a time. */
final class JobQueue implements AutoCloseable {
  private final ExecutorService workers;
  private final Set<Job> unfinished = ConcurrentHashMap.newKeySet();

  JobQueue(int workerCount) {
    workers = Executors.newFixedThreadPool(workerCount, Parallel::daemon);
  }

  /** The problem stays open until the job has ended. */
  synchronized Job add(
      PreparedProblem problem,
      GradeOptions options,
      Function<GradeOptions, SubmissionResult> work) {
    if (workers.isShutdown()) {
      throw new IllegalStateException("the grader is closed");
    }
    problem.retain();
    Job job = new Job();
    GradeOptions linked = job.linked(options);
    unfinished.add(job);
    CompletableFuture<?> unused = job.whenComplete((result, failure) -> unfinished.remove(job));
    workers.execute(
        () -> {
          try {
            if (!job.isDone()) {
              SubmissionResult result = work.apply(linked);
              deliver(() -> job.complete(result));
            }
          } catch (RuntimeException | Error failure) {
            deliver(() -> job.completeExceptionally(failure));
          } finally {

            problem.release();
          }
        });
    return job;
  }

  /** A caller's callback may wait for another job, so it must not occupy a worker. */
  private static void deliver(Runnable completion) {
    Parallel.daemon(completion).start();
  }

  /** Cancels the unfinished jobs, and waits a while for them to clean up. */
  @Override
  public void close() {
    synchronized (this) {
      workers.shutdown();
    }
    unfinished.forEach(job -> job.cancel(true));
    try {
      workers.awaitTermination(1, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
