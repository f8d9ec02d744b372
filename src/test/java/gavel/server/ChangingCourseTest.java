package gavel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Work goes on counting, and secrets stay secret, while staff change the course. */
@Tag("slow")
class ChangingCourseTest extends Campus {
  private void restartWith(String tree) throws IOException {
    Tree.write(course(), tree);
    restart();
  }

  @Test
  void workFollowsAProblemThatIsRenamedOrJoinedByAnother() throws IOException {
    serve("");
    User staff = staff("tutor");
    User ann = user("ann");
    ann.result(ann.upload("hw", "main.py", RIGHT.getBytes(UTF_8)).json().get("id").asLong());

    restartWith(
        PROBLEM.replace("problems/sum", "problems/add")
            + "== hw.yaml\nproblems: [add, paper-pieces]\n");

    ann.result(1);
    assertThat(cell(staff, "ann", "score")).isEqualTo("100");
    assertThat(cell(staff, "ann", "note")).doesNotContain("regrade", "no longer");
  }

  @Test
  void anAttemptKeepsItsMeaningWhileProblemsComeAndGo() throws IOException {
    String echo =
        "== problems/echo/problem.yaml\n{name: Echo, limits: {time: 5s, memory: 256MB}, tests: [{input: a, answer: a}]}\n";
    serve(echo);
    User staff = staff("tutor");
    handIn("ann", "== sum.py\n" + RIGHT + "== echo.py\nprint(input())\n");
    restartWith("== hw.yaml\nproblems: [sum, echo]\n");
    user("bob").handIn(RIGHT);
    staff.result(
        user("bob")
            .upload("hw", "echo.py", "print(input())".getBytes(UTF_8))
            .json()
            .get("id")
            .asLong());
    staff.result(1);
    assertThat(cell(staff, "ann", "score")).isEqualTo("200");

    restartWith("== hw.yaml\nproblems: [paper-pieces, echo]\n");
    restartWith("== hw.yaml\nproblems: [sum]\n");
    assertThat(batchOfTheDownload()).contains("ann,,,100,100,", "bob,,,100,100,");
  }

  @Test
  void aNewStudentInheritsNothingWithANumberAndAReturningOneGetsAllBack() throws IOException {
    String headings =
        "== roster.csv\nStudent,ID,SIS User ID,SIS Login ID,Section\n\"Adams, Al\",101,S1,aadams,A\n";
    String baker = "\"Baker, Bo\",102,S2,bbaker,A\n";
    serve(headings + baker);
    User staff = staff("tutor");
    User bo = user("S2");
    bo.handIn(RIGHT);

    restartWith(headings);
    restartWith(headings + "\"New, Nia\",111,S2,nnew,A\n");
    bo.get("/api/submissions/1").expect(401);
    user("S2").get("/api/submissions/1").expect(404);

    restartWith(headings + baker + "\"New, Nia\",111,S9,nnew,A\n");
    assertThat(bo.state(1).get("user").asText()).isEqualTo("S2");
    assertThat(staff.get("/api/assignments/hw/gradebook.csv").text())
        .containsPattern("Bo\",100,100")
        .containsPattern("Nia\",0,100");
  }

  @Test
  void aTeamKeepsTheWorkOfAMemberWhoLeaves() throws IOException {
    serve(CONTEST + "== roster.csv\nusername,team\nann,Ants\nbob,Ants\ncy,Cats\n");
    user("ann").handIn(RIGHT);
    user("cy").handIn(RIGHT);

    restartWith("== roster.csv\nusername,team\nbob,Ants\n");

    assertThat(user("bob").get("/api/assignments/hw/standings").json().get("rows"))
        .singleElement()
        .matches(row -> row.get("solved").asInt() == 1);
    assertThat(cell(staff("tutor"), "bob", "score")).isEqualTo("100");
  }

  @Test
  void workFollowsProblemsThatSwapTheirIds() throws IOException {
    String echo =
        "== problems/echo/problem.yaml\n{name: Echo, limits: {time: 5s, memory: 256MB}, tests: [{input: a, answer: a}]}\n";
    serve(echo + "== hw.yaml\nproblems: [sum, echo]\n");
    User ann = user("ann");
    ann.handIn(SMALL);
    ann.result(
        ann.upload("hw", "echo.py", "print(input())".getBytes(UTF_8)).json().get("id").asLong());

    restartWith(echo.replace("/echo/", "/sum/") + PROBLEM.replace("/sum/", "/echo/"));

    ann.result(2);
    assertThat(
            List.of(
                cell(staff("tutor"), "ann", "sum score"),
                cell(staff("tutor"), "ann", "echo score")))
        .containsExactly("100", "60");
  }

