package gavel.base;

/** gavel, the machine, or one of the problem's own programs failed: exit code 3, and no score. */
public final class JudgeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public JudgeException(String message) {
    super(message);
  }

  /** Reads "{@code failedAction}: cause". */
  public JudgeException(String failedAction, Throwable cause) {
    super(failedAction + ": " + Causes.of(cause), cause);
  }

  /**
   * Students see only the summary. Whatever a problem's own program printed or threw may quote its
   * code or a hidden test, so it goes in the details, which may be empty.
   */
  public static JudgeException withDetails(String summary, String details) {
    return new JudgeException(details.isEmpty() ? summary : summary + ":\n" + details);
  }

  /** A judge error's reason without its details. */
  public static String summaryOf(String reason) {
    return reason.replaceFirst("(?s):?\\R.*", "");
  }

  /** Never null, unlike {@link #getMessage}. */
  public String reason() {
    return String.valueOf(getMessage());
  }
}
