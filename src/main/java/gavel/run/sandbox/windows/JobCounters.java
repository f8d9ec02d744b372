package gavel.run.sandbox.windows;

import java.time.Duration;
import java.util.List;

/** The figures that Windows reports for a job and for its first process. */
interface JobCounters {
  Duration cpuTimeOfJob();

  Duration cpuTimeOfProcess();

  /** The working sets of the job's processes now. */
  List<Long> workingSets();

  long peakWorkingSetOfProcess();

  boolean wasRefusedMemory();
}
