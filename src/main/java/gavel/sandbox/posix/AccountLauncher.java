package gavel.sandbox.posix;

import gavel.sandbox.Command;
import gavel.sandbox.Launcher;
import gavel.sandbox.ProcessTree;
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
