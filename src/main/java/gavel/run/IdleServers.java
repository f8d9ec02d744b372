package gavel.run;

import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Server processes that are waiting for work. Whoever takes one, or starts a new one, passes it to
 * {@link #use}. Safe to call from several threads.
 */
public final class IdleServers<T> implements AutoCloseable {
  private final Deque<T> idle = new ConcurrentLinkedDeque<>();
  private final Consumer<T> stop;

  public IdleServers(Consumer<T> stop) {
    this.stop = stop;
  }

  /** The one that worked last, as it is the warmest. It may have died since. */
  public Optional<T> take() {
    return Optional.ofNullable(idle.poll());
  }

  /** Does some work on a server. If that throws, or leaves it unfit, the server is stopped. */
  public <R> R use(T server, Supplier<R> work, Predicate<R> leavesItFit) {
    boolean isFit = false;
    try {
      R result = work.get();
      isFit = leavesItFit.test(result);
      return result;
    } finally {
      if (isFit) {
        idle.push(server);
      } else {
        stop.accept(server);
      }
    }
  }

  @Override
  public void close() {
    for (T server = idle.poll(); server != null; server = idle.poll()) {
      stop.accept(server);
    }
  }
}
