package gavel.run.sandbox;

/** What a process tree is doing at one moment. */
public enum Activity {
  /** Some thread runs, or would if the machine let it. */
  RUNNABLE,
  /** Its one process waits inside the kernel, most likely for a disk. */
  IN_THE_KERNEL,
  /** It sleeps, or waits for itself or for its input. */
  IDLE
}
