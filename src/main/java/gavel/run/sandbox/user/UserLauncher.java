package gavel.run.sandbox.user;

import gavel.run.sandbox.Capacity;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Launcher;
import gavel.run.sandbox.ProcessTree;
import gavel.run.sandbox.posix.Account;
import gavel.run.sandbox.posix.AccountLauncher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Gives every process tree a new account. */
final class UserLauncher implements Launcher {
  private final AccountLauncher platform;
  private final ScratchRights rights;
  private final Map<ProcessTree, SharedFolderCleaner> running = new ConcurrentHashMap<>();

  UserLauncher(AccountLauncher platform, ScratchRights rights) {
    this.platform = platform;
    this.rights = rights;
  }

  @Override
  public ProcessTree launch(Command command, Optional<Path> input) throws IOException {
    Account account = rights.accountFor(command);
    SharedFolderCleaner leftovers = new SharedFolderCleaner(account);
    ProcessTree tree = platform.launch(command, input, Optional.of(account));
    running.put(tree, leftovers);
    return tree;
  }

  @Override
  public void tidyAfter(ProcessTree tree) {
    Optional.ofNullable(running.remove(tree)).ifPresent(SharedFolderCleaner::remove);
  }

  /** A run could reach into a server of the same user, through /proc. */
  @Override
  public Capacity capacity() {
    return platform.capacity().withoutServers();
  }
}
