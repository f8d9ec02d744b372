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
   * Students see only the first line, so whatever may quote a problem's code goes in the details.
   */
  public static JudgeException withDetails(String summary, String details) {
    return new JudgeException(summary + ":\n" + details);
  }

  /** Never null, unlike {@link #getMessage}. */
  public String reason() {
    return String.valueOf(getMessage());
  }
}
