package gavel.run.sandbox.posix;

import gavel.base.ByteSize;
import gavel.base.Os;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A process group that cannot outlive gavel. Its leader is a shell that waits on a pipe of ours and
 * kills the group when that closes, as it does even if gavel is killed. The leader also keeps the
 * group's id from being given out again until {@link #reap}.
 */
public final class ProcessGroup {
  private static final int WAIT_FOR_ALL_KINDS = Os.CURRENT == Os.LINUX ? 0x40000000 : 0;

  /** A reaped process: its wait status and its struct rusage. */
  public record Reaped(int pid, int status, Duration cpuTime, ByteSize peakMemory) {}

  private final int id;
  private final OpenFile lifeline;
  private boolean reaped;

  public ProcessGroup() throws IOException {
    OpenFile.Ends pipe = OpenFile.pipe();
    lifeline = pipe.writing();
    try (OpenFile reading = pipe.reading()) {
      id =
          Spawn.shell(
              List.of(Spawn.SHELL, "-c", "read -r x; kill -9 0"),
              Map.of(),
              List.of(reading),
              0,
              Spawn.Preparation.NONE);
    } catch (IOException e) {
      lifeline.close();
      throw e;
    }
  }

  public int id() {
    return id;
  }

  /** Whether this process or thread is in the group, and is not our leader. */
  public boolean contains(int task) {
    return task > 0 && task != id && Libc.getpgid(task) == id;
  }

  public List<Integer> members() {
    return Proc.pids().stream().filter(this::contains).toList();
  }

  public synchronized void kill() {
    if (!reaped) {
      Libc.kill(-id, Libc.SIGKILL);
    }
  }

  /**
   * Kills all members and collects those that nobody else did. Orphans come to gavel, the
   * subreaper.
   */
  public synchronized List<Reaped> reap() {
    kill();
    reaped = true;
    lifeline.close();
    List<Reaped> all = new ArrayList<>();
    for (Optional<Reaped> next = await(-id); next.isPresent(); next = await(-id)) {
      next.filter(member -> member.pid() != id).ifPresent(all::add);
    }
    return all;
  }

  /** Waits for one child, as wait4 selects it. */
  public static Optional<Reaped> await(int selector) {
    int[] status = {0};
    long[] usage = new long[18];
    int pid =
        (int) Libc.uninterrupted(() -> Libc.wait4(selector, status, WAIT_FOR_ALL_KINDS, usage));
    // On macOS the microseconds have 32 bits, and the peak is in bytes.
    Duration cpuTime =
        Duration.ofSeconds(usage[0] + usage[2], 1000L * ((int) usage[1] + (int) usage[3]));
    ByteSize peak = Os.CURRENT == Os.MACOS ? new ByteSize(usage[4]) : ByteSize.kilobytes(usage[4]);
    return pid < 0 ? Optional.empty() : Optional.of(new Reaped(pid, status[0], cpuTime, peak));
  }
}
