package gavel.server.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.BadInputException;
import gavel.base.Causes;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;

/** Hands in to a server, and waits for the result. A refusal is a {@link BadInputException}. */
public final class ServerClient {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  /** A server that is restarted loses nothing, so it is worth waiting for. */
  private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(2);

  private static final long LONGEST_PAUSE_MILLIS = 2000;

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(15))
          .build();
  private final URI server;
  private final String token;

  public ServerClient(URI server, String token) {
    this.server = server;
    this.token = token;
  }

  /** Returns the receipt's number. It is sent once, as a second try could cost another attempt. */
  public long handIn(String assignment, Optional<String> problem, Map<String, Data> files)
      throws IOException {
    String boundary = UUID.randomUUID().toString();
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    if (problem.isPresent()) {
      part(body, boundary, "name=\"problem\"", Data.of(problem.get()));
    }
    for (Map.Entry<String, Data> file : files.entrySet()) {
      part(
          body,
          boundary,
          "name=\"files\"; filename=\""
              + file.getKey().replaceAll("[\"\\\\:\\p{Cntrl}]", "_")
              + "\"",
          file.getValue());
    }
    body.write(("--" + boundary + "--\r\n").getBytes(UTF_8));
    try {
      byte[] receipt =
          send(
              request(
                      "/api/assignments/"
                          + URLEncoder.encode(assignment, UTF_8).replace("+", "%20")
                          + "/submissions")
                  .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                  .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray())));
      return JSON.readTree(receipt).required("id").asLong();
    } catch (IOException | IllegalArgumentException e) {
      throw new JudgeException(
          "no receipt came from "
              + server
              + ": "
              + cause(e)
              + "; if your page there does not list the hand-in, send it again");
    }
  }

  private static void part(ByteArrayOutputStream body, String boundary, String names, Data content)
      throws IOException {
    body.write(
        ("--" + boundary + "\r\nContent-Disposition: form-data; " + names + "\r\n\r\n")
            .getBytes(UTF_8));
    content.writeTo(body);
    body.write("\r\n".getBytes(UTF_8));
  }

  /**
   * Returns the feedback's JSON. {@code progress} hears how many tests are done, and of how many.
   */
  public byte[] await(long id, BiConsumer<Integer, Integer> progress) {
    String path = "/api/submissions/" + id;
    long lastHeard = System.nanoTime();
    for (long pause = 40; ; pause = Math.min(LONGEST_PAUSE_MILLIS, pause * 5 / 4)) {
      try {
        JsonNode state = JSON.readTree(send(request(path)));
        if (state.path("state").asText().equals("done")) {
          return send(request(path + "/feedback"));
        }
        lastHeard = System.nanoTime();
        progress.accept(state.path("testsDone").asInt(), state.path("tests").asInt());
      } catch (IOException e) {
        if (System.nanoTime() - lastHeard > LONGEST_OUTAGE.toNanos()) {
          throw new JudgeException(
              "lost "
                  + server
                  + ": "
                  + cause(e)
                  + "; your hand-in is stored, and its result will be at "
                  + pageOf(id));
        }
      }
      sleep(pause);
    }
  }

  public URI pageOf(long id) {
    return server.resolve("/attempts/" + id);
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(server.resolve(path))
        .timeout(TIMEOUT)
        .header("Authorization", "Bearer " + token);
  }

  private byte[] send(HttpRequest.Builder request) throws IOException {
    HttpResponse<byte[]> answer;
    try {
      answer = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
    int status = answer.statusCode();
    if (status / 100 == 2) {
      return answer.body();
    }
    String said =
        answer
                .headers()
                .firstValue("Content-Type")
                .filter(type -> type.contains("json"))
                .isPresent()
            ? JSON.readTree(answer.body()).path("error").asText()
            : server
                + " answered with the status "
                + status
                + answer
                    .headers()
                    .firstValue("Location")
                    .map(other -> ", and points to " + other)
                    .orElse("");
    if (status >= 500) {
      throw new IOException(said);
    }
    throw new BadInputException(
        status == 401
            ? "the server does not know the token in GAVEL_TOKEN; make a new one at "
                + server.resolve("/account")
            : said);
  }

  private static String cause(Exception failure) {
    return failure instanceof ConnectException ? "it cannot be reached" : Causes.of(failure);
  }

  private static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
  }
}
