package gavel.run.sandbox;

/**
 * A finished process.
 *
 * @param errors the start and the end of its standard error
 * @param childrenExited whether each process that a build waited for was seen to exit, and so was
 *     not killed
 */
public record Execution(Exit exit, Usage usage, String errors, boolean childrenExited) {
  public Execution with(Exit otherExit, String otherErrors) {
    return new Execution(otherExit, usage, otherErrors, childrenExited);
  }

  public boolean succeeded() {
    return exit.isCode(0);
  }
}
