package gavel.core;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value made at most once, when it is first asked for. A failure is remembered too. */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> maker;
  private volatile @Nullable T value;
  private @Nullable RuntimeException failure;

  public Lazy(Supplier<T> maker) {
    this.maker = maker;
  }

  @Override
  public synchronized T get() {
    if (failure != null) {
      throw failure;
    }
    try {
      T made = value == null ? maker.get() : value;
      value = made;
      return made;
    } catch (RuntimeException e) {
      failure = e;
      throw e;
    }
  }

  public Optional<T> ifMade() {
    return Optional.ofNullable(value);
  }
}
