package gavel.run;

import java.util.Optional;

/**
 * A quicker way to run a program than a process for each run. Safe to call from several threads.
 */
public interface Shortcut extends AutoCloseable {
  Shortcut NONE = request -> Optional.empty();

  /**
   * Empty unless the program exited by itself, and would have done the same in a new process. The
   * caller then runs it in one.
   */
  Optional<Run> attempt(Request request);

  @Override
  default void close() {}
}
