package gavel.cli;

import static gavel.testing.Cli.gavel;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.author.Projects;
import gavel.testing.Cli;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every request goes to the loopback listener that the test has just started. */
class ListenCommandTest {
  private static final String JSON = "Host: localhost\r\nContent-Type: application/json\r\n";

  @TempDir Path folder;
  private Cli.Running listening;
  private int port;

  @BeforeEach
  void listen() throws InterruptedException {
    listening = new Cli().start("listen", "--port=0", "--out", folder.resolve("out"), "--once");
    port = Integer.parseInt(StringUtils.substringBetween(listening.await("Ctrl-C"), "port ", ";"));
  }

  @AfterEach
  void stop() {
    listening.close();
  }

  private static String problem(String name, int batchSize, String... inputs) {
    return "{\"name\": \"%s\", \"url\": \"https://judge.example/%s\", \"timeLimit\": 1500, \"memoryLimit\": 128, \"input\": {\"type\": \"stdin\"}, \"output\": {\"type\": \"stdout\"}, \"batch\": {\"id\": \"b\", \"size\": %s}, \"tests\": [%s]}"
        .formatted(
            name,
            name.length(),
            batchSize,
            Stream.of(inputs)
                .map(input -> "{\"input\": \"" + input + "\", \"output\": \"3\"}")
                .collect(Collectors.joining(",")));
  }

  private int post(String headers, String body) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      String length =
          headers.contains("Content-Length")
              ? ""
              : "Content-Length: " + body.getBytes(UTF_8).length + "\r\n";
      socket
          .getOutputStream()
          .write(("POST / HTTP/1.1\r\n" + headers + length + "\r\n" + body).getBytes(UTF_8));
      return Integer.parseInt(
          new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }
  }

  @Test
  void aContestArrivesAsProblemsThatCanBeGraded() throws IOException, InterruptedException {
    assertThat(
            post(
                JSON + "Origin: chrome-extension://abc\r\n",
                problem("A. Sum: \\\"two\\\"", 2, "1 2\\r\\n", "0 3")))
        .isEqualTo(200);
    assertThat(post(JSON, problem("B. 합", 2, "2 1"))).isEqualTo(200);
    listening.await("b-합");
    listening.thread().join();
    JsonNode result =
        gavel(
                "grade",
                folder.resolve("out/a-sum-two"),
                Projects.solution(folder.resolve("Main.java"), "System.out.println(a + b);"),
                "--format=json")
            .json();
    assertThat(
            Stream.of("verdict", "timeLimitMs", "memoryLimitKb")
                .map(field -> result.get(field).asText()))
        .containsExactly("AC", "1500", "131072");
    assertThat(result.get("tests")).hasSize(2);
  }

  @Test
  void sendingItAgainKeepsWhatTheUserAdded() throws IOException {
    post(JSON, problem("A", 9, "1 2"));
    Path own = Files.writeString(folder.resolve("out/a/tests/sample-2.in"), "mine\n");
    Path descriptor =
        Files.writeString(
            folder.resolve("out/a/problem.yaml"), "checker: lines\n", StandardOpenOption.APPEND);
    post(JSON, problem("A", 9, "1 2", "0 3"));
    assertThat(own).hasContent("mine");
    assertThat(own.resolveSibling("sample-3.in")).hasContent("0 3");
    assertThat(own.resolveSibling("sample-4.in")).doesNotExist();
    assertThat(descriptor).content().endsWith("checker: lines\n");
  }

  @Test
  void everyNameStaysInsideTheFolder() throws IOException {
    for (String name : List.of("../../up", "..", "CON")) {
      post(JSON, problem(name, 9, "1 2"));
    }
    assertThat(folder.toFile().list()).containsExactly("out");
    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("up", "problem", "problem-con");
  }

  @Test
  void nothingIsTakenFromAWebPageOrPastTheLimit() throws IOException {
    String body = problem("A", 1, "1 2");
    assertThat(post(JSON + "Origin: https://page.example\r\n", body)).isEqualTo(403);
    assertThat(post(JSON + "Origin: null\r\n", body)).isEqualTo(403);
    assertThat(post(JSON.replace("localhost", "page.example"), body)).isEqualTo(403);
    assertThat(post(JSON.replace("application/json", "text/plain"), body)).isEqualTo(415);
    assertThat(post(JSON + "Content-Length: 99000000\r\n", body)).isEqualTo(413);
    assertThat(post(JSON, "{\"name\": 1}")).isEqualTo(400);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aPortThatIsTakenIsExplained() {
    Cli.Result result = gavel("listen", "--port", port, "--out", folder);
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("choose another with --port");
  }

  @Test
  void anInteractiveProblemsSamplesAreNoTests() throws IOException, InterruptedException {
    post(JSON, problem("Guess", 1, "1 2").replace("\"batch\"", "\"interactive\": true, \"batch\""));
    listening.await("guess");

    Path problem = folder.resolve("out/guess");
    assertThat(problem.resolve("problem.yaml")).content().contains("memory: 128MB, stack: 128MB");
    assertThat(problem.resolve("tests")).isEmptyDirectory();
    assertThat(problem.resolve("exchanges")).isNotEmptyDirectory();
  }
}
