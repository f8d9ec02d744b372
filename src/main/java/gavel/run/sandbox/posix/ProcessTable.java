package gavel.run.sandbox.posix;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Lists a system's running processes. */
interface ProcessTable {
  /**
   * One process.
   *
   * @param stack the part of {@code resident} that the main stack takes, or 0 if that is unknown
   * @param overstated how much of {@code resident} may not be in use at all
   */
  record Row(
      int pid,
      Duration cpuTime,
      long resident,
      long stack,
      long overstated,
      int threads,
      boolean isRunnable) {}

  /** The group's processes and the account's, without the group's leader. */
  List<Row> members(ProcessGroup group, Optional<Account> account);
}
