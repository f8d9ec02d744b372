package gavel.run.sandbox;

/** The requested sandbox does not work on this machine. */
public final class UnavailableException extends Exception {
  private static final long serialVersionUID = 1;

  public UnavailableException(String reason) {
    super(reason);
  }
}
