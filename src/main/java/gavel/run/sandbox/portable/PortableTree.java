package gavel.run.sandbox.portable;

import gavel.base.ByteSize;
import gavel.base.Parallel;
import gavel.run.sandbox.Activity;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.ProcessTree;
import gavel.run.sandbox.Sandbox;
import gavel.run.sandbox.SupervisedSandbox;
import gavel.run.sandbox.Usage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.exec.StreamPumper;
import org.apache.commons.exec.launcher.CommandLauncherFactory;
import org.apache.commons.io.IOUtils;

/** A process tree for systems where gavel can make no native calls. Only CPU time is sampled. */
public final class PortableTree implements ProcessTree {
  private static final Duration RECENTLY = Duration.ofMillis(500);

  private final Process process;
  private final Map<ProcessHandle, Duration> cpuTimes = new ConcurrentHashMap<>();
  private final long startedAt = System.nanoTime();
  private volatile boolean killed;
  private Duration lastCpuTime = Duration.ZERO;
  private long lastProgress = System.nanoTime();

  private PortableTree(Process process) {
    this.process = process;
  }

  /** A sandbox that enforces limits with only the JDK's process API. */
  public static Sandbox sandbox() {
    return new SupervisedSandbox(Sandbox.NONE, PortableTree::start);
  }

  private static ProcessTree start(Command command, Optional<Path> input) throws IOException {
    boolean hasShell = File.separatorChar == '/';
    List<String> arguments = new ArrayList<>();
    if (hasShell) {
      String limits =
          "ulimit -s "
              + command.quota().stack().toKilobytes()
              + " 2>/dev/null || ulimit -s $(ulimit -H -s); ulimit -c 0; ";
      String redirection = input.isPresent() ? " <\"$0\"" : "";
      arguments.addAll(
          List.of(
              "/bin/sh",
              "-c",
              limits + "exec \"$@\"" + redirection,
              input.map(Path::toString).orElse("sh")));
    }
    arguments.addAll(command.arguments());
    Process process =
        CommandLauncherFactory.createVMLauncher()
            .exec(new VerbatimCommandLine(arguments), command.environment(), command.folder());
    if (!hasShell && input.isPresent()) {
      InputStream file = Files.newInputStream(input.get());
      CompletableFuture<Void> unused = process.onExit().thenRun(() -> IOUtils.closeQuietly(file));
      Parallel.daemon(new StreamPumper(file, process.getOutputStream(), true)).start();
    }
    return new PortableTree(process);
  }

  @Override
  public Streams streams() {
    return new Streams(
        process.getOutputStream(), process.getInputStream(), process.getErrorStream());
  }

  @Override
  public boolean awaitExit(Duration timeout) {
    try {
      return process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw new IllegalStateException("nothing interrupts a supervising thread", e);
    }
  }

  @Override
  public Sample sample() {
    List<ProcessHandle> members = members().toList();
    members.forEach(
        member ->
            cpuTimes.merge(
                member, cpuTime(member), (old, now) -> Collections.max(List.of(old, now))));
    Duration total = cpuTimes.values().stream().reduce(Duration.ZERO, Duration::plus);
    if (!total.equals(lastCpuTime)) {
      lastCpuTime = total;
      lastProgress = System.nanoTime();
    }
    return new Sample(total, new ByteSize(0), members.size(), new ByteSize(0));
  }

  @Override
  public Activity activity() {
    return System.nanoTime() - lastProgress < RECENTLY.toNanos()
        ? Activity.RUNNABLE
        : Activity.IDLE;
  }

  @Override
  public Duration ownCpuTime() {
    return cpuTime(process.toHandle());
  }

  @Override
  public Optional<ByteSize> ownPeakMemory() {
    return Optional.empty();
  }

  @Override
  public void kill() {
    killed = true;
    // A child whose parent has ended is no longer listed as a descendant.
    Stream.concat(members(), cpuTimes.keySet().stream())
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public Execution reap() {
    boolean wasKilled = killed;
    Duration wallTime = Duration.ofNanos(System.nanoTime() - startedAt);
    kill();
    int code = process.onExit().join().exitValue();
    return new Execution(
        wasKilled ? new Exit.Killed("SIGKILL") : new Exit.Code(code),
        new Usage(Optional.empty(), wallTime, Optional.empty()),
        "",
        false);
  }

  private Stream<ProcessHandle> members() {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants());
  }

  private static Duration cpuTime(ProcessHandle member) {
    return member.info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
