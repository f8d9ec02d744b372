package gavel.run.sandbox.posix;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists processes from /proc, using only the files that gVisor has too. */
final class ProcTable implements ProcessTable {
  /** gVisor counts 2 MB wherever one page is touched, which for a JVM comes to over 100 MB. */
  private static final long OVERSTATED_BY_THREAD = 8 << 20;

  @Override
  public List<Row> members(ProcessGroup group, Optional<Account> account) {
    List<Row> rows = new ArrayList<>();
    for (int pid : Proc.pids()) {
      if (group.contains(pid)
          || account.filter(user -> user.runs(Proc.read("/proc/" + pid + "/status"))).isPresent()) {
        Proc.stat(pid)
            .filter(stat -> stat.state() != 'Z' || stat.threads() > 1)
            .ifPresent(
                stat -> {
                  String status = Proc.read(Proc.livingTask(pid, stat) + "/status");
                  rows.add(
                      new Row(
                          pid,
                          stat.cpuTime(),
                          Proc.bytes(status, "VmRSS"),
                          Proc.bytes(status, "VmStk"),
                          status.contains("VmHWM") ? 0 : OVERSTATED_BY_THREAD * stat.threads(),
                          stat.threads(),
                          Proc.threadStates(pid).anyMatch(state -> state == 'R')));
                });
      }
    }
    return rows;
  }
}
