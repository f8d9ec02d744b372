package gavel.sandbox;

/** What a process can run out of. */
public enum LimitKind {
  CPU_TIME,
  WALL_TIME,
  MEMORY,
  OUTPUT,
  SCRATCH,
  TASKS
}