  @Test
  void aTestThatIsHiddenLaterIsHiddenAtOnce() throws IOException {
    serve(DATED + PROBLEM.replace("name: hidden", "name: open"));
    user("ann").handIn(SMALL);
    assertThat(user("ann").get("/attempts/1").text()).contains(SECRET);

    restartWith(PROBLEM);

    assertThat(
            user("ann").get("/attempts/1").text() + user("ann").get("/assignments/hw/mark").text())
        .doesNotContain(SECRET, "60/100");
  }

  @Test
  void cluesWaitForTheHiddenTestsAndGoWhenTheProblemChanges() throws IOException {
    String generated =
        PROBLEM.replace(
                "answer: \"7654321001\"}",
                "answer: \"7654321001\"}, {input: \"5000 1\", answer: \"5001\"}")
            + "reference: ref.py\ninput: [line: {a: 1..9999999999, b: 1..9}]\n== problems/sum/ref.py\n"
            + RIGHT;
    serve(DATED + generated);
    user("ann").handIn("a, b = map(int, input().split())\nprint(list(range(9))[a] + b)\n");
    assertThat(user("ann").get("/attempts/1").text() + user("ann").state(1))
        .doesNotContain("small", "IndexError");

    setClock("2030-02-01T00:00:00Z");

    assertThat(user("ann").get("/attempts/1").text())
        .contains("crashed with IndexError", "this small input")
        .doesNotContain(SECRET);
    assertThat(user("ann").state(1).toString())
        .containsOnlyOnce("crashed with IndexError")
        .contains("smallInput");

    restartWith(generated.replace("5000 1", "4999 2"));

    assertThat(user("ann").get("/attempts/1").text()).doesNotContain("this small input");
  }

  @Test
  void aContestGivesNoClue() throws IOException {
    serve(
        CONTEST
            + PROBLEM
            + "reference: ref.py\ninput: [line: {a: 1..9999999999, b: 1..9}]\n== problems/sum/ref.py\n"
            + RIGHT);

    assertThat(
            user("ann").handIn("a, b = map(int, input().split())\nprint(list(range(9))[a] + b)\n")
                + user("ann").get("/attempts/1").text())
        .contains("\"RE\"")
        .doesNotContain("smallInput", "small input", "IndexError");
  }

  @Test
  void marksFromBeforeAChangeAreNotExportedUnawares() throws IOException {
    serve("== roster.csv\nOrgDefinedId,Username,End-of-Line Indicator\n#1,#ann,#\n");
    User staff = staff("tutor");
    user(staff
            .get("/api/assignments/hw/gradebook.csv")
            .text()
            .lines()
            .toList()
            .get(1)
            .split(",", -1)[0])
        .handIn(RIGHT);
    staff.post("/api/assignments/hw/import.csv", "platform", "brightspace").expect(200);

    restartWith(PROBLEM.replace("7654321001", "1"));

    assertThat(
            staff
                .post("/api/assignments/hw/import.csv", "platform", "brightspace")
                .expect(409)
                .text())
        .contains("regrade");
  }

  @Test
  void workAndTokensFollowStudentsWhoseNumbersChange() throws IOException {
    serve("== roster.csv\nid,email\n1,ann@example.edu\n2,bob@example.edu\n3,cy@example.edu\n");
    User ann = user("1");
    User bob = user("2");
    User cy = user("3");
    User staff = staff("tutor");
    ann.handIn(RIGHT);
    bob.handIn(SMALL);
    decide(staff, "2", "add", "", "1").expect(303);

    restartWith("== roster.csv\nid,email\n2,ann@example.edu\n3,bob@example.edu\n");

    assertThat(cell(staff, "2", "score") + " " + cell(staff, "3", "score")).isEqualTo("100 61");
    assertThat(ann.state(1).get("user").asText()).isEqualTo("2");
    bob.get("/api/submissions/1").expect(404);
    cy.get("/api/submissions/2").expect(401);
  }

  @Test
  void anExtensionNeverMakesWorkLate() throws IOException {
    serve(DATED);
    User staff = staff("tutor");
    decide(staff, "ann", "due", "", "2030-01-09").expect(303);

    user("ann").handIn(RIGHT);

    assertThat(cell(staff, "ann", "score")).isEqualTo("100");
  }

  @Test
  void hiddenTestsWaitWhileAnyMemberOfTheGroupHasTime() throws IOException {
    serve(DATED);
    User staff = staff("tutor");
    decide(staff, "ann", "group", "", "pair");
    decide(staff, "bob", "group", "", "pair");
    decide(staff, "ann", "due", "", "2030-01-20");
    setClock("2030-01-17T00:00:00Z");
    user("ann").handIn(SMALL);

    assertThat(user("bob").state(1).get("score").isNull()).isTrue();
    staff.post("/staff/assignments/hw/release", "released", true);
    assertThat(user("bob").state(1).get("score").isNull()).isTrue();
    setClock("2030-01-21T00:00:00Z");
    assertThat(user("bob").state(1).get("score").asInt()).isEqualTo(60);
  }

