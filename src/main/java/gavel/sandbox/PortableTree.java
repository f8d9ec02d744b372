package gavel.sandbox;

import gavel.core.ByteSize;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A tree on macOS, Windows and old kernels. It is sampled for CPU time; memory is not known. */
final class PortableTree implements ProcessTree {
  private static final Duration RECENTLY = Duration.ofMillis(500);

  private final Process process;
  private final Map<ProcessHandle, Duration> cpuTimes = new ConcurrentHashMap<>();
  private Duration lastCpuTime = Duration.ZERO;
  private long lastProgress = System.nanoTime();

  private PortableTree(Process process) {
    this.process = process;
  }

  static ProcessTree start(Command command, Optional<Path> input) throws IOException {
    boolean windows = File.separatorChar == '\\';
    List<String> arguments = new ArrayList<>();
    if (!windows) {
      String stack =
          "ulimit -s "
              + Budget.STACK.toKilobytes()
              + " 2>/dev/null || ulimit -s $(ulimit -H -s); ulimit -c 0; ";
      arguments.addAll(List.of("/bin/sh", "-c", stack + "exec \"$@\"", "sh"));
    }
    arguments.addAll(command.arguments());
    ProcessBuilder builder = new ProcessBuilder(arguments).directory(command.folder().toFile());
    builder.environment().clear();
    builder.environment().putAll(command.environment());
    input.ifPresent(file -> builder.redirectInput(file.toFile()));
    return new PortableTree(builder.start());
  }

  @Override
  public OutputStream input() {
    return process.getOutputStream();
  }

  @Override
  public InputStream output() {
    return process.getInputStream();
  }

  @Override
  public InputStream errors() {
    return process.getErrorStream();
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
  public boolean isRunnable() {
    return System.nanoTime() - lastProgress < RECENTLY.toNanos();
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
    // A child whose parent has ended is no longer listed as a descendant.
    Stream.concat(members(), cpuTimes.keySet().stream())
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
  }

  @Override
  public Remains reap() {
    kill();
    return new Remains(
        new Exit.Code(process.onExit().join().exitValue()),
        false,
        Optional.empty(),
        Optional.empty());
  }

  private Stream<ProcessHandle> members() {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants());
  }

  private static Duration cpuTime(ProcessHandle member) {
    return member.info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
