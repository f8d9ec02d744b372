package gavel.sandbox;

import gavel.core.JudgeException;
import java.io.OutputStream;
import java.nio.file.Path;

/** The one way in which gavel starts processes. Failures of its own are {@link JudgeException}s. */
public interface Sandbox extends AutoCloseable {
  /** The name of a sandbox that enforces limits only. */
  String NONE = "none";

  /** The mechanism, as results record it. */
  String name();

  Capacity capacity();

  /** Runs to the end, with a file as standard input. Closes {@code output}. */
  Execution run(Command command, Path input, OutputStream output);

  /** Starts a process that the caller talks to through pipes. */
  Child start(Command command);

  /** Keeps {@code secret} unreadable even if it lies among the system's libraries or in a JDK. */
  void hide(Path secret);

  /**
   * Ends every process that is still running. Whoever waits for one gets a CancellationException.
   */
  @Override
  void close();
}
