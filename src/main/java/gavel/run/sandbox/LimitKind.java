package gavel.run.sandbox;

import java.util.Locale;

/** What a process can run out of. */
public enum LimitKind {
  CPU_TIME,
  WALL_TIME,
  MEMORY,
  OUTPUT,
  SCRATCH,
  TASKS;

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
