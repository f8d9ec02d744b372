package gavel.run.sandbox;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;

/**
 * A running process. The sandbox ends it when it exceeds a limit, which also closes its streams.
 */
public interface Child extends AutoCloseable {
  OutputStream input();

  InputStream output();

  /** Gives a {@link Command.Role#SERVER} a new allowance of time and output, from now. */
  void beginRequest(Duration cpuTime, Duration wallTime);

  /** Stops the clocks. Returns the time since {@link #beginRequest}, and the peak memory so far. */
  Usage endRequest();

  /** As {@link #endRequest}, with nothing measured but the wall time. */
  Duration stopClocks();

  /** Waits until the process has ended, and all that it started is gone. */
  Execution await();

  /** Ends the process. {@link #await} then throws a CancellationException, and gives no result. */
  void cancel();

  /** Ends the process, if it still runs, and releases its pipes. */
  @Override
  void close();
}
