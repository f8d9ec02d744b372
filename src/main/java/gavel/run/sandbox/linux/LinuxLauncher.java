package gavel.run.sandbox.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.run.sandbox.Capacity;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.NotExecutableException;
import gavel.run.sandbox.ProcessTree;
import gavel.run.sandbox.posix.Account;
import gavel.run.sandbox.posix.AccountLauncher;
import gavel.run.sandbox.posix.ChildPipes;
import gavel.run.sandbox.posix.Libc;
import gavel.run.sandbox.posix.OpenFile;
import gavel.run.sandbox.posix.Proc;
import gavel.run.sandbox.posix.ProcessGroup;
import gavel.run.sandbox.posix.Spawn;
import gavel.run.sandbox.posix.Ulimits;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;

/**
 * Starts a process on Linux, in a group of its own and under its restrictions.
 *
 * <p>A child of the JVM would start with the JVM's peak memory as its own. So a shell forks the
 * program and exits, and gavel adopts the orphan as its subreaper. Before it executes the program,
 * the fork waits on a socket, the gate, until its resource limits are set and the spawning thread
 * is gone.
 */
final class LinuxLauncher implements AccountLauncher {
  /**
   * The script that forks the program. It exits with 99, which the filter allows without asking the
   * broker.
   */
  private static final String GATED_FORK =
      "cd \"$0\" || exit 99; exec 9<&0;"
          + " { read -r go <&3 && unset PWD OLDPWD && { exec \"$@\"; } 3>&-; } <&9 9<&- &"
          + " echo $! >&3; exit 99";

  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int RLIMIT_FSIZE = 1;
  private static final int RLIMIT_CORE = 4;
  private static final long RLIM_INFINITY = -1;

  /**
   * A new executable is busy (ETXTBSY) while another launch briefly holds a copy of its descriptor.
   */
  private static final int ATTEMPTS = 4;

  private final Architecture architecture = Architecture.current().orElseThrow();
  private final ReadablePaths readable = new ReadablePaths();
  private final SyscallPolicy policy;
  private final Optional<Landlock> landlock;
  private final Capacity capacity = Ulimits.capacity(true);

  /** An ABI of 0 means no Landlock. */
  LinuxLauncher(int landlockAbi, SyscallPolicy policy) {
    this.policy = policy;
    landlock = landlockAbi > 0 ? Optional.of(new Landlock(landlockAbi)) : Optional.empty();
  }

  @Override
  public Capacity capacity() {
    return capacity;
  }

  @Override
  public void hide(Path secret) {
    readable.hide(secret);
  }

  @Override
  public ProcessTree launch(Command command, Optional<Path> input, Optional<Account> account)
      throws IOException {
    Libc.check(LinuxCalls.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "PR_SET_CHILD_SUBREAPER");
    for (int attempt = 1; ; attempt++) {
      try {
        return new Attempt(command, account).launch(input);
      } catch (IOException e) {
        if (attempt == ATTEMPTS) {
          throw e;
        }
        LockSupport.parkNanos(Duration.ofMillis(10L * attempt).toNanos());
      }
    }
  }

  private final class Attempt {
    private final Command command;
    private final Optional<Account> account;
    private final ProcessGroup group = new ProcessGroup();
    private Optional<OpenFile> listener = Optional.empty();

    Attempt(Command command, Optional<Account> account) throws IOException {
      this.command = command;
      this.account = account;
    }

    ProcessTree launch(Optional<Path> input) throws IOException {
      Optional<ChildPipes> made = Optional.empty();
      try {
        ChildPipes pipes = new ChildPipes(input, account);
        made = Optional.of(pipes);
        spawn(pipes);
        OptionalInt pid = openGate(pipes.gate());
        if (pid.isEmpty()) {
          group.kill();
          throw new NotExecutableException(pipes.complaint());
        }
        return new LinuxTree(
            pid.getAsInt(),
            group,
            command.quota(),
            new SyscallBroker(
                listener, group, policy, command, landlock.isPresent() && !command.hasOwnTmp()),
            pipes.streams());
      } catch (IOException | RuntimeException e) {
        group.reap();
        made.ifPresent(ChildPipes::closeAll);
        listener.ifPresent(OpenFile::close);
        throw e;
      }
    }

    /** Returns once the shell has gone. */
    private void spawn(ChildPipes pipes) throws IOException {
      if (landlock.isEmpty()) {
        spawn(command, pipes, Optional.empty());
        return;
      }
      List<ReadablePaths.Grant> grants = readable.of(command);
      List<Path> writable = new ArrayList<>(List.of(command.folder()));
      if (!command.hasOwnTmp()) {
        spawn(command, pipes, Optional.of(landlock.get().ruleset(grants, writable)));
        return;
      }
      try (OwnTmp tmp = new OwnTmp(command.folder(), grants)) {
        writable.addAll(tmp.places());
        spawn(
            tmp.enter(command, pipes),
            pipes,
            Optional.of(landlock.get().ruleset(grants, writable)));
      }
    }

    private void spawn(Command started, ChildPipes pipes, Optional<OpenFile> ruleset)
        throws IOException {
      ThreadRestriction restriction =
          new ThreadRestriction(
              architecture,
              ruleset,
              policy.filter(command, group.id(), true),
              policy.filter(command, group.id(), false));
      // In a container, root may not be allowed to set another user's limits.
      String limits = account.isPresent() ? Ulimits.script(command.quota()) + " || exit 99; " : "";
      try {
        ProcessGroup.await(
            pipes.startShell(
                Spawn.SHELL, limits + GATED_FORK, started, group, account, restriction));
      } finally {
        ruleset.ifPresent(OpenFile::close);
        listener = restriction.listener();
      }
    }

    /** Returns the program's pid, or nothing if the shell could not execute it. */
    private OptionalInt openGate(OpenFile gate) throws IOException {
      try (gate) {
        byte[] line = new byte[16];
        int length = gate.asInput().read(line);
        if (length < 0) {
          return OptionalInt.empty();
        }
        int pid = Integer.parseInt(new String(line, 0, length, UTF_8).strip());
        if (account.isEmpty()) {
          setLimits(pid);
        }
        gate.asOutput().write('\n');
        // The gate closes at exec, or when the shell gives up.
        gate.asInput().readAllBytes();
        return Proc.stat(pid).filter(Proc.Stat::hasExecuted).isPresent()
            ? OptionalInt.of(pid)
            : OptionalInt.empty();
      }
    }

    private void setLimits(int pid) throws IOException {
      // The hard limit stays, as contest templates raise their own stack and stop if they cannot.
      long most = capacity.stack().bytes();
      limit(
          pid,
          Ulimits.STACK,
          Ulimits.stack(command.quota()),
          most == Long.MAX_VALUE ? RLIM_INFINITY : most,
          "limit the stack");
      limit(pid, RLIMIT_CORE, 0, "turn off core files");
      limit(pid, Ulimits.OPEN_FILES, Ulimits.openFiles(), "limit open files");
      // The limit is one byte higher, so that a program which ignores SIGXFSZ is still seen to
      // exceed it.
      limit(
          pid,
          RLIMIT_FSIZE,
          command.quota().scratch().bytes() + 1,
          "limit the size of files (see ulimit -Hf)");
    }

    private void limit(int pid, int resource, long value, String purpose) throws IOException {
      limit(pid, resource, value, value, purpose);
    }

    private void limit(int pid, int resource, long soft, long hard, String purpose)
        throws IOException {
      Libc.check(
          LinuxCalls.prlimit(pid, resource, new long[] {soft, hard}, new long[2]),
          "cannot " + purpose);
    }
  }
}