  @Test
  void anEmptyFileOrOneOfTestsIsNoProgram() throws IOException {
    serve("");

    user("ann").upload(" \n").expect(422);
    user("ann")
        .upload(
            "hw",
            "test_sum.py",
            "import unittest\nclass SumTest(unittest.TestCase):\n    def test_one(self): pass\n"
                .getBytes(UTF_8))
        .expect(422);
  }

  @Test
  void progressTellsNothingOfHiddenTests() throws IOException {
    jobs = 1;
    serve(
        PROBLEM.replace(
            "tests: [{name: large",
            "tests: [{input: '5 5', answer: '10'}, {input: '6 6', answer: '12'}, {name: large"));
    User ann = user("ann");
    long id = ann.receipt("import time\ntime.sleep(0.6)\n" + RIGHT);

    await(
        "the result",
        () -> {
          var state = ann.state(id);
          assertThat(state.path("testsDone").asInt()).isLessThan(2);
          return state.get("state").asText().equals("done");
        });
  }

  @Test
  void aDatabaseInAFolderThatIsThereAlreadyIsPrivateToo() throws IOException {
    Files.createDirectories(course().resolve(".gavel"));
    jobs = 0;
    serve("");

    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(course().resolve(".gavel/gavel.db"))))
        .isEqualTo("rw-------");
    assertThat(course().resolve(".gavel/.gitignore")).content().startsWith("gavel.db*");
  }

  @Test
  void aSharedFileThatEarnsALittleByChanceLowersNoMark() throws IOException {
    String test =
        "== problems/%1$s/test_it.py\nimport unittest, solution\nclass It(unittest.TestCase):\n    def test_it(self): self.assertEqual(solution.%1$s(), 1)\n    def test_loads(self): self.assertTrue(solution)\n";
    serve(test.formatted("one") + test.formatted("two") + "== hw.yaml\nproblems: [one, two]\n");
    for (String name : List.of("one", "two")) {
      handIn("ann", "== solution.py\ndef " + name + "(): return 1\n");
    }

    assertThat(cell(staff("tutor"), "ann", "score")).isEqualTo("200");
    assertThat(batchOfTheDownload()).contains("ann,,,200,200,", "never lowers a mark");
  }

  @Test
  void anAttemptWithSeveralProblemsFollowsThemThroughEveryRenumbering() throws IOException {
    String echo =
        "== problems/%s/problem.yaml\n{name: Echo, limits: {time: 5s, memory: 256MB}, tests: [{input: a, answer: a}]}\n";
    serve(
        PROBLEM.replace("/sum/", "/p1/")
            + echo.formatted("p2")
            + "== hw.yaml\nproblems: [p1, p2]\n");
    handIn("ann", "== p1.py\n" + SMALL + "== p2.py\nprint(input())\n");
    User staff = staff("tutor");

    restartWith(
        echo.formatted("p1").replace("Echo", "New").replace("a}", "b}")
            + PROBLEM.replace("/sum/", "/p2/")
            + echo.formatted("p3")
            + "== hw.yaml\nproblems: [p1, p2, p3]\n");
    staff.result(1);
    assertThat(List.of(cell(staff, "ann", "p2 score"), cell(staff, "ann", "p3 score")))
        .containsExactly("60", "100");
    assertThat(staff.state(1).at("/results/0/verdict").asText()).isNotIn("WA", "RE");

    handIn("bob", "== p2.py\n" + RIGHT + "== p3.py\nprint(input())\n");
    restartWith(
        PROBLEM.replace("/sum/", "/add/")
            + echo.formatted("say")
            + "== hw.yaml\nproblems: [add, say]\n");
    staff.result(1);
    staff.result(2);
    assertThat(List.of(cell(staff, "ann", "score"), cell(staff, "bob", "score")))
        .containsExactly("160", "200");
    assertThat(cell(staff, "ann", "note")).doesNotContain("no longer");
    assertThat(batchOfTheDownload()).contains("ann,,,160,200,", "bob,,,200,200,");
  }

  @Test
  void aJudgeErrorOnAHiddenTestIsWithheldLikeAnyOtherResult() throws IOException {
    serve(
        DATED
            + "attempts: 2\n"
            + PROBLEM
            + "checker: {program: check.py}\n== problems/sum/check.py\nraise SystemExit(99)\n");
    String probe = "a, b = map(int, input().split())\nwhile a == 1: print('x' * 29)\nprint(0)\n";
    User ann = user("ann");
    User staff = staff("tutor");

    assertThat(ann.handIn(probe).at("/results/0/verdict").asText()).isEqualTo("OLE");

    assertThat(notices).noneMatch(notice -> notice.contains("tried again"));
    assertThat(ann.get("/attempts/1").words()).contains("kept printing near");
    for (String page : List.of("/", "/attempts/1", "/assignments/hw", "/assignments/hw/mark")) {
      assertThat(ann.get(page).words()).doesNotContainIgnoringCase("judge error", "grader failed");
    }
    assertThat(staff.get("/staff").words()).contains("Judge errors", "from ann");
    assertThat(cell(staff, "ann", "score")).isEmpty();
    assertThat(ann.handIn(WRONG).at("/results/0/verdict").asText()).isEqualTo("JE");
    assertThat(ann.get("/").words()).contains("1 of 2 attempts left");
    ann.handIn(probe);
    ann.upload(probe).expect(429);

    jobs = 0;
    restart();
    staff.post("/staff/retry");
    assertThat(staff.state(1).get("state").asText()).isEqualTo("queued");
    assertThat(ann.state(1).get("state").asText()).isEqualTo("done");

    setClock("2030-01-17T00:00:00Z");
    assertThat(ann.get("/attempts/1").words()).contains("grader failed");
    assertThat(ann.get("/").words()).contains("2 of 2 attempts left");
  }

  @Test
  void theTeamsOfAMoodleWorksheetAreGroups() throws IOException {
    serve(
        """
        == roster.csv
        Identifier,Full name,Username,Status,Group,Grade,Maximum grade
        Participant 1,,ann,,Blue,,100
        Participant 2,,bob,,Blue,,100
        Participant 3,,cy,,Default group,,100
        Participant 4,,di,,Default group,,100
        """);
    user("ann").handIn(RIGHT);
    user("cy").handIn(SMALL);

    assertThat(cell(staff("tutor"), "bob", "score")).isEqualTo("100");
    user("di").get("/api/submissions/2").expect(404);
    assertThat(batchOfTheDownload())
        .isEqualTo(staff("tutor").get("/api/assignments/hw/gradebook.csv").text());
  }

  @Test
  void decisionsThatNoLongerFitAreReportedAlikeByTheServerAndABatch() throws IOException {
    serve(DATED + "by-hand: {design: 10}\n");
    User staff = staff("tutor");
    user("ann").handIn(RIGHT);
    decide(staff, "ann", "design", "", "8").expect(303);
    decide(staff, "bob", "due", "", "2030-01-20").expect(303);

    restartWith(HOMEWORK + "by-hand: {design: 5}\n");

    assertThat(batchOfTheDownload())
        .contains("ann,,,,105,", "its maximum of 5", "has no 'due'")
        .isEqualTo(staff.get("/api/assignments/hw/gradebook.csv").text());
  }

  @Test
  void aMarkAboveALoweredMaximumIsNotLeftOutOfAnImportFileUnawares() throws IOException {
    serve(HOMEWORK + "by-hand: {design: 10}\n");
    User staff = staff("tutor");
    decide(staff, "ann", "design", "", "8").expect(303);

    restartWith(HOMEWORK + "by-hand: {design: 5}\n");

    String path = "/api/assignments/hw/import.csv";
    assertThat(staff.post(path, "platform", "brightspace").expect(409).text())
        .contains("ann: '8'", "its maximum of 5");
    assertThat(staff.post(path, "platform", "canvas").expect(422).text()).contains("Canvas's ids");
  }

  @Test
  void onlyWorkThatDidNotFollowItsProblemIsSaidToBeLeftBehind() throws IOException {
    serve("");
    User staff = staff("tutor");
    user("ann")
        .result(
            user("ann").upload("hw", "add.py", RIGHT.getBytes(UTF_8)).json().get("id").asLong());
    user("bob").handIn(RIGHT);

    restartWith(
        PROBLEM.replace("/sum/", "/add/").replace("Sum", "Addition")
            + "== hw.yaml\nproblems: [add, paper-pieces]\n");

    staff.result(1);
    staff.result(2);
    assertThat(staff.get("/api/assignments/hw/gradebook.csv").text())
        .containsPattern("ann,,,100,")
        .doesNotContainPattern("ann,.*no longer has")
        .containsPattern("bob,,,0,.*no longer has");
  }

  /** Waits for the result. */
  private void handIn(String student, String tree) throws IOException {
    new Cli()
        .with("GAVEL_SERVER", server.url())
        .with("GAVEL_TOKEN", token(student))
        .run("submit", "hw", Tree.write(Files.createTempDirectory(root, "work"), tree));
  }

  private String batchOfTheDownload() throws IOException {
    Path zip =
        Files.write(
            root.resolve("all.zip"),
            staff("tutor").get("/api/assignments/hw/hand-ins.zip").bytes());
    Cli.gavel("batch", course().resolve("hw.yaml"), zip, "--out", root.resolve("out"));
    return Files.readString(root.resolve("out/gradebook.csv"));
  }
}
