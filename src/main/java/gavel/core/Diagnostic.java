package gavel.core;

/** Something wrong in a file that a person wrote. */
public record Diagnostic(Place place, String message) {
  @Override
  public String toString() {
    return place + ": " + message;
  }
}
