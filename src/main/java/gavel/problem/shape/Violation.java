package gavel.problem.shape;

/** A broken rule of a shape, with a message for the problem's author. */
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
