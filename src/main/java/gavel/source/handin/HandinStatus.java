package gavel.source.handin;

import java.util.Locale;

/** Whether a student's work on one problem could be graded. */
public enum HandinStatus {
  GRADED,
  MISSING,
  /** Several files could be meant. */
  AMBIGUOUS,
  /** It is too large, unreadable, or otherwise not something that gavel takes. */
  REFUSED;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
