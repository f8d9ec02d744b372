package gavel.sandbox.user;

import gavel.sandbox.Capacity;
import gavel.sandbox.Command;
import gavel.sandbox.Launcher;
import gavel.sandbox.ProcessTree;
import gavel.sandbox.posix.Account;
import gavel.sandbox.posix.AccountLauncher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Gives every process tree a new account. */
final class UserLauncher implements Launcher {
  private final AccountLauncher platform;
  private final ScratchRights rights;
  private final Map<ProcessTree, Leftovers> running = new ConcurrentHashMap<>();

  UserLauncher(AccountLauncher platform, ScratchRights rights) {
    this.platform = platform;
    this.rights = rights;
  }

  @Override
  public ProcessTree launch(Command command, Optional<Path> input) throws IOException {
    Account account = rights.accountFor(command);
    Leftovers leftovers = new Leftovers(account);
    ProcessTree tree = platform.launch(command, input, Optional.of(account));
    running.put(tree, leftovers);
    return tree;
  }

  @Override
  public void tidyAfter(ProcessTree tree) {
    Optional.ofNullable(running.remove(tree)).ifPresent(Leftovers::remove);
  }

  /** A run could reach into a server of the same user, through /proc. */
  @Override
  public Capacity capacity() {
    return platform.capacity().withoutServers();
  }
}
