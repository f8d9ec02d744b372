package gavel.source.handin;

import java.util.Locale;

/** Whether a student's work on one problem could be graded. */
public enum HandinStatus {
  GRADED,
  MISSING,
  /** Several files could be meant. */
  AMBIGUOUS,
  /** The work is too large, unreadable, or in a language or form that gavel does not accept. */
  REFUSED;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
