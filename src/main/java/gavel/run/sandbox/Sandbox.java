package gavel.run.sandbox;

import gavel.base.JudgeException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** The one way in which gavel starts processes. Failures of its own are {@link JudgeException}s. */
public interface Sandbox extends AutoCloseable {
  /** The name of a sandbox that enforces limits only. */
  String NONE = "none";

  /** The name of a sandbox that runs each process as a user of its own. */
  String USER = "user";

  /** The mechanism, as results record it. */
  String name();

  Capacity capacity();

  /** Runs to the end, with a file as standard input. Closes {@code output}. */
  default Execution run(Command command, Path input, OutputStream output) {
    try (Child child = start(command, input, output)) {
      return child.await();
    }
  }

  /** Starts what {@link #run} would wait for. */
  Child start(Command command, Path input, OutputStream output);

  /** Starts a process that the caller talks to through pipes. */
  Child start(Command command);

  /** Keeps {@code secret} unreadable even if it is among the system's libraries or in a JDK. */
  void hide(Path secret);

  /**
   * Calls the listener, now or later, if processes are not contained. It is given the cause, if the
   * user can fix that. If it throws, no process starts uncontained.
   */
  default void whenUncontained(Consumer<Optional<String>> listener) {
    if (name().equals(NONE)) {
      listener.accept(Optional.empty());
    }
  }

  /**
   * Ends every process that is still running. Whoever waits for one gets a CancellationException.
   */
  @Override
  void close();
}
