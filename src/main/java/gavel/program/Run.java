package gavel.program;

import gavel.sandbox.Usage;
import gavel.store.Spool;

/**
 * A finished run. Closing it discards the output.
 *
 * @param errors the start and the end of its standard error
 */
public record Run(Ending ending, Usage usage, Spool output, String errors, RunnerKind runner)
    implements AutoCloseable {
  public boolean succeeded() {
    return ending instanceof Ending.Exited exited && exited.code() == 0;
  }

  @Override
  public void close() {
    output.discard();
  }
}
