package gavel.program;

import java.util.Locale;

/** How a run was carried out. */
public enum RunnerKind {
  /** In a process of its own. */
  FRESH,
  /** In a JVM that the program's other runs share. */
  RESIDENT;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
