package gavel.judge;

import gavel.base.Cancellation;
import gavel.judge.result.SubmissionResult;
import java.util.concurrent.CompletableFuture;

/**
 * One submission that is waiting, being graded, or done. Cancelling it ends its processes. It fails
 * only if the problem is faulty: a fault of the machine's is a result with the verdict JE.
 */
public final class Job extends CompletableFuture<SubmissionResult> {
  /** How many tests have an outcome so far. Both numbers are 0 while the job waits. */
  public record Progress(int done, int tests) {}

  private volatile Progress progress = new Progress(0, 0);

  Job() {}

  public Progress progress() {
    return progress;
  }

  /** Options under which a grade reports to this job, and stops if it is cancelled or times out. */
  GradeOptions linked(GradeOptions options) {
    Cancellation cancellation = new Cancellation();
    CompletableFuture<?> unused =
        whenComplete(
            (result, failure) -> {
              if (failure != null) {
                cancellation.cancel();
              }
            });
    return options
        .cancelledBy(cancellation)
        .withListener(
            new GradeListener() {
              @Override
              public void started(String submission, int testCount) {
                progress = new Progress(0, testCount);
              }

              @Override
              public void progressed(int done, int failed) {
                progress = new Progress(done, progress.tests());
              }
            });
  }
}
