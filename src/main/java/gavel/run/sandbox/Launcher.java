package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * A platform's way to start a process so that it can be watched, and ended with its descendants.
 */
@FunctionalInterface
public interface Launcher {
  /** Standard input is the file, or else a pipe. */
  ProcessTree launch(Command command, Optional<Path> input) throws IOException;

  /** Cleans up after a tree that it launched has ended. */
  default void tidyAfter(ProcessTree tree) {}

  default Capacity capacity() {
    return new Capacity(
        false,
        new ByteSize(Long.MAX_VALUE),
        true,
        false,
        Set.of(LimitKind.MEMORY, LimitKind.TASKS));
  }

  /** See {@link Sandbox#hide}. A launcher that only enforces limits hides nothing. */
  default void hide(Path secret) {}
}
