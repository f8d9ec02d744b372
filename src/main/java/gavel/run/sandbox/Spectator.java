package gavel.run.sandbox;

import java.io.OutputStream;
import java.util.function.BooleanSupplier;

/**
 * Someone who follows a run as it happens.
 *
 * @param errors gets standard error as it is written
 * @param isAwaited whether the program may be waiting for them, to type or to read. That time does
 *     not count towards its wall time
 */
public record Spectator(OutputStream errors, BooleanSupplier isAwaited) {
  static final Spectator NOBODY = new Spectator(OutputStream.nullOutputStream(), () -> false);
}
