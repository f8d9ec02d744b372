package gavel.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.base.ByteSize;
import gavel.server.api.Reply;
import gavel.server.marks.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jetty.util.UrlEncoded;

/**
 * Adds the routes of another judge's API. It admits those who have its key, and gives every refusal
 * the protocol's form.
 */
final class ApiGate {
  private static final ByteSize LARGEST_BODY = ByteSize.megabytes(16);
  private static final ByteSize SMALL_BODY = ByteSize.kilobytes(256);
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /**
   * What differs between the protocols.
   *
   * @param keyName the header that holds the key
   * @param withoutKey the reply to a request that lacks it
   * @param error makes a body of a message
   */
  record Dialect(String prefix, String keyName, Reply withoutKey, Function<String, Object> error) {}

  private final RoutesConfig router;
  private final Dialect dialect;
  private final Optional<String> key;
  private final Faults faults;

  /** Only this many large bodies are in memory at once. */
  private final Semaphore reading = new Semaphore(2, true);

  ApiGate(RoutesConfig router, Dialect dialect, Optional<String> key, Faults faults) {
    this.router = router;
    this.dialect = dialect;
    this.key = key;
    this.faults = faults;
  }

  void add(HandlerType method, String path, Function<Context, Reply> action) {
    router.addHttpHandler(
        method, dialect.prefix() + path, http -> send(http, answer(http, action)));
  }

  /** Call it last. A browser asks with OPTIONS, and without the key, whether a page may send it. */
  void addTheRest() {
    for (HandlerType method :
        List.of(HandlerType.GET, HandlerType.POST, HandlerType.PUT, HandlerType.DELETE)) {
      add(method, "/*", http -> Reply.of(404, dialect.error().apply("Not Found")));
    }
    router.addHttpHandler(
        HandlerType.OPTIONS,
        dialect.prefix() + "/*",
        http -> {
          http.header("Access-Control-Allow-Methods", "GET, HEAD, POST, PUT")
              .header("Access-Control-Allow-Headers", "*");
          send(http, Reply.empty(key.isPresent() ? 200 : 403));
        });
  }

  /** Passes on the request's JSON, or its form as JSON. */
  <T> T withBody(Context http, Function<JsonNode, T> reader) {
    long length = http.req().getContentLengthLong();
    requireSize(length);
    int permits = length >= 0 && length <= SMALL_BODY.bytes() ? 0 : 1;
    if (permits > 0) {
      reading.acquireUninterruptibly();
    }
    try {
      return reader.apply(bodyOf(http));
    } finally {
      reading.release(permits);
    }
  }

  private static JsonNode bodyOf(Context http) {
    try {
      byte[] bytes = http.bodyInputStream().readNBytes((int) LARGEST_BODY.bytes() + 1);
      requireSize(bytes.length);
      // curl calls JSON a form unless it is told otherwise.
      if (http.isFormUrlencoded() && bytes.length > 0 && bytes[0] != '{') {
        ObjectNode form = JSON.createObjectNode();
        UrlEncoded.decodeUtf8To(new ByteArrayInputStream(bytes), form::put, -1, -1);
        return form;
      }
      return JSON.readTree(bytes);
    } catch (IOException | IllegalArgumentException e) {
      throw new Refusal(400, "the body is not valid JSON, or was cut short");
    }
  }

  private static void requireSize(long bytes) {
    if (bytes > LARGEST_BODY.bytes()) {
      throw new Refusal(413, "a request may have " + LARGEST_BODY + " at most");
    }
  }

  private Reply answer(Context http, Function<Context, Reply> action) {
    try {
      if (key.isEmpty()) {
        requireALocalProgram(http);
      } else if (!MessageDigest.isEqual(
          key.get().getBytes(UTF_8),
          Objects.toString(
                  http.header(dialect.keyName()),
                  Objects.toString(http.queryParam(dialect.keyName()), ""))
              .getBytes(UTF_8))) {
        return dialect.withoutKey();
      }
      return action.apply(http);
    } catch (RuntimeException e) {
      Refusal refusal = faults.refusalFor(e, http);
      return Reply.of(
          refusal.status(), dialect.error().apply(String.valueOf(refusal.getMessage())));
    }
  }

  /**
   * A web page, and whoever reaches a proxy, could otherwise use a server that listens only on
   * loopback.
   */
  private static void requireALocalProgram(Context http) {
    if (Stream.of("Origin", "Forwarded", "X-Forwarded-For", "X-Real-IP")
            .anyMatch(name -> http.header(name) != null)
        || !String.valueOf(http.host()).matches("(?i)(localhost|127\\.[\\d.]+|\\[::1])(:\\d+)?")) {
      throw new Refusal(
          403,
          "a web page, a proxy or another host name needs a key; start the server with GAVEL_API_KEY");
    }
  }

  private void send(Context http, Reply reply) throws IOException {
    key.ifPresent(any -> http.header("Access-Control-Allow-Origin", "*"));
    http.status(reply.status());
    if (reply.body().isPresent()) {
      http.contentType("application/json; charset=utf-8")
          .result(JSON.writeValueAsBytes(reply.body().get()));
    }
  }
}
