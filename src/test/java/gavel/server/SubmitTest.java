package gavel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.testing.Cli;
import gavel.testing.Tree;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Handing in from a terminal, and what is refused. */
@Tag("slow")
class SubmitTest extends Campus {
  private Cli asAnn() {
    return new Cli().with("GAVEL_SERVER", server.url()).with("GAVEL_TOKEN", token("ann"));
  }

  @Test
  void submitGivesWhatCheckWould() throws IOException {
    serve("");
    Path work = Tree.write(root.resolve("work"), "== src/sum.py\n" + SMALL);

    Cli.Result sent =
        asAnn()
            .run(
                "submit",
                "hw",
                work,
                "--format",
                "json",
                "--report",
                "junit=" + root.resolve("junit.xml"));
    Cli.Result checked = Cli.gavel("check", course().resolve("hw.yaml"), work, "--format", "json");

    assertThat(sent.exitCode()).as(sent.toString()).isEqualTo(checked.exitCode()).isOne();
    assertThat(server.store().attempts().fileNames(sent.json().get("id").asLong()))
        .containsExactly("src/sum.py");
    assertThat(withoutTests(sent.json())).isEqualTo(withoutTests(checked.json()));
    assertThat(root.resolve("junit.xml")).content().contains("<failure").doesNotContain(SECRET);
    assertThat(asAnn().run("submit", "hw", work, "--min-score", 60))
        .matches(result -> result.exitCode() == 0 && result.out().contains("Score: 60/100"));
  }

  private static JsonNode withoutTests(JsonNode result) {
    ((ObjectNode) result).remove("id");
    ((ObjectNode) result.at("/results/0"))
        .retain("verdict", "score", "status", "points", "submission");
    return result;
  }

  @Test
  void whatCannotBeGradedIsRefusedAndCostsNoAttempt() throws IOException {
    serve(HOMEWORK + "attempts: 1\n");
    User ann = user("ann");

    assertThat(ann.upload("hw", "work.zip", "PK\3\4 cut short".getBytes(UTF_8)).expect(422).text())
        .contains("work.zip", "hand in again");
    ann.upload("hw", "notes.txt", "to do".getBytes(UTF_8)).expect(422);
    ann.upload("hw", "../sum.py", RIGHT.getBytes(UTF_8)).expect(422);
    assertThat(ann.upload("hw", "sum.py", new byte[(8 << 20) + 1]).expect(413).text())
        .contains("8 MB");
    assertThat(asAnn().run("submit", "hx", course()).err()).contains("no such assignment");
    assertThat(asAnn().with("GAVEL_TOKEN", "0").run("submit", "hw", course()))
        .matches(result -> result.exitCode() == 2 && result.err().contains("GAVEL_TOKEN"));

    assertThat(ann.handIn(RIGHT).get("score").asInt()).isEqualTo(100);
  }

  @Test
  void aServerThatGoesAwayIsNotTheStudentsFault() throws IOException {
    serve("");
    Cli ann = asAnn();
    stop();

    assertThat(
            ann.run("submit", "hw", Tree.write(root.resolve("work"), "== sum.py\n" + RIGHT))
                .exitCode())
        .isEqualTo(3);
  }

  @Test
  void serveOffersTheBundledProblemsWithNoCourse() throws InterruptedException {
    try (Cli.Running running =
        new Cli().start("serve", "--port", 0, "--jobs", 0, "--data", root.resolve("data"))) {
      String link = running.await("sign-in#").replaceAll("(?s).*(http\\S+sign-in#\\w+).*", "$1");
      User stranger = new User(() -> URI.create(link), Map.of());
      String cookie =
          stranger
              .post("/sign-in", "secret", link)
              .expect(303)
              .header("Set-Cookie")
              .split(";", -1)[0];

      assertThat(new User(stranger.server(), Map.of("Cookie", cookie)).get("/").words())
          .contains("Paper pieces", "Slab cutting");
    }
  }
}
