package gavel.guest;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * What a test's method throws in place of a body that did not compile. See {@link SourceRepair}.
 */
public final class Uncompiled {
  /** Kept apart from the error, which a test may catch. */
  private static final AtomicInteger REACHED = new AtomicInteger(-1);

  private Uncompiled() {}

  /** {@code cause} is an index into the compilation's tolerated errors. */
  public static Error error(int cause) {
    REACHED.compareAndSet(-1, cause);
    return new LinkageError("this code did not compile");
  }

  /** The first cause that was reached since the last call, or -1. */
  public static int takeReached() {
    return REACHED.getAndSet(-1);
  }
}
