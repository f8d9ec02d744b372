package gavel.run;

import java.util.Locale;

/** How a run was carried out. */
public enum RunnerKind {
  /** In a process of its own. */
  FRESH,
  /** In a JVM that the program's other runs share. */
  RESIDENT,
  /** In a process of its own, forked from an interpreter that had started already. */
  FORKED,
  /** In a JVM that the tests of one JUnit class share. */
  JUNIT,
  /** In an interpreter that the tests of one file share. */
  PYTEST,
  UNITTEST;

  public boolean isAFramework() {
    return this == JUNIT || this == PYTEST || this == UNITTEST;
  }

  /** As a framework spells its name. */
  public String title() {
    return this == JUNIT ? "JUnit" : label();
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether its figures leave out the program's start-up. */
  public boolean isShortcut() {
    return this == RESIDENT || this == FORKED;
  }
}
