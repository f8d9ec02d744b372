package gavel.run;

import java.io.InputStream;
import java.io.OutputStream;

/**
 * A running program with pipes for standard input and output. Its limits are enforced meanwhile.
 */
public interface LiveRun extends AutoCloseable {
  OutputStream input();

  InputStream output();

  /**
   * Waits for the program to end. The run holds no output, as that went through {@link #output}.
   */
  Run await();

  /** Ends the program if it still runs; a pending {@link #await} then says that it crashed. */
  @Override
  void close();
}
