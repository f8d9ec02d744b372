package gavel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.testing.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** Sends requests to a server of the test's own, each with these headers. */
record User(Supplier<URI> server, Map<String, String> headers) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
  record Answer(int status, byte[] bytes, HttpHeaders headers) {
    String text() {
      return new String(bytes, UTF_8);
    }

    /** A page's words, without its markup. */
    String words() {
      return text().replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
    }

    JsonNode json() {
      return new Cli.Result(status, text(), "").json();
    }

    String header(String name) {
      return headers.firstValue(name).orElse("");
    }

    Answer expect(int wanted) {
      assertThat(status).as(text()).isEqualTo(wanted);
      return this;
    }
  }

  static User withToken(Supplier<URI> server, String token) {
    return new User(server, Map.of("Authorization", "Bearer " + token));
  }

  Answer get(String path) {
    return send(path, HttpRequest.newBuilder());
  }

  /** {@code fields} are names and values in turn. */
  Answer post(String path, Object... fields) {
    StringJoiner form = new StringJoiner("&");
    for (int i = 0; i < fields.length; i += 2) {
      form.add(fields[i] + "=" + URLEncoder.encode(fields[i + 1].toString(), UTF_8));
    }
    return send(
        path,
        HttpRequest.newBuilder()
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(form.toString())));
  }

  /** A {@code body} that is not text is sent as JSON. */
  Answer call(String method, String path, Object body) {
    String text =
        body instanceof String typed ? typed : new ObjectMapper().valueToTree(body).toString();
    return send(
        path,
        HttpRequest.newBuilder()
            .header("Content-Type", "application/json")
            .method(method, HttpRequest.BodyPublishers.ofString(text)));
  }

  Answer upload(String assignment, String name, byte[] content) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    body.writeBytes(
        ("--edge\r\nContent-Disposition: form-data; name=\"files\"; filename=\""
                + name
                + "\"\r\n\r\n")
            .getBytes(UTF_8));
    body.writeBytes(content);
    body.writeBytes("\r\n--edge--\r\n".getBytes(UTF_8));
    return send(
        "/api/assignments/" + assignment + "/submissions",
        HttpRequest.newBuilder()
            .header("Content-Type", "multipart/form-data; boundary=edge")
            .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray())));
  }

  /** To the assignment "hw". */
  Answer upload(String python) {
    return upload("hw", "sum.py", python.getBytes(UTF_8));
  }

  long receipt(String python) {
    return upload(python).expect(202).json().get("id").asLong();
  }

  JsonNode handIn(String python) {
    return result(receipt(python));
  }

  JsonNode state(long id) {
    return get("/api/submissions/" + id).json();
  }

  JsonNode result(long id) {
    Campus.await(
        "the result of hand-in " + id, () -> state(id).path("state").asText().equals("done"));
    return state(id);
  }

  private Answer send(String path, HttpRequest.Builder request) {
    headers.forEach(request::header);
    try {
      HttpResponse<byte[]> answer =
          HTTP.send(
              request.uri(server.get().resolve(path)).timeout(Duration.ofMinutes(1)).build(),
              HttpResponse.BodyHandlers.ofByteArray());
      return new Answer(answer.statusCode(), answer.body(), answer.headers());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
