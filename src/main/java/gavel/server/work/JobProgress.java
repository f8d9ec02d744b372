package gavel.server.work;

import gavel.judge.GradeListener;
import gavel.server.store.Jobs;
import java.time.Duration;
import org.jdbi.v3.core.JdbiException;

/**
 * Stores how many of a job's tests are done, seldom enough that no single test can be timed by it.
 */
final class JobProgress implements GradeListener {
  private static final Duration INTERVAL = Duration.ofMillis(500);

  private final Jobs jobs;
  private final long job;
  private long storedAt = System.nanoTime();
  private int earlier;
  private int tests;

  JobProgress(Jobs jobs, long job) {
    this.jobs = jobs;
    this.job = job;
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
        jobs.progress(job, earlier + done, tests);
      } catch (JdbiException unreachable) {
        // The grade goes on, and storing its result reports the fault if that lasts.
      }
      storedAt = System.nanoTime();
    }
  }
}
