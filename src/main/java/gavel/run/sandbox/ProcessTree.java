package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;

/** A process and its descendants, as a platform shows them. One thread watches; any may kill. */
public interface ProcessTree {
  /**
   * What the whole tree uses now.
   *
   * @param memory resident memory apart from the main stack
   * @param unnamedFiles the size of files that are deleted but still open
   */
  record Sample(Duration cpuTime, ByteSize memory, int tasks, ByteSize unnamedFiles) {}

  /** The other ends of the first process's standard streams. */
  record Streams(OutputStream input, InputStream output, InputStream errors) {}

  Streams streams();

  /** Returns whether the first process has ended. */
  boolean awaitExit(Duration timeout);

  Sample sample();

  Activity activity();

  /** Of the first process alone, as finely as the platform can tell. */
  Duration ownCpuTime();

  Optional<ByteSize> ownPeakMemory();

  void kill();

  /** For a launcher that learns only from the whole of standard error that no program started. */
  default void throwIfExecFailed(String errors) throws NotExecutableException {}

  /**
   * Kills what is left and waits until it is gone. Called once. The result says how the first
   * process ended and what the tree used, and has no errors yet.
   */
  Execution reap();
}
