package gavel.server.marks;

/** A request that is turned down. The message tells its sender what to do, and is not escaped. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  /** {@code status} is HTTP's. */
  public Refusal(int status, String message) {
    super(message);
    this.status = status;
  }

  /** Also for what exists but is not the caller's, so that they cannot tell the two apart. */
  public static Refusal notFound(String what) {
    return new Refusal(404, "there is no such " + what);
  }

  public int status() {
    return status;
  }
}
