package gavel.run.sandbox;

/** This machine cannot give that sandbox. */
public final class UnavailableException extends Exception {
  private static final long serialVersionUID = 1;

  public UnavailableException(String reason) {
    super(reason);
  }
}
