package gavel.server.api;

import java.util.Optional;

/** An HTTP status, with a body that is written as JSON. */
public record Reply(int status, Optional<Object> body) {
  public static Reply of(int status, Object body) {
    return new Reply(status, Optional.of(body));
  }

  public static Reply empty(int status) {
    return new Reply(status, Optional.empty());
  }
}
