package gavel.server.work;

import gavel.judge.GradeListener;
import gavel.judge.PreparedProblem;
import gavel.server.store.Jobs;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jdbi.v3.core.JdbiException;

/**
 * Stores how many of a job's tests are done. The count stops at a problem's first hidden test,
 * which a student could time by it.
 */
final class JobProgress implements GradeListener {
  private static final Duration INTERVAL = Duration.ofMillis(500);

  private final Jobs jobs;
  private final long job;
  private long storedAt = System.nanoTime();
  private int earlier;
  private int tests;
  private LongSupplier shown = () -> 0;

  JobProgress(Jobs jobs, long job) {
    this.jobs = jobs;
    this.job = job;
  }

  GradeListener on(PreparedProblem problem) {
    shown = () -> problem.tests().stream().takeWhile(test -> !test.group().hidden()).count();
    return this;
  }

  @Override
  public void started(String submission, int testCount) {
    earlier = tests;
    tests += testCount;
  }

  @Override
  public void progressed(int done, int failed) {
    if (System.nanoTime() - storedAt > INTERVAL.toNanos()) {
      try {
        jobs.progress(job, earlier + (int) Math.min(done, shown.getAsLong()), tests);
      } catch (JdbiException unreachable) {
        // The grade goes on, and storing its result reports the fault if that lasts.
      }
      storedAt = System.nanoTime();
    }
  }
}
