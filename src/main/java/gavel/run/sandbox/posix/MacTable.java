package gavel.run.sandbox.posix;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import gavel.run.sandbox.ProcessQuota;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The processes of macOS. Numbers and layouts are those of xnu's proc_info.h and mach_time.h. */
final class MacTable implements ProcessTable {
  private static final int PROC_PIDTASKINFO = 4;
  private static final int TASKINFO_BYTES = 96;

  // Offsets in struct proc_taskinfo.
  private static final int RESIDENT_SIZE = 8;
  private static final int TOTAL_USER = 16;
  private static final int TOTAL_SYSTEM = 24;
  private static final int THREADNUM = 84;
  private static final int NUMRUNNING = 88;

  private final int[] nanosPerTick = new int[2];

  MacTable() {
    Native.register(MacTable.class, NativeLibrary.getProcess());
    mach_timebase_info(nanosPerTick);
  }

  private static native int proc_listpgrppids(int group, int[] pids, int bytes);

  private static native int proc_pidinfo(
      int pid, int flavour, long argument, byte[] info, int bytes);

  private static native int mach_timebase_info(int[] numeratorAndDenominator);

  @Override
  public List<Row> members(ProcessGroup group, Optional<Account> account) {
    int[] pids = new int[2 * ProcessQuota.TASKS];
    int count = proc_listpgrppids(group.id(), pids, Integer.BYTES * pids.length);
    List<Row> rows = new ArrayList<>();
    byte[] info = new byte[TASKINFO_BYTES];
    for (int i = 0; i < count; i++) {
      if (pids[i] != group.id()
          && proc_pidinfo(pids[i], PROC_PIDTASKINFO, 0, info, info.length) == info.length) {
        ByteBuffer task = ByteBuffer.wrap(info).order(ByteOrder.nativeOrder());
        long ticks = task.getLong(TOTAL_USER) + task.getLong(TOTAL_SYSTEM);
        rows.add(
            new Row(
                pids[i],
                Duration.ofNanos(ticks * nanosPerTick[0] / nanosPerTick[1]),
                task.getLong(RESIDENT_SIZE),
                0,
                0,
                task.getInt(THREADNUM),
                task.getInt(NUMRUNNING) > 0));
      }
    }
    return rows;
  }
}
