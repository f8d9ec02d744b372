package gavel.run.sandbox.windows;

import com.sun.jna.WString;
import gavel.base.ByteSize;
import gavel.base.Causes;
import gavel.run.sandbox.Capacity;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Launcher;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.ProcessTree;
import gavel.run.sandbox.Sandbox;
import gavel.run.sandbox.SupervisedSandbox;
import gavel.run.sandbox.UnavailableException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** Starts a process suspended, and lets it run once it is in its job. */
public final class WindowsLauncher implements Launcher {
  /**
   * CREATE_SUSPENDED, CREATE_UNICODE_ENVIRONMENT and DETACHED_PROCESS, which keeps it from gavel's
   * console.
   */
  private static final int CREATION = 0x4 | 0x400 | 0x8;

  private static final int STARTF_USESTDHANDLES = 0x100;
  private static final int HANDLE_FLAG_INHERIT = 1;

  private final boolean reportsCpuTime;

  private record Suspended(Handle process, Handle thread) {}

  private WindowsLauncher(boolean reportsCpuTime) {
    this.reportsCpuTime = reportsCpuTime;
  }

  /** A sandbox that enforces limits, but contains nothing. */
  public static Sandbox sandbox() throws UnavailableException {
    if (!System.getProperty("os.arch").contains("64")) {
      throw new UnavailableException("it needs a JDK with 64 bits");
    }
    Path home = Path.of(System.getProperty("java.home"));
    Command neverRun = Command.trial(List.of(home.resolve("bin/java.exe").toString()), home);
    try (Job job = new Job(neverRun.quota())) {
      Suspended trial = create(neverRun, List.of(), job);
      trial.thread().close();
      try (Handle process = trial.process()) {
        return new SupervisedSandbox(
            Sandbox.NONE,
            new WindowsLauncher(JobMeter.reportsCpuTime(new WindowsJobCounters(job, process))));
      }
    } catch (IOException | LinkageError e) {
      throw new UnavailableException(Causes.of(e));
    }
  }

  /** A job counts processes, but no threads. */
  @Override
  public Capacity capacity() {
    return new Capacity(
        reportsCpuTime,
        new ByteSize(Long.MAX_VALUE),
        true,
        false,
        reportsCpuTime ? Set.of(LimitKind.TASKS) : Set.of(LimitKind.CPU_TIME, LimitKind.TASKS));
  }

  @Override
  public ProcessTree launch(Command command, Optional<Path> input) throws IOException {
    List<Closeable> kept = new ArrayList<>();
    List<Handle> handedOver = new ArrayList<>();
    try {
      OutputStream toInput = OutputStream.nullOutputStream();
      if (input.isPresent()) {
        handedOver.add(Handle.reading(input.get()));
      } else {
        Handle.Pipe pipe = Handle.pipe();
        handedOver.add(pipe.reading());
        toInput = pipe.writing().asOutput();
        kept.add(toInput);
      }
      ProcessTree.Streams streams =
          new ProcessTree.Streams(toInput, connect(kept, handedOver), connect(kept, handedOver));
      Job job = new Job(command.quota());
      kept.add(job);
      Suspended made = create(command, handedOver, job);
      try (Handle thread = made.thread()) {
        Kernel32.ResumeThread(thread.value());
      }
      kept.clear();
      return new WindowsTree(
          new WindowsJobCounters(job, made.process()), reportsCpuTime, command.quota(), streams);
    } finally {
      handedOver.forEach(Handle::close);
      kept.forEach(IOUtils::closeQuietly);
    }
  }

  private static InputStream connect(List<Closeable> kept, List<Handle> handedOver)
      throws IOException {
    Handle.Pipe pipe = Handle.pipe();
    handedOver.add(pipe.writing());
    kept.add(pipe.reading());
    return pipe.reading().asInput();
  }

  /**
   * Synchronised, because a new process inherits every inheritable handle, even those meant for
   * another.
   */
  private static synchronized Suspended create(Command command, List<Handle> streams, Job job)
      throws IOException {
    // STARTUPINFOW: its size, its dwFlags, and its three standard handles.
    long[] startUp = new long[13];
    startUp[0] = (long) Long.BYTES * startUp.length;
    startUp[7] = (long) STARTF_USESTDHANDLES << 32;
    for (int i = 0; i < streams.size(); i++) {
      startUp[10 + i] = streams.get(i).value();
      Kernel32.SetHandleInformation(startUp[10 + i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    String environment =
        command.environment().entrySet().stream()
            .map(entry -> entry.getKey() + "=" + entry.getValue() + "\0")
            .sorted(String.CASE_INSENSITIVE_ORDER)
            .collect(Collectors.joining());
    long[] made = new long[3];
    try {
      Kernel32.check(
          Kernel32.CreateProcessW(
              new WString(command.arguments().get(0)),
              (CommandLines.join(command.arguments()) + "\0").toCharArray(),
              0,
              0,
              true,
              CREATION,
              (environment + "\0").toCharArray(),
              new WString(command.folder().toString()),
              startUp,
              made),
          "CreateProcess");
    } finally {
      streams.forEach(Handle::close);
    }
    Suspended suspended = new Suspended(new Handle(made[0]), new Handle(made[1]));
    try {
      job.add(suspended.process());
      return suspended;
    } catch (IOException e) {
      Kernel32.TerminateProcess(made[0], 1);
      IOUtils.closeQuietly(suspended.process(), suspended.thread());
      throw e;
    }
  }
}
