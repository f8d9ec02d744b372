package gavel.base;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Work spread over threads, with results in the order given. */
public final class Parallel {
  private Parallel() {}

  /**
   * Applies {@code work} to each item, starting them in order on up to {@code jobs} threads. After
   * a failure no more are started, and the earliest item's failure is thrown once the rest have
   * ended.
   */
  public static <T, R> List<R> map(List<T> items, int jobs, Function<? super T, R> work) {
    List<CompletableFuture<R>> results =
        items.stream().map(item -> new CompletableFuture<R>()).toList();
    AtomicInteger next = new AtomicInteger();
    Runnable worker =
        () -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            try {
              results.get(i).complete(work.apply(items.get(i)));
            } catch (RuntimeException | Error failure) {
              next.set(items.size());
              results.get(i).completeExceptionally(failure);
            }
          }
        };
    List<CompletableFuture<Boolean>> helpers = new ArrayList<>();
    for (int i = 1; i < Math.min(jobs, items.size()); i++) {
      helpers.add(
          start(
              () -> {
                worker.run();
                return true;
              }));
    }
    worker.run();
    helpers.forEach(Parallel::await);
    return results.stream().map(Parallel::await).toList();
  }

  /** As {@link #map}, for work that has no result. */
  public static <T> void forEach(List<T> items, int jobs, Consumer<? super T> work) {
    map(
        items,
        jobs,
        item -> {
          work.accept(item);
          return true;
        });
  }

  /** Runs {@code work} on a new thread that does not keep the JVM alive. */
  public static <R> CompletableFuture<R> start(Supplier<R> work) {
    return CompletableFuture.supplyAsync(work, task -> daemon(task).start());
  }

  /** Waits for the result, or throws what the work threw. */
  public static <R> R await(CompletableFuture<R> pending) {
    try {
      return pending.join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
    }
  }

  public static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "gavel-worker");
    thread.setDaemon(true);
    return thread;
  }
}
