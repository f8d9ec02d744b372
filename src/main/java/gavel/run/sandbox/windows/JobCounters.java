package gavel.run.sandbox.windows;

import java.time.Duration;
import java.util.List;

/** What Windows tells of a job and of its first process. */
interface JobCounters {
  Duration cpuTimeOfJob();

  Duration cpuTimeOfProcess();

  /** The working sets of the job's processes now. */
  List<Long> workingSets();

  long peakWorkingSetOfProcess();

  boolean wasRefusedMemory();
}
