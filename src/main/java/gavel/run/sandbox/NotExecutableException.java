package gavel.run.sandbox;

import java.io.IOException;

/** Everything was ready, but the kernel would not execute the program's file. */
public final class NotExecutableException extends IOException {
  private static final long serialVersionUID = 1;

  public NotExecutableException(String reason) {
    super(reason);
  }
}
