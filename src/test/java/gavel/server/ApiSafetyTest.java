package gavel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import gavel.testing.Cli;
import gavel.testing.Tools;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ApiSafetyTest extends ApiClient {
  @Test
  void bothAreOffUnlessAskedFor() throws IOException {
    serve("");
    stranger().get("/judge0/languages").expect(404);
    stranger().get(JOBE + "/languages").expect(404);
  }

  @Test
  void beyondLoopbackTheyDoNotStartWithoutAKey() {
    for (List<String> where :
        List.of(List.of("--host", "0.0.0.0"), List.of("--url", "https://judge.example.edu"))) {
      // The course is missing, so that no server would start even if the guard failed.
      assertThat(
              Cli.gavel("serve", root.resolve("none"), "--api", "jobe", where.get(0), where.get(1))
                  .err())
          .contains("GAVEL_API_KEY");
    }
  }

  @Test
  void everyRouteNeedsTheKeyAndNoTokenOfTheCourseWillDo() throws IOException {
    serveApis(Optional.of("sesame"));
    User holder =
        new User(
            server::url,
            Map.of(
                "X-Auth-Token", "sesame", "X-API-KEY", "sesame", "Origin", "https://site.example"));
    User guesser = new User(server::url, Map.of("X-Auth-Token", "sesam", "X-API-KEY", "sesam"));
    List<String> routes =
        server.routes().stream()
            .filter(route -> route.matches("(?!OPTIONS)\\w+ /(judge0|jobe)/.*"))
            .toList();
    assertThat(routes).hasSizeGreaterThan(20);
    for (String route : routes) {
      String[] parts = route.replaceAll("\\{.*}|\\*", "abcdef123").split(" ", -1);
      for (User caller : List.of(stranger(), guesser, staff("tutor"))) {
        caller.call(parts[0], parts[1], "").expect(route.contains("judge0") ? 401 : 403);
      }
    }
    assertThat(holder.get(JOBE + "/languages").expect(200).header("Access-Control-Allow-Origin"))
        .isEqualTo("*");
    stranger().get("/judge0/about?X-Auth-Token=sesame").expect(200);
    holder.get("/api/submissions/1").expect(401);
  }

  @Test
  void withoutAKeyNoWebPageOrProxyGetsIn() throws IOException {
    serveApis(Optional.empty());
    for (String header : List.of("Origin", "X-Forwarded-For")) {
      new User(server::url, Map.of(header, "https://site.example"))
          .call("POST", SUBMISSIONS, submission(71, "1"))
          .expect(403);
    }
    assertThat(statusOf("GET /judge0/about HTTP/1.1\r\nHost: rebound.example\r\n"))
        .contains(" 403 ");
    assertThat(
            statusOf(
                "POST /judge0/submissions HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99000000\r\n"))
        .contains(" 413 ");
  }

  private String statusOf(String head) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.url().getPort())) {
      socket.setSoTimeout(20_000);
      socket.getOutputStream().write((head + "\r\n{").getBytes(UTF_8));
      return new String(socket.getInputStream().readNBytes(15), UTF_8);
    }
  }

  @Test
  void neitherOptionsNorProgramsReachTheServersFilesOrTheNetwork() throws IOException {
    Tools.require("gcc");
    serveApis(Optional.empty());
    Path canary = Files.writeString(root.resolve("canary.h"), "#error the secret\n");
    assertThat(judge0(50, "int main() {}", "compiler_options", "-include " + canary).toString())
        .contains("Permission denied")
        .doesNotContain("the secret");
    assertThat(judge0(62, "class Main {}", "compiler_options", "@" + canary).toString())
        .doesNotContain("#error");
    assertThat(
            jobe(
                    "c",
                    "int main() {}",
                    "parameters",
                    Map.of("linkargs", List.of("; cat " + canary + " >&2")))
                .toString())
        .contains("Permission denied")
        .doesNotContain("the secret");

    String program =
        """
        import os, socket
        os.symlink('%1$s', 'link'); os.symlink('%2$s', 'folder'); open('own', 'w')
        for name in ('link', 'folder/canary.h', '../' * 9 + '%1$s', '%1$s', 'own'):
            for change in (lambda: os.chmod(name, 0o777), lambda: os.utime(name, (1, 1)), lambda: os.truncate(name, 0)):
                try: change()
                except PermissionError: pass
        print(os.access('own', os.X_OK))
        socket.create_connection(('127.0.0.1', %3$d))
        """
            .formatted(canary, root, server.url().getPort());
    assertThat(at(jobe("python3", program), "stdout", "stderr"))
        .startsWith("True\n|")
        .contains("PermissionError");
    assertThat(Files.isExecutable(canary)).isFalse();
    assertThat(canary).isNotEmptyFile();
    assertThat(canary.toFile().lastModified()).isGreaterThan(1000);
  }

  @Test
  void aCallbackGoesToAListedSiteAndFollowsNoRedirection() throws IOException {
    List<String> heard = new CopyOnWriteArrayList<>();
    HttpServer listener =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    listener.createContext(
        "/",
        exchange -> {
          heard.add(
              exchange.getRequestMethod()
                  + " "
                  + exchange.getRequestURI()
                  + " "
                  + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
          exchange.getResponseHeaders().add("Location", "/elsewhere");
          exchange.sendResponseHeaders(307, -1);
          exchange.close();
        });
    listener.start();
    try {
      String site = "http://127.0.0.1:" + listener.getAddress().getPort();
      serveApis(Optional.empty(), URI.create(site));
      stranger()
          .call(
              "POST",
              SUBMISSIONS,
              submission(71, "1", "callback_url", site + "@" + server.url().getAuthority()))
          .expect(422);
      stranger()
          .call("POST", SUBMISSIONS, submission(71, "1", "callback_url", server.url().toString()))
          .expect(422);
      judge0(71, "print('hi')", "callback_url", site + "/done?n=1");
      await("the callback", () -> server.store().runs().toCallBack(1).isEmpty());
      assertThat(heard)
          .singleElement()
          .asString()
          .startsWith("PUT /done?n=1 {\"stdout\":\"aGkK\\n\"");
    } finally {
      listener.stop(0);
    }
  }
}
