package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Someone who follows a run as it happens.
 *
 * @param errors gets standard error as it is written
 * @param isAwaited whether the program may be waiting for them, to type or to read. That time does
 *     not count towards its wall time
 * @param hugeRequests hears the size of a single request for more memory than the limit, on Linux.
 *     The program then gets a SIGSYS that it can handle, and still no memory
 */
public record Spectator(
    OutputStream errors, BooleanSupplier isAwaited, Optional<Consumer<ByteSize>> hugeRequests) {
  static final Spectator NOBODY = new Spectator(OutputStream.nullOutputStream(), () -> false);

  public Spectator(OutputStream errors, BooleanSupplier isAwaited) {
    this(errors, isAwaited, Optional.empty());
  }

  public static Spectator ofHugeRequests(Consumer<ByteSize> listener) {
    return new Spectator(NOBODY.errors, NOBODY.isAwaited, Optional.of(listener));
  }
}
