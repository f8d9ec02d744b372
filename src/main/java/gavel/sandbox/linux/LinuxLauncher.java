package gavel.sandbox.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.core.ByteSize;
import gavel.sandbox.Capacity;
import gavel.sandbox.Command;
import gavel.sandbox.Launcher;
import gavel.sandbox.NotExecutableException;
import gavel.sandbox.ProcessTree;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
 * program and exits, which hands it to gavel as subreaper with a clean record. The fork waits at a
 * gate until its resource limits are set and the spawning thread is gone.
 */
final class LinuxLauncher implements Launcher {
  /** The filter lets that exit code pass without asking. */
  private static final String GATED_FORK =
      "cd \"$0\" || exit 99; exec 4<&0;"
          + " { read -r go <&3 && unset PWD OLDPWD && { exec \"$@\"; } 3>&-; } <&4 4<&- &"
          + " echo $! >&3; exit 99";

  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int RLIMIT_FSIZE = 1;
  private static final int RLIMIT_DATA = 2;
  private static final int RLIMIT_STACK = 3;
  private static final int RLIMIT_CORE = 4;
  private static final int RLIMIT_NOFILE = 7;
  private static final int RLIMIT_AS = 9;
  private static final long RLIM_INFINITY = -1;
  private static final int SOFT = 0;
  private static final int HARD = 1;
  private static final int OPEN_FILES = 256;

  /** A file just written stays busy while another launch briefly holds a copy of its descriptor. */
  private static final int ATTEMPTS = 4;

  private final Architecture architecture = Architecture.current().orElseThrow();
  private final ReadablePaths readable = new ReadablePaths();
  private final SyscallPolicy policy;
  private final Landlock landlock;
  private final Capacity capacity = measureCapacity();

  /** An ABI of 0 means limits only. */
  LinuxLauncher(int landlockAbi) {
    policy = new SyscallPolicy(architecture, landlockAbi);
    landlock = new Landlock(landlockAbi);
  }

  @Override
  public Capacity capacity() {
    return capacity;
  }

  private static Capacity measureCapacity() {
    boolean strict = Proc.read("/proc/sys/vm/overcommit_memory").startsWith("2");
    return new Capacity(
        true,
        new ByteSize(ownLimit(RLIMIT_STACK, HARD)),
        strict || Math.min(ownLimit(RLIMIT_AS, SOFT), ownLimit(RLIMIT_DATA, SOFT)) < Long.MAX_VALUE,
        true);
  }

  /** What ulimit has left gavel, and so its children. */
  private static long ownLimit(int resource, int softOrHard) {
    long[] limits = new long[2];
    Libc.getrlimit(resource, limits);
    return limits[softOrHard] < 0 ? Long.MAX_VALUE : limits[softOrHard];
  }

  @Override
  public void hide(Path secret) {
    readable.hide(secret);
  }

  @Override
  public ProcessTree launch(Command command, Optional<Path> input) throws IOException {
    Libc.check(Libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "PR_SET_CHILD_SUBREAPER");
    for (int attempt = 1; ; attempt++) {
      try {
        return new Attempt(command).launch(input);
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
    private final ProcessGroup group = new ProcessGroup();
    private final List<OpenFile> kept = new ArrayList<>();
    private final List<OpenFile> handedOver = new ArrayList<>();

    Attempt(Command command) throws IOException {
      this.command = command;
    }

    ProcessTree launch(Optional<Path> input) throws IOException {
      try {
        OutputStream toInput = connectInput(input);
        InputStream output = connect(OpenFile.pipe()).asInput();
        InputStream errors = connect(OpenFile.pipe()).asInput();
        OpenFile gate = connect(OpenFile.socketPair());
        Optional<OpenFile> listener = spawn();
        OptionalInt pid = openGate(gate);
        if (pid.isEmpty()) {
          group.kill();
          throw new NotExecutableException(new String(errors.readNBytes(1000), UTF_8).strip());
        }
        return new LinuxTree(
            pid.getAsInt(),
            group,
            command.quota(),
            new Broker(listener, group, policy),
            toInput,
            output,
            errors);
      } catch (IOException | RuntimeException e) {
        group.reap();
        kept.forEach(OpenFile::close);
        handedOver.forEach(OpenFile::close);
        throw e;
      }
    }

    private OutputStream connectInput(Optional<Path> input) throws IOException {
      if (input.isPresent()) {
        handedOver.add(OpenFile.open(input.get(), 0));
        return OutputStream.nullOutputStream();
      }
      OpenFile.Ends pipe = OpenFile.pipe();
      handedOver.add(pipe.reading());
      kept.add(pipe.writing());
      return pipe.writing().asOutput();
    }

    private OpenFile connect(OpenFile.Ends ends) {
      handedOver.add(ends.writing());
      kept.add(ends.reading());
      return ends.reading();
    }

    /** Returns once the shell has gone, with the filter's listener. */
    private Optional<OpenFile> spawn() throws IOException {
      List<String> arguments =
          new ArrayList<>(List.of("sh", "-c", GATED_FORK, command.folder().toString()));
      arguments.addAll(command.arguments());
      Optional<OpenFile> ruleset =
          policy.contains()
              ? Optional.of(landlock.ruleset(readable.of(command), command.folder()))
              : Optional.empty();
      Restriction restriction =
          new Restriction(
              architecture,
              ruleset,
              policy.filter(command, group.id(), true),
              policy.filter(command, group.id(), false));
      Optional<OpenFile> listener;
      try (restriction) {
        ProcessGroup.await(
            Spawn.shell(arguments, command.environment(), handedOver, group.id(), restriction));
      } finally {
        ruleset.ifPresent(OpenFile::close);
        handedOver.forEach(OpenFile::close);
        listener = restriction.listener();
        listener.ifPresent(kept::add);
      }
      return listener;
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
        // The hard limit stays, as contest templates raise their own stack and stop if they cannot.
        long most = capacity.stack().bytes();
        limit(
            pid,
            RLIMIT_STACK,
            Math.min(command.quota().stack().bytes(), most),
            most == Long.MAX_VALUE ? RLIM_INFINITY : most,
            "limit the stack");
        limit(pid, RLIMIT_CORE, 0, "turn off core files");
        limit(
            pid,
            RLIMIT_NOFILE,
            Math.min(OPEN_FILES, ownLimit(RLIMIT_NOFILE, HARD)),
            "limit open files");
        // One byte more, so that a program which ignores SIGXFSZ is still found past the limit.
        limit(
            pid,
            RLIMIT_FSIZE,
            command.quota().scratch().bytes() + 1,
            "limit the size of files (see ulimit -Hf)");
        gate.asOutput().write('\n');
        // The gate closes at exec, or when the shell gives up.
        gate.asInput().readAllBytes();
        return Proc.stat(pid).filter(Proc.Stat::hasExecuted).isPresent()
            ? OptionalInt.of(pid)
            : OptionalInt.empty();
      }
    }

    private void limit(int pid, int resource, long value, String purpose) throws IOException {
      limit(pid, resource, value, value, purpose);
    }

    private void limit(int pid, int resource, long soft, long hard, String purpose)
        throws IOException {
      Libc.check(
          Libc.prlimit(pid, resource, new long[] {soft, hard}, new long[2]), "cannot " + purpose);
    }
  }
}
