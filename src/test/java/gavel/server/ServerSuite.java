package gavel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.Parallel;
import gavel.testing.Cli;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What must hold on each kind of database. */
abstract class ServerSuite extends ApiClient {
  private static final String STAFF = "/staff/assignments/hw";

  /** Copies the running server's data as the manual says, and puts the copy in its place. */
  abstract void backUpAndRestore() throws IOException;

  @Test
  @Tag("slow")
  void aMistakeIsExplainedOnceTheQueueIsEmpty() throws IOException {
    serve(HOMEWORK + "explain: true\n");
    User ann = user("ann");
    user("bob").handIn(RIGHT);
    ann.handIn("a, b = map(int, input().split())\nprint(a - b)\n");

    await("the place", () -> ann.get("/attempts/2").words().contains("A change on line 2"));

    assertThat(staff("tutor").get("/staff/assignments/hw/report").words()).contains("print(a + b)");
  }

  @Test
  void datesAndAttemptsDecideWhatIsTaken() throws IOException {
    serve(
        DATED
            + "opens: 2030-01-11 09:00 UTC\ncloses: 2030-01-17 23:59 UTC\nattempts: {most: 2, every: 2m}\n");
    User ann = user("ann");
    User bob = user("bob");
    User staff = staff("tutor");

    ann.upload(RIGHT).expect(403);
    ann.get("/assignments/hw/problems/sum").expect(404);
    assertThat(ann.get("/").words()).doesNotContain("Homework");

    setClock("2030-01-11T09:00:00Z");
    ann.handIn(WRONG);
    assertThat(ann.upload(RIGHT).expect(429).text()).contains("again in 2 minutes");
    setClock("2030-01-15T23:59:59Z");
    ann.handIn(RIGHT);
    setClock("2030-01-17T23:59:59Z");
    assertThat(ann.upload(RIGHT).expect(429).text()).contains("no attempt left");
    bob.handIn(RIGHT);
    setClock("2030-01-18T00:00:00Z");
    user("cy").upload(RIGHT).expect(403);
    decide(staff, "cy", "due", "", "2030-01-19").expect(303);
    user("cy").handIn(RIGHT);

    assertThat(Stream.of("ann", "bob", "cy").map(name -> cell(staff, name, "score")))
        .containsExactly("100", "80", "100");
  }

  @Test
  void handInsAtOneMomentCannotExceedTheLimit() throws IOException {
    jobs = 0;
    serve(HOMEWORK + "attempts: 2\n");
    User ann = user("ann");

    List<CompletableFuture<Integer>> sent =
        Stream.generate(() -> Parallel.start(() -> ann.upload(RIGHT).status())).limit(8).toList();

    assertThat(sent.stream().map(CompletableFuture::join).sorted())
        .containsExactly(202, 202, 429, 429, 429, 429, 429, 429);
  }

  @Test
  void aFloodHoldsUpNobodyElseAndARestartLosesNothing() throws IOException {
    jobs = 0;
    serve("");
    User ann = user("ann");
    User bob = user("bob");
    List<Long> flood =
        Stream.generate(() -> ann.receipt("import time\ntime.sleep(0.2)\n" + RIGHT))
            .limit(8)
            .toList();
    long own = bob.receipt(RIGHT);

    jobs = 1;
    restart();

    assertThat(bob.result(own).get("score").asInt()).isEqualTo(100);
    assertThat(ann.state(flood.get(7)).get("state").asText()).isEqualTo("queued");
    assertThat(flood).allMatch(id -> ann.result(id).get("score").asInt() == 100);
  }

  @Test
  void marksAreThoseThatABatchGivesTheDownload() throws IOException {
    serve(DATED + "by-hand: {design: 10}\ncounts: best\n");
    User staff = staff("tutor");
    user("ann").handIn(SMALL);
    user("ann").handIn(WRONG);
    user("bob").handIn(SMALL);
    setClock("2030-01-16T10:00:00Z");
    user("bob").handIn(RIGHT);
    decide(staff, "ann", "design", "", "7.5").expect(303);
    decide(staff, "ann", "add", "", "-2").expect(303);
    decide(staff, "bob", "design", "", "10").expect(303);
    decide(staff, "bob", "group", "", "pair").expect(303);
    decide(staff, "cy", "group", "", "pair").expect(303);
    Path zip =
        Files.write(
            root.resolve("all.zip"),
            staff.get("/api/assignments/hw/hand-ins.zip").expect(200).bytes());

    Cli.Result batch =
        Cli.gavel("batch", course().resolve("hw.yaml"), zip, "--out", root.resolve("out"));

    assertThat(batch.exitCode()).as(batch.toString()).isZero();
    assertThat(Stream.of("ann", "bob").map(name -> cell(staff, name, "score")))
        .containsExactly("65.5", "99");
    assertThat(staff.get("/api/assignments/hw/gradebook.csv").text())
        .isEqualTo(Files.readString(root.resolve("out/gradebook.csv")));
    assertThat(user("cy").get("/assignments/hw").words()).contains("by bob");
  }

