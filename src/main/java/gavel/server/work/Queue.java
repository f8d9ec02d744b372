package gavel.server.work;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerBuilder;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import gavel.base.Parallel;
import gavel.server.store.Attempt;
import gavel.server.store.Database;
import gavel.server.store.Jobs;
import gavel.server.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Hands jobs to workers, through db-scheduler. Each student has a lane, of which only the first job
 * is scheduled. So students take turns, however much one of them hands in.
 */
public final class Queue implements AutoCloseable {
  private static final TaskDescriptor<Void> JOB = TaskDescriptor.of("job");
  private static final Duration POLLING = Duration.ofMillis(250);
  private static final Duration RETRY_AFTER = Duration.ofSeconds(3);

  /** A worker that misses five in a row is taken for dead, and its jobs go to others. */
  private static final Duration HEARTBEAT = Duration.ofSeconds(2);

  private static final int MISSED_HEARTBEATS = 5;

  private final Store store;
  private final Clock clock;
  private final Worker worker;
  private final Consumer<String> notices;
  private final Scheduler scheduler;
  private final int threads;
  private final Map<String, CountDownLatch> awaited = new ConcurrentHashMap<>();

  /** With no {@code threads}, it only adds jobs, for workers elsewhere. */
  public Queue(Store store, Worker worker, int threads, Clock clock, Consumer<String> notices) {
    this.store = store;
    this.worker = worker;
    this.threads = threads;
    this.clock = clock;
    this.notices = notices;
    SchedulerBuilder builder =
        Scheduler.create(
                store.database().dataSource(),
                Tasks.oneTime(JOB)
                    .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY_AFTER))
                    .execute((task, context) -> run(Long.parseLong(task.getId()))))
            .threads(Math.max(1, threads))
            .executorService(Executors.newFixedThreadPool(Math.max(1, threads), Parallel::daemon))
            .pollingInterval(POLLING)
            .heartbeatInterval(HEARTBEAT)
            .missedHeartbeatsLimit(MISSED_HEARTBEATS)
            .shutdownMaxWait(Duration.ofMillis(200))
            .enableImmediateExecution()
            .enablePriority();
    // A worker takes a job only when it has a thread for it. The two fractions must differ.
    scheduler =
        (store.database().isSqlite()
                ? builder.pollUsingFetch(0.99, 1)
                : builder.pollUsingLockAndFetch(0.99, 1))
            .build();
  }

  public void start() {
    if (threads > 0) {
      scheduler.start();
    }
  }

  /**
   * Schedules a lane's first job. Call it after the transaction that added or finished one. If it
   * fails, {@link #sweep} makes up for it.
   */
  public void advance(String lane) {
    try {
      store.jobs().first(lane).ifPresent(this::schedule);
    } catch (RuntimeException e) {
      notices.accept("a job will start late: " + Database.cause(e));
    }
  }

  /** Waits until {@code isOver}, which is asked at once when this process ends the lane's job. */
  public void await(String lane, BooleanSupplier isOver) {
    CountDownLatch ended = new CountDownLatch(1);
    awaited.put(lane, ended);
    try {
      boolean hasEnded = false;
      while (!hasEnded && !isOver.getAsBoolean()) {
        hasEnded = ended.await(POLLING.toMillis(), TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    } finally {
      awaited.remove(lane);
    }
  }

  /** Queues the judge errors whose next try is due, and schedules what a crash left unscheduled. */
  public void sweep() {
    for (Attempt attempt : store.attempts().toRetry(clock.instant())) {
      store
          .jobs()
          .add(Jobs.laneOf(attempt.student()), Jobs.Kind.GRADE, attempt.id(), clock.instant());
    }
    store.jobs().unscheduled().forEach(this::schedule);
  }

  private void schedule(Jobs.Job job) {

    scheduler.scheduleIfNotExists(
        JOB.instance(Long.toString(job.id())).priority(job.priority()).scheduledTo(Instant.now()));
  }

  /** An exception makes the scheduler try the job again. */
  private void run(long id) {
    store
        .jobs()
        .start(id)
        .ifPresent(
            job -> {
              try {
                worker.run(job);
              } catch (RuntimeException e) {
                if (!worker.isStopping()) {
                  notices.accept("job " + id + " will be tried again: " + Database.cause(e));
                }
                store.jobs().postpone(id);
                throw e;
              }
              Optional.ofNullable(awaited.get(job.lane())).ifPresent(CountDownLatch::countDown);
              advance(job.lane());
            });
  }

  /** Jobs that are under way are left for the next worker. */
  @Override
  public void close() {
    worker.stop();
    if (threads > 0) {
      scheduler.stop();
    }
  }
}
