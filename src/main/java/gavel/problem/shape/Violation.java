package gavel.problem.shape;

/** A broken rule, worded for the person who must mend it. */
final class Violation extends Exception {
  private static final long serialVersionUID = 1;

  Violation(String reason) {
    super(reason, null, false, false);
  }

  String reason() {
    return String.valueOf(getMessage());
  }

  static Violation on(long line, String reason) {
    return new Violation("line " + line + ": " + reason);
  }
}
