package gavel.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.store.FileTrees;
import gavel.testing.Cli;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Who gets in, and what they can learn. */
@Tag("slow")
class AccessTest extends Campus {
  /**
   * Each route's status for a stranger, another student, the owner of attempt 1 and run 1, and
   * staff.
   */
  private static final String ROUTES =
      """
      GET /health 200 200 200 200
      GET /assets/<name> 200 200 200 200
      GET /sign-in 200 200 200 200
      POST /sign-in 401 401 401 401
      GET /sign-in/openid 404 404 404 404
      GET /sign-in/openid/return 404 404 404 404
      POST /sign-out 401 303 303 303
      POST /stop-viewing 401 303 303 303
      GET /account 303 200 200 200
      POST /account/token 401 200 200 200
      POST /account/link 401 200 200 200
      GET / 303 200 200 200
      GET /assignments/{assignment} 303 200 200 200
      POST /assignments/{assignment}/attempts 401 422 422 422
      GET /assignments/{assignment}/mark 303 200 200 200
      POST /assignments/{assignment}/requests 401 422 422 422
      GET /assignments/{assignment}/problems/{problem} 303 200 200 200
      GET /assignments/{assignment}/problems/{problem}/files/{number} 303 200 200 200
      POST /assignments/{assignment}/problems/{problem}/draft 401 204 204 204
      POST /assignments/{assignment}/problems/{problem}/runs 401 422 422 422
      GET /runs/{id} 303 404 200 404
      GET /attempts/{id} 303 404 200 200
      GET /attempts/{id}/files.zip 303 404 200 200
      GET /staff 303 403 403 200
      POST /staff/retry 401 403 403 303
      POST /staff/student 401 403 403 422
      GET /staff/assignments/{assignment}/report 303 403 403 200
      GET /staff/assignments/{assignment}/stamp 303 403 403 200
      GET /staff/assignments/{assignment}/history 303 403 403 200
      POST /staff/assignments/{assignment}/release 401 403 403 303
      GET /staff/assignments/{assignment}/regrade 303 403 403 200
      POST /staff/assignments/{assignment}/regrade 401 403 403 303
      GET /staff/assignments/{assignment}/students/{student} 303 403 403 200
      POST /staff/assignments/{assignment}/students/{student} 401 403 403 303
      GET /assignments/{assignment}/standings 303 200 200 200
      GET /assignments/{assignment}/standings/table 303 200 200 200
      GET /assignments/{assignment}/questions 303 200 200 200
      GET /assignments/{assignment}/questions/count 303 200 200 200
      POST /staff/assignments/{assignment}/answers 401 403 403 422
      GET /staff/assignments/{assignment}/projector 303 403 403 200
      POST /staff/assignments/{assignment}/projector 401 403 403 409
      GET /staff/assignments/{assignment}/booklet 303 403 403 200
      GET /api/assignments/{assignment}/standings 401 200 200 200
      GET /api/assignments/{assignment}/event-feed.ndjson 401 403 403 200
      GET /api/openapi.json 401 200 200 200
      POST /api/assignments/{assignment}/submissions 401 422 422 422
      GET /api/submissions/{id} 401 404 200 200
      GET /api/submissions/{id}/feedback 401 404 200 200
      GET /api/assignments/{assignment}/gradebook.csv 401 403 403 200
      GET /api/assignments/{assignment}/hand-ins.zip 401 403 403 200
      POST /api/assignments/{assignment}/import.csv 401 403 403 422
      GET /metrics 401 403 403 200
      """;

  private static final Map<String, String> PARTS =
      Map.of(
          "<name>",
          "site.css",
          "{assignment}",
          "hw",
          "{problem}",
          "sum",
          "{number}",
          "0",
          "{id}",
          "1",
          "{student}",
          "ann");

  @Test
  void everyRouteAnswersEachKindOfCallerAsTheTableSays() throws IOException {
    serve(
        CONTEST
            + "== problems/sum/statement.md\n![A plus](plus.svg)\n== problems/sum/plus.svg\n<svg/>\n");
    user("ann").handIn(SMALL);
    user("ann")
        .post("/assignments/hw/problems/sum/runs", "name", "a.py", "source", RIGHT)
        .expect(202);

    List<String> found = new ArrayList<>();
    for (String route : server.routes()) {
      String path = pathOf(route);
      StringBuilder row = new StringBuilder(route);
      for (User caller : List.of(stranger(), user("bob"), user("ann"), staff("tutor"))) {
        User.Answer answer = route.startsWith("GET") ? caller.get(path) : caller.post(path);
        row.append(' ').append(answer.status());
        assertThat(answer.header("Content-Security-Policy"))
            .as(route)
            .startsWith("default-src 'none'");
      }
      found.add(row.toString());
    }

    assertThat(found).containsExactlyInAnyOrderElementsOf(ROUTES.lines().toList());
    assertThat(
            user("ann")
                .get("/api/openapi.json")
                .json()
                .get("paths")
                .propertyStream()
                .map(Map.Entry::getKey))
        .containsExactlyInAnyOrderElementsOf(
            found.stream()
                .map(row -> row.split(" ", -1)[1])
                .filter(path -> path.matches("/api/.*|/health|/metrics"))
                .toList());
  }

  private static String pathOf(String route) {
    String path = route.split(" ", -1)[1];
    for (Map.Entry<String, String> part : PARTS.entrySet()) {
      path = path.replace(part.getKey(), part.getValue());
    }
    return path;
  }

