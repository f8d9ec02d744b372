package gavel.run.sandbox.linux;

import gavel.run.sandbox.posix.Proc;
import gavel.run.sandbox.posix.ProcessGroup;
import java.util.List;

/**
 * Finds a group's processes for each sample. Listing /proc costs more than the rest of a sample,
 * and is mostly skipped while the kernel has given out no new process id.
 */
final class GroupMembers {
  /** Some kernels lack this file, and then every sample lists /proc. */
  private static final String NEWEST_ID = "/proc/sys/kernel/ns_last_pid";

  private final ProcessGroup group;
  private List<Integer> known = List.of();
  private String newestId = "";
  private int samplesWithoutNewId;

  GroupMembers(ProcessGroup group) {
    this.group = group;
  }

  List<Integer> now() {
    String id = Proc.read(NEWEST_ID);
    samplesWithoutNewId = id.isEmpty() || !id.equals(newestId) ? 0 : samplesWithoutNewId + 1;
    newestId = id;
    // A new process has its id a moment before /proc shows it, so look again after 1, 2, 4 and more
    // samples.
    known =
        Integer.bitCount(samplesWithoutNewId) <= 1
            ? group.members()
            : known.stream().filter(group::contains).toList();
    return known;
  }
}
