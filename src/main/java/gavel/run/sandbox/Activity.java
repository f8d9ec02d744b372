package gavel.run.sandbox;

/** What a process tree is doing at one moment. */
public enum Activity {
  /** Some thread is running, or waiting for a core. */
  RUNNABLE,
  /** Its one process waits inside the kernel, most likely for a disk. */
  IN_THE_KERNEL,
  /** It is asleep, or waiting for its input or its own threads. */
  IDLE
}
