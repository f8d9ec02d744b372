package gavel.base;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;

/** Lets one thread stop the work that others are doing for one job. */
public final class Cancellation {
  /** For work that belongs to no job. */
  public static final Cancellation NEVER = new Cancellation();

  private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();

  public void cancel() {
    cancelled.complete(true);
  }

  /** Runs {@code stop} at once if the job is cancelled already. */
  public void whenCancelled(Runnable stop) {
    if (!equals(NEVER)) {
      CompletableFuture<?> unused = cancelled.thenRun(stop);
    }
  }

  public void throwIfCancelled() {
    if (cancelled.isDone()) {
      throw new CancellationException();
    }
  }
}
