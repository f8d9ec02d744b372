package gavel.cli.companion;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.base.Parallel;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/** Listens on the loopback address for what the extension sends. */
public final class CompanionServer implements AutoCloseable {
  /** One of the ports that the extension sends to by default. */
  public static final int USUAL_PORT = 10043;

  private static final ByteSize LARGEST_REQUEST = ByteSize.megabytes(16);
  private static final Pattern OWN_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");
  private static final Pattern EXTENSION =
      Pattern.compile("(chrome|moz|safari-web)-extension://[\\w.-]+");

  /**
   * A problem that has arrived. Its text is raw. {@code endsItsBatch} is true of a single problem,
   * and of a contest's last.
   */
  public record Arrival(
      String name,
      Path folder,
      int samples,
      int added,
      List<String> doubts,
      boolean endsItsBatch) {}

  private record Reply(int status, String reason) {}

  private final HttpServer server;
  private final ProblemShelf shelf;
  private final Consumer<String> notices;
  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
  private final Map<String, Integer> batches = new HashMap<>();

  /** With port 0, the system picks one. */
  public CompanionServer(int port, Path folder, Consumer<String> notices) {
    this.shelf = new ProblemShelf(folder);
    this.notices = notices;
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot listen on port " + port + ": " + Causes.of(e) + "; choose another with --port");
    }
    server.createContext("/", this::serve);
    // A sender that stalls must not hold up the next.
    server.setExecutor(task -> Parallel.daemon(task).start());
    server.start();
  }

  public int port() {
    return server.getAddress().getPort();
  }

  public Arrival next() throws InterruptedException {
    return arrivals.take();
  }

  private void serve(HttpExchange exchange) throws IOException {
    Optional<Arrival> arrival = Optional.empty();
    try (exchange) {
      Optional<Reply> refusal = refusal(exchange);
      if (refusal.isEmpty()) {
        byte[] body = exchange.getRequestBody().readNBytes((int) LARGEST_REQUEST.bytes() + 1);
        try {
          if (body.length > LARGEST_REQUEST.bytes()) {
            refusal = Optional.of(tooLarge());
          } else {
            arrival = Optional.of(store(SentProblem.parse(body)));
          }
        } catch (BadInputException e) {
          refusal = Optional.of(new Reply(HttpURLConnection.HTTP_BAD_REQUEST, Causes.of(e)));
        } catch (IOException | JudgeException | InvalidPathException e) {
          refusal =
              Optional.of(
                  new Reply(
                      HttpURLConnection.HTTP_INTERNAL_ERROR,
                      "it cannot be written: " + Causes.of(e)));
        }
      }
      refusal.ifPresent(reply -> notices.accept("refused a request: " + reply.reason()));
      exchange.sendResponseHeaders(
          refusal.map(Reply::status).orElse(HttpURLConnection.HTTP_OK), -1);
    } finally {
      arrival.ifPresent(arrivals::add);
    }
  }

  /**
   * Refuses requests from web pages. A page cannot hide its Origin, and cannot send JSON without a
   * CORS preflight, which is never granted. DNS rebinding shows in the Host header.
   */
  private static Optional<Reply> refusal(HttpExchange exchange) {
    UnaryOperator<String> header =
        name -> Objects.toString(exchange.getRequestHeaders().getFirst(name), "");
    if (!OWN_HOST.matcher(header.apply("Host")).matches()
        || (exchange.getRequestHeaders().containsKey("Origin")
            && !EXTENSION.matcher(header.apply("Origin")).matches())) {
      return Optional.of(new Reply(HttpURLConnection.HTTP_FORBIDDEN, "it comes from a web page"));
    }
    if (!exchange.getRequestMethod().equals("POST")) {
      return Optional.of(new Reply(HttpURLConnection.HTTP_BAD_METHOD, "it is no POST"));
    }
    if (!header.apply("Content-Type").matches("(?i)application/json *(;.*)?")) {
      return Optional.of(
          new Reply(HttpURLConnection.HTTP_UNSUPPORTED_TYPE, "its type is not application/json"));
    }
    return Optional.of(tooLarge())
        .filter(
            any -> NumberUtils.toLong(header.apply("Content-Length")) > LARGEST_REQUEST.bytes());
  }

  private static Reply tooLarge() {
    return new Reply(
        HttpURLConnection.HTTP_ENTITY_TOO_LARGE, "it is larger than " + LARGEST_REQUEST);
  }

  private synchronized Arrival store(SentProblem problem) throws IOException {
    ProblemShelf.Stored stored = shelf.store(problem);
    return new Arrival(
        problem.name(),
        stored.folder(),
        problem.samples().size(),
        stored.added(),
        problem.doubts(),
        batches.merge(problem.batch(), 1, Integer::sum) >= problem.batchSize());
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
