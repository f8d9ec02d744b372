package gavel.author;

import java.util.Locale;

/** One finding about a problem. Its text is not escaped. */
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

  static Check ok(String subject, String detail) {
    return new Check(Conclusion.OK, subject, detail);
  }

  static Check skipped(String subject, String detail) {
    return new Check(Conclusion.SKIPPED, subject, detail);
  }

  static Check warning(String subject, String detail) {
    return new Check(Conclusion.WARNING, subject, detail);
  }

  static Check failed(String subject, String detail) {
    return new Check(Conclusion.FAILED, subject, detail);
  }

  static Check error(String subject, String detail) {
    return new Check(Conclusion.ERROR, subject, detail);
  }
}
