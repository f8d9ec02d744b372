package gavel.run;

import java.util.Optional;

/**
 * A quicker way to run a program than a process for each run. Safe to call from several threads.
 */
public interface Shortcut extends AutoCloseable {
  Shortcut NONE = request -> Optional.empty();

  /**
   * Empty unless the program would have done the same in a new process. If the result is empty or a
   * crash, the caller runs the program in one.
   */
  Optional<Run> attempt(Request request);

  /** After a crash: whether the same run sometimes passes here, so that chance caused the crash. */
  default boolean canPass(Request request) {
    return false;
  }

  @Override
  default void close() {}
}
