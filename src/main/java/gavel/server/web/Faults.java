package gavel.server.web;

import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.server.client.UploadLimits;
import gavel.server.marks.Refusal;
import gavel.server.store.Database;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.http.HttpException;

/** Turns whatever a route throws into a page, or into JSON for a program. */
record Faults(Site site, Consumer<String> notices) {
  void answer(Exception failure, Context http) {
    Refusal refusal = refusalFor(failure, http);
    boolean isForAProgram =
        !Objects.toString(http.header("Accept"), "").contains("text/html")
            && (http.header("Authorization") != null
                || http.header("Cookie") != null
                || http.path().matches("/(api/.*|metrics|health)"));
    http.status(refusal.status()).removeHeader("Content-Disposition");
    if (refusal.status() == 401) {
      http.header("WWW-Authenticate", "Bearer");
    }
    if (isForAProgram) {
      new Visit(site, http, Optional.empty())
          .json(json -> json.writeStringField("error", refusal.getMessage()));
    } else if (refusal.status() == 401
        && http.method().equals(HandlerType.GET)
        && !http.path().matches("/(api/.*|metrics)")) {
      new Visit(site, http, Optional.empty()).goTo("sign-in");
    } else {
      new Visit(site, http, refusal.status() < 500 ? new Gate(site).caller(http) : Optional.empty())
          .page("refusal", refusal);
    }
  }

  Refusal refusalFor(Exception failure, Context http) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    } else if (failure instanceof BadInputException) {
      return new Refusal(422, Causes.of(failure));
    } else if (failure instanceof HttpResponseException other) {
      return other.getStatus() == 404
          ? Refusal.notFound("page")
          : new Refusal(other.getStatus(), "the request is malformed, or too large");
    }
    String cause = Database.cause(failure);
    boolean isTheMachines =
        ExceptionUtils.indexOfType(failure, SQLException.class) >= 0
            || failure instanceof JudgeException
            || cause.contains("No space left");
    if (!isTheMachines
        && (ExceptionUtils.getThrowableList(failure).stream()
                .anyMatch(HttpException.class::isInstance)
            || failure instanceof IOException)) {
      return cause.matches("(?i).*(exceeded|too (large|many)).*")
          ? new Refusal(413, UploadLimits.TOO_LARGE)
          : new Refusal(400, "the request is malformed, or was cut short; send it again");
    }
    // The path has no secret, where the query may.
    notices.accept(
        http.method()
            + " "
            + http.path()
            + " failed: "
            + (isTheMachines
                ? cause
                : ExceptionUtils.getRootCause(failure) + " at " + failure.getStackTrace()[0]));
    return new Refusal(
        isTheMachines ? 503 : 500,
        "the server cannot do that now, and it is not your fault; try again in a moment, and tell staff if it lasts");
  }
}
