package gavel.judge.kind;

import gavel.base.JudgeException;

/**
 * A test that the reference fails. {@code reason} is not escaped, and may reveal the test's
 * content.
 */
public record ReferenceFault(String test, boolean hidden, String reason) {
  public String describe(boolean reveal) {
    return hidden && !reveal
        ? "fails the hidden test " + test + "; 'gavel verify --reveal' shows why"
        : "fails the test " + test + ": " + reason;
  }

  /** The reason may quote the reference, so it is a detail, which students do not see. */
  public JudgeException asFaultOf(String reference) {
    return hidden
        ? new JudgeException(reference + " " + describe(false))
        : JudgeException.withDetails(reference + " fails the test " + test, reason);
  }
}
