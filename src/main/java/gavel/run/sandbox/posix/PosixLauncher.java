package gavel.run.sandbox.posix;

import static java.util.Objects.requireNonNull;

import gavel.base.Os;
import gavel.base.store.Scratch;
import gavel.run.sandbox.Capacity;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.JnaLoader;
import gavel.run.sandbox.NotExecutableException;
import gavel.run.sandbox.ProcessTree;
import gavel.run.sandbox.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Starts a process as a child of the JVM, in a group of its own, through a shell that sets its
 * limits.
 */
public final class PosixLauncher implements AccountLauncher {
  /**
   * The script that starts a program. If it fails before the exec, it says so on the gate. It
   * closes the gate itself, because bash 3.2 would keep a copy open across {@code exec}. A failed
   * exec is therefore reported on standard error: dash runs the trap, and bash, which drops traps
   * at an exec, runs the last command.
   */
  private static final String GATED =
      "trap 'echo no >&3' EXIT; cd \"$0\" && %1$s && read -r go <&3 && unset PWD OLDPWD || exit;"
          + " [ -z \"$BASH_VERSION\" ] || shopt -s execfail;"
          + " trap 'echo %2$s >&2' EXIT; exec 3>&-; command exec \"$@\"; echo %2$s >&2";

  private static final SecureRandom MARKS = new SecureRandom();

  /** Makes the seccomp filter of one command. */
  public interface Filter {
    Spawn.Preparation of(Command command, int group);
  }

  private final String shell;
  private final ProcessTable table;
  private final Optional<Filter> filter;
  private final Capacity capacity;

  private PosixLauncher(String shell, Optional<Filter> filter) {
    this.shell = shell;
    this.filter = filter;
    table = Os.CURRENT == Os.MACOS ? new MacTable() : new ProcTable();
    capacity = Ulimits.capacity(false);
  }

  public static PosixLauncher open(Scratch scratch, Optional<Filter> filter)
      throws UnavailableException {
    return open(Spawn.SHELL, scratch, filter);
  }

  /** Lets a test use another system's shell. */
  static PosixLauncher open(String shell, Scratch scratch, Optional<Filter> filter)
      throws UnavailableException {
    if (!Set.of(Os.LINUX, Os.MACOS).contains(Os.CURRENT)
        || !System.getProperty("os.arch").contains("64")) {
      throw new UnavailableException("it needs Linux or macOS, with 64 bits");
    }
    AtomicReference<PosixLauncher> made = new AtomicReference<>();
    JnaLoader.load(scratch, () -> made.set(new PosixLauncher(shell, filter)));
    return requireNonNull(made.get());
  }

  @Override
  public Capacity capacity() {
    return capacity;
  }

  @Override
  public ProcessTree launch(Command command, Optional<Path> input, Optional<Account> account)
      throws IOException {
    ProcessGroup group = new ProcessGroup();
    Optional<ChildPipes> made = Optional.empty();
    try {
      ChildPipes pipes = new ChildPipes(input, account);
      made = Optional.of(pipes);
      // A program cannot guess the mark, and so cannot pretend that it never started.
      String mark = "not-executed-" + Long.toHexString(MARKS.nextLong());
      int pid =
          pipes.startShell(
              shell,
              GATED.formatted(Ulimits.script(command.quota()), mark),
              command,
              group,
              account,
              filter.map(kind -> kind.of(command, group.id())).orElse(Spawn.Preparation.NONE));
      if (!passes(pipes.gate())) {
        group.kill();
        throw new NotExecutableException(pipes.complaint());
      }
      return new PosixTree(
          pid,
          group,
          () -> table.members(group, account),
          pipes,
          command.quota(),
          filter.isPresent(),
          mark);
    } catch (IOException | RuntimeException e) {
      group.reap();
      made.ifPresent(ChildPipes::closeAll);
      throw e;
    }
  }

  private static boolean passes(OpenFile gate) {
    try (gate) {
      gate.asOutput().write('\n');
      return gate.asInput().read() < 0;
    } catch (IOException goneAlready) {
      return false;
    }
  }
}
