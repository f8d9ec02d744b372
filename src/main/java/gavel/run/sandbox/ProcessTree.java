package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;

/** A process and its descendants. One thread watches the tree, and any thread may kill it. */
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

  /**
   * The CPU time of the first process and of the children that it has waited for, as precisely as
   * the platform reports it.
   */
  Duration ownCpuTime();

  Optional<ByteSize> ownPeakMemory();

  void kill();

  /**
   * Throws if the run has no result. Some launchers learn only from the whole of standard error
   * that no program started.
   */
  default void throwIfVoid(String errors) throws IOException {}

  /**
   * Kills any remaining process and waits until all are gone. It is called once. The result says
   * how the first process ended and what the tree used; the caller adds standard error.
   */
  Execution reap();
}
