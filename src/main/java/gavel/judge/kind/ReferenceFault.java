package gavel.judge.kind;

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
}
