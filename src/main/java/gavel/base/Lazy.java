package gavel.base;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is made when it is first asked for. A failure may pass, as a full disk does, so a
 * later call tries again. To keep a costly failure from being repeated for every test, callers get
 * the same failure for ten times as long as the attempt took, and for a minute at most.
 */
public final class Lazy<T> implements Supplier<T> {
  private static final int PAUSE_PER_ATTEMPT = 10;
  private static final long LONGEST_PAUSE = Duration.ofMinutes(1).toNanos();

  private final Supplier<T> maker;
  private final LongSupplier nanoClock;
  private volatile @Nullable T value;
  private @Nullable RuntimeException failure;
  private long retryAt;

  public Lazy(Supplier<T> maker) {
    this(maker, System::nanoTime);
  }

  Lazy(Supplier<T> maker, LongSupplier nanoClock) {
    this.maker = maker;
    this.nanoClock = nanoClock;
  }

  /** For work that must not be done twice: its failure is final. */
  public static <T> Supplier<T> once(Supplier<T> maker) {
    Lazy<CompletableFuture<T>> attempt =
        new Lazy<>(() -> CompletableFuture.supplyAsync(maker, Runnable::run));
    return () -> Parallel.await(attempt.get());
  }

  @Override
  public synchronized T get() {
    if (value != null) {
      return value;
    }
    long start = nanoClock.getAsLong();
    if (failure != null && start - retryAt < 0) {
      throw failure;
    }
    try {
      T made = maker.get();
      value = made;
      return made;
    } catch (RuntimeException e) {
      long end = nanoClock.getAsLong();
      failure = e;
      retryAt = end + Math.min(LONGEST_PAUSE, PAUSE_PER_ATTEMPT * (end - start));
      throw e;
    }
  }

  public Optional<T> ifMade() {
    return Optional.ofNullable(value);
  }
}
