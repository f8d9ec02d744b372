package gavel.run.sandbox.posix;

import gavel.run.sandbox.Command;
import gavel.run.sandbox.Launcher;
import gavel.run.sandbox.ProcessTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A launcher that can start a process as another user. */
public interface AccountLauncher extends Launcher {
  ProcessTree launch(Command command, Optional<Path> input, Optional<Account> account)
      throws IOException;

  @Override
  default ProcessTree launch(Command command, Optional<Path> input) throws IOException {
    return launch(command, input, Optional.empty());
  }
}
