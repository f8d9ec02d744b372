package gavel.author;

import java.util.Locale;

/** One finding about a problem. Its text is raw. */
public record Check(Conclusion status, String subject, String detail) {
  public enum Conclusion {
    OK,
    SKIPPED,
    WARNING,
    /** The problem is unsound. */
    FAILED,
    /** The machine, or one of the problem's own programs, failed. */
    ERROR;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