  /** The answer to every GET. */
  private List<String> allPages(User user) {
    return server.routes().stream()
        .filter(route -> route.startsWith("GET"))
        .map(route -> user.get(pathOf(route)).text())
        .toList();
  }

  @Test
  void noRouteShowsAContestBeforeItsStartOrAnotherTeamsResultDuringTheFreeze() throws IOException {
    serve(CONTEST + "== problems/sum/statement.md\nA riddle\n");
    User bob = user("bob");
    setClock("2030-01-10T09:59:59Z");
    assertThat(String.join("", allPages(bob)))
        .contains("A contest starts in")
        .doesNotContain("Homework", "Sum", "riddle");

    setClock("2030-01-10T14:00:00Z");
    user("ann").handIn(RIGHT);
    List<String> afterARightOne = allPages(bob);
    stop();
    FileTrees.delete(course().resolve(".gavel"));
    restart();
    user("ann").handIn("print(");

    assertThat(allPages(user("bob")))
        .isEqualTo(afterARightOne)
        .anyMatch(page -> page.contains("riddle"));
  }

  @Test
  void aHiddenTestWaitsForItsTimeAndNeverShowsItsContentTimeOrMemory() throws IOException {
    serve(DATED);
    User ann = user("ann");
    String echo =
        "import sys\nline = input()\nprint(line, file=sys.stderr)\nprint(3 if len(line) < 5 else line)\n";

    JsonNode early = ann.handIn(echo);
    assertThat(early.get("score").isNull()).isTrue();
    assertThat(allThatIsShown(ann)).doesNotContain(SECRET, "large", "60/100", "\"WA\"");

    setClock("2030-01-16T00:00:00Z");
    JsonNode hidden = ann.state(1).at("/results/0/tests/1");
    assertThat(hidden.get("verdict").asText()).isEqualTo("WA");
    assertThat(
            hidden
                .propertyStream()
                .filter(field -> field.getKey().matches("(?i).*(time|ms|millis|memory|bytes).*")))
        .isNotEmpty()
        .allMatch(field -> field.getValue().asDouble() == 0);
    assertThat(allThatIsShown(ann)).contains("60/100").doesNotContain(SECRET);
    assertThat(staff("tutor").get("/attempts/1").text()).contains(SECRET);
  }

  private static String allThatIsShown(User student) {
    return Stream.of(
            "/",
            "/assignments/hw",
            "/assignments/hw/mark",
            "/assignments/hw/problems/sum",
            "/attempts/1",
            "/api/submissions/1",
            "/api/submissions/1/feedback")
        .map(
            path ->
                student
                    .get(path)
                    .expect(200)
                    .text()
                    .replace("data-largest", "")
                    .replace("large data", ""))
        .reduce("", String::concat);
  }

  @Test
  void aLinkWorksOnceFormsNeedTheirKeyAndRevokingEndsASession() throws IOException {
    serve("");
    JsonNode invited =
        Cli.gavel("invite", course(), "ann@example.edu", "--format", "json").json().at("/users/0");
    String link = invited.get("link").asText();
    stranger().get(link).expect(200);

    String cookie = stranger().post("/sign-in", "secret", link).expect(303).header("Set-Cookie");
    stranger().post("/sign-in", "secret", link).expect(401);
    restart();

    Map<String, String> session = Map.of("Cookie", cookie.split(";", -1)[0]);
    User ann = new User(() -> server.url(), session);
    String key =
        Pattern.compile("name=\"key\" value=\"(\\w+)\"")
            .matcher(ann.get("/").expect(200).text())
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    assertThat(cookie).contains("HttpOnly", "SameSite=Lax");
    ann.post("/account/link").expect(403);
    new User(
            () -> server.url(),
            Map.of("Cookie", session.get("Cookie"), "Origin", "https://other.example"))
        .post("/account/link", "key", key)
        .expect(403);
    ann.post("/account/link", "key", key).expect(200);

    assertThat(Cli.gavel("invite", course(), "ann", "--revoke").exitCode()).isZero();
    assertThat(ann.get("/api/openapi.json").status()).isEqualTo(401);
    User.withToken(server::url, invited.get("token").asText()).get("/api/openapi.json").expect(401);
    String kept = token("bob");
    stop();
    assertThat(Files.readString(course().resolve(".gavel/gavel.db"), ISO_8859_1) + notices)
        .doesNotContain(kept, session.get("Cookie").replaceAll("gavel=|\\..*", ""));
  }

  @Test
  void aSubmissionReachesNeitherTheCourseNorTheDataNorTheNetwork() throws IOException {
    serve("");
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String program =
          """
          import socket
          for reach in (lambda: open('%s', 'rb'), lambda: open('%s', 'rb'), lambda: socket.create_connection(('127.0.0.1', %d), 1)):
              try:
                  reach()
                  print('reached')
              except OSError:
                  pass
          """
              .formatted(
                  course().resolve("roster.csv"),
                  course().resolve(".gavel/gavel.db"),
                  listener.getLocalPort());

      assertThat(user("ann").handIn(program + RIGHT).get("score").asInt()).isEqualTo(100);
    }
    assertThat(Cli.gavel("serve", course(), "--port", 0, "--sandbox", "none").err())
        .contains("runs no code without containment");
  }
}
