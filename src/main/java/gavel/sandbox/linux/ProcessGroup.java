package gavel.sandbox.linux;

import gavel.core.ByteSize;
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
final class ProcessGroup {
  private static final int WAIT_FOR_ALL_KINDS = 0x40000000;

  /** A reaped process: its wait status and its struct rusage. */
  record Reaped(int pid, int status, Duration cpuTime, ByteSize peakMemory) {}

  private final int id;
  private final OpenFile lifeline;
  private boolean reaped;

  ProcessGroup() throws IOException {
    OpenFile.Ends pipe = OpenFile.pipe();
    lifeline = pipe.writing();
    try (OpenFile reading = pipe.reading()) {
      id =
          Spawn.shell(
              List.of("sh", "-c", "read -r x; kill -9 0"), Map.of(), List.of(reading), 0, () -> {});
    } catch (IOException e) {
      lifeline.close();
      throw e;
    }
  }

  int id() {
    return id;
  }

  /** Whether this process or thread is in the group, and is not our leader. */
  boolean contains(int task) {
    return task > 0 && task != id && Libc.getpgid(task) == id;
  }

  List<Integer> members() {
    List<Integer> members = new ArrayList<>();
    for (String name : Proc.list("/proc")) {
      if (Character.isDigit(name.charAt(0)) && contains(Integer.parseInt(name))) {
        members.add(Integer.valueOf(name));
      }
    }
    return members;
  }

  synchronized void kill() {
    if (!reaped) {
      Libc.kill(-id, Libc.SIGKILL);
    }
  }

  /**
   * Kills all members and collects those that nobody else did. Orphans come to gavel, the
   * subreaper.
   */
  synchronized List<Reaped> reap() {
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
  static Optional<Reaped> await(int selector) {
    int[] status = {0};
    long[] usage = new long[18];
    int pid =
        (int) Libc.uninterrupted(() -> Libc.wait4(selector, status, WAIT_FOR_ALL_KINDS, usage));
    Duration cpuTime = Duration.ofSeconds(usage[0] + usage[2], (usage[1] + usage[3]) * 1000);
    return pid < 0
        ? Optional.empty()
        : Optional.of(new Reaped(pid, status[0], cpuTime, ByteSize.kilobytes(usage[4])));
  }
}
