package gavel.server.work;

import gavel.base.Parallel;
import gavel.server.store.Database;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Repeats work in the background. A failure is told once, and the work goes on. */
public final class Chores implements AutoCloseable {
  private final ScheduledExecutorService threads =
      Executors.newScheduledThreadPool(3, Parallel::daemon);
  private final Consumer<String> notices;

  /** Work to repeat. */
  public interface Chore {
    void run() throws IOException;
  }

  public Chores(Consumer<String> notices) {
    this.notices = notices;
  }

  /** {@code what} completes "cannot ...". */
  public void every(Duration pause, String what, Chore chore) {
    AtomicReference<String> lastFault = new AtomicReference<>("");
    Future<?> unused =
        threads.scheduleWithFixedDelay(
            () -> {
              try {
                chore.run();
                lastFault.set("");
              } catch (IOException | RuntimeException e) {
                String cause = Database.cause(e);
                if (!threads.isShutdown() && lastFault.getAndSet(cause).isEmpty()) {
                  notices.accept("cannot " + what + ": " + cause);
                }
              }
            },
            0,
            pause.toMillis(),
            TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