  @Test
  void twoMarkersDoNotOverwriteEachOtherAndStudentsWaitForTheRelease() throws IOException {
    serve(HOMEWORK + "by-hand: {design: 10}\n");
    User ann = user("ann");
    User first = staff("first");
    User second = staff("second");
    long id = ann.handIn(RIGHT).get("id").asLong();

    decide(first, "ann", "design", "", "7").expect(303);
    assertThat(decide(second, "ann", "design", "", "3").expect(409).words())
        .containsIgnoringCase("first has set design");
    decide(second, "ann", "design", "7", "11").expect(422);
    second
        .post(
            STAFF + "/students/ann",
            "place",
            id + "/sum/sum.py",
            "line",
            1,
            "remark",
            "<b>Neat</b>")
        .expect(303);

    assertThat(ann.get("/assignments/hw/mark").text()).doesNotContain("Neat", "107");
    first.post(STAFF + "/release", "released", true).expect(303);
    assertThat(ann.get("/assignments/hw/mark").text()).contains("&lt;b&gt;Neat", "107");
    assertThat(first.get(STAFF + "/history").words())
        .contains("first ann set design to", "second ann commented", "released the marks");
  }

  @Test
  void aRequestToLookAgainIsAnsweredOnce() throws IOException {
    serve("");
    User ann = user("ann");
    User staff = staff("tutor");

    ann.post("/assignments/hw/requests", "question", "Why no mark?").expect(303);
    ann.post("/assignments/hw/requests", "question", "Well?").expect(429);
    assertThat(staff.get("/staff").words()).contains("Why no mark?");
    staff.post(STAFF + "/students/ann", "request", 1, "answer", "Nothing came.").expect(303);
    staff.post(STAFF + "/students/ann", "request", 1, "answer", "Other words.").expect(409);

    assertThat(ann.get("/assignments/hw/mark").words()).contains("Nothing came.");
  }

  @Test
  void aRegradeShowsWhoseMarksWouldChangeBeforeTheyDo() throws IOException {
    serve(PROBLEM.replace("7654321001", "1"));
    User staff = staff("tutor");
    user("ann").handIn(RIGHT);
    user("bob").handIn(WRONG);

    change("== hw.yaml\nproblems: [\n", "the last good version of hw goes on");
    assertThat(staff.get("/staff").words()).contains("hw.yaml:");
    assertThat(user("cy").handIn(SMALL).get("score").asInt()).isEqualTo(100);
    change(HOMEWORK + PROBLEM, "took up the changes");
    staff.post(STAFF + "/regrade").expect(303);
    await("the regrade", () -> staff.get(STAFF + "/regrade").words().contains("would change"));

    assertThat(staff.get(STAFF + "/regrade").words())
        .contains("2 marks would change", "ann 60/100 100/100", "cy 100/100 60/100")
        .doesNotContain("bob");
    assertThat(cell(staff, "ann", "score")).isEqualTo("60");
    staff.post(STAFF + "/regrade", "action", "apply", "regrade", 1).expect(303);
    assertThat(cell(staff, "ann", "score")).isEqualTo("100");
    staff.post(STAFF + "/regrade", "action", "apply", "regrade", 1).expect(409);
  }

  @Test
  @Tag("slow")
  void aJudgeErrorCostsNoAttemptIsNoZeroAndIsGradedOnceMended() throws IOException {
    serve(
        HOMEWORK
            + "attempts: 1\n"
            + PROBLEM
            + "checker: {program: check.py}\n== problems/sum/check.py\nraise SystemExit(99)\n");
    User ann = user("ann");
    User staff = staff("tutor");

    JsonNode failed = ann.handIn(RIGHT);

    assertThat(failed.at("/results/0/verdict").asText()).isEqualTo("JE");
    assertThat(cell(staff, "ann", "score")).isEmpty();
    assertThat(staff.get("/staff").words()).contains("Judge errors", "from ann");
    assertThat(ann.get("/").words()).contains("1 of 1 attempt left");
    change(PROBLEM, "took up the changes");
    await("a score", () -> cell(staff, "ann", "score").equals("100"));
  }

