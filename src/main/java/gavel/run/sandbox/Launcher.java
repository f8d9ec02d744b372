package gavel.run.sandbox;

import gavel.base.ByteSize;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** A platform's way to start a process so that it can be watched and ended with all it starts. */
@FunctionalInterface
public interface Launcher {
  /** Standard input is the file, or else a pipe. */
  ProcessTree launch(Command command, Optional<Path> input) throws IOException;

  /** Once a tree that it launched is gone. */
  default void tidyAfter(ProcessTree tree) {}

  default Capacity capacity() {
    return new Capacity(
        false,
        new ByteSize(Long.MAX_VALUE),
        true,
        false,
        Set.of(LimitKind.MEMORY, LimitKind.TASKS));
  }

  /** See {@link Sandbox#hide}. Limits alone hide nothing. */
  default void hide(Path secret) {}
}