  @Test
  @Tag("slow")
  void aBackupOfARunningServerRestoresItsWorkAndItsTokens() throws IOException {
    serve("");
    User ann = user("ann");
    long graded = ann.handIn(SMALL).get("id").asLong();
    String source = "# \u00e9\n" + RIGHT;
    long waiting = ann.receipt(source);

    backUpAndRestore();
    restart();

    assertThat(ann.result(graded).get("score").asInt()).isEqualTo(60);
    assertThat(ann.result(waiting).get("score").asInt()).isEqualTo(100);
    assertThat(server.store().attempts().files(waiting).files().get("sum.py"))
        .isEqualTo(source.getBytes(UTF_8));
  }

  @Test
  void aDraftIsKeptAndARunOnOwnInputUsesNoAttempt() throws IOException {
    serve("");
    User ann = user("ann");
    String problem = "/assignments/hw/problems/sum";

    ann.post(problem + "/draft", "name", "main.py", "source", "print('</textarea>')").expect(204);
    String run =
        "/runs/"
            + ann.post(problem + "/runs", "name", "main.py", "source", RIGHT, "input", "20 22")
                .expect(202)
                .json()
                .get("id");
    await("the run", () -> ann.get(run).json().has("output"));

    assertThat(ann.get(run).json().get("output").asText().strip()).isEqualTo("42");
    assertThat(ann.get(problem).text()).contains("&lt;/textarea&gt;");
    assertThat(user("bob").get(problem).text()).doesNotContain("&lt;/textarea&gt;");
    assertThat(server.store().attempts().count()).isZero();
  }

  @Test
  void runsOfAnApiWaitInABoundedQueueOutliveARestartAndExpire() throws IOException {
    jobs = 0;
    serveApis(Optional.empty());
    Object full = Map.of("submissions", Collections.nCopies(20, submission(46, "echo 7")));
    String first =
        SUBMISSIONS
            + "/"
            + stranger().call("POST", SUBMISSIONS + "/batch", full).json().at("/0/token").asText();
    for (int batch = 1; batch < 5; batch++) {
      stranger().call("POST", SUBMISSIONS + "/batch", full).expect(201);
    }
    stranger()
        .call("PUT", JOBE + "/files/abcdef123", Map.of("file_contents", base64("a")))
        .expect(204);

    assertThat(stranger().call("POST", SUBMISSIONS, submission(46, "1")).expect(503).text())
        .isEqualTo("{\"error\":\"queue is full\"}");
    assertThat(at(jobe("python3", ""), "outcome")).isEqualTo("21");
    assertThat(at(stranger().get(first).json(), "status/description")).isEqualTo("In Queue");

    jobs = 2;
    restart();
    await("the queue", () -> server.store().jobs().countOfClients() == 0);
    assertThat(
            at(
                jobe(
                    "python3",
                    "print(open('f').read())",
                    "file_list",
                    List.of(List.of("abcdef123", "f"))),
                "stdout"))
        .isEqualTo("a\n");
    server.store().runs().expire(Instant.parse("2030-01-11T11:00:00Z"));
    assertThat(at(stranger().get(first).json(), "stdout")).isEqualTo("7\n");

    setClock("2030-01-11T13:00:00Z");
    restart();
    await("the run to expire", () -> stranger().get(first).status() == 404);
    await(
        "the file to expire",
        () -> server.store().runs().file("abcdef123", Instant.EPOCH).isEmpty());
  }

  @Test
  @Tag("slow")
  void staffGiveWorkThatWasSetAsideBackToItsStudent() throws IOException {
    serve("== roster.csv\nusername,name,email\nann,Ann Ash,ash@example.edu\n");
    User staff = staff("tutor");
    User before = user("ann");
    before.handIn(SMALL);
    decide(staff, "ann", "add", "", "1").expect(303);
    decide(staff, "ann", "comment", "", "Earlier").expect(303);
    Tree.write(course(), "== roster.csv\nusername,name,email\nann,Ann Oak,oak@example.edu\n");
    restart();
    User ann = user("ann");
    ann.handIn(RIGHT);
    decide(staff, "ann", "comment", "", "Later").expect(303);
    String earlier = staff.state(1).get("user").asText();
    assertThat(staff.get("/staff").words()).contains("Work that is set aside", earlier);

    staff.post("/staff/student", "action", "join", "student", "ann", "earlier", "ann").expect(409);
    staff
        .post("/staff/student", "action", "join", "student", "ann", "earlier", earlier)
        .expect(200);

    assertThat(ann.state(1).get("user").asText()).isEqualTo("ann");
    assertThat(staff.get("/api/assignments/hw/gradebook.csv").text())
        .contains("Ann Oak,101,", "of 2 attempts", "Later")
        .doesNotContain(earlier);
    assertThat(staff.get("/staff").words()).doesNotContain("Work that is set aside");
    before.get("/api/submissions/1").expect(401);
  }
}
