package gavel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.testing.Cli;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class ContestTest extends Campus {
  private static final String TEAMS =
      "== roster.csv\nusername,group\nann,Ants & co\nbob,ants & co\ncy,\n";

  /** A program prints its own score for each of two groups. */
  private static final String UNBOUNDED =
      """
      == problems/more/problem.yaml
      {type: scoring, validation: custom score}
      == problems/more/.timelimit
      5
      == problems/more/data/secret/a/1.in
      0
      == problems/more/data/secret/a/1.ans
      == problems/more/data/secret/b/1.in
      1
      == problems/more/data/secret/b/1.ans
      == problems/more/output_validators/v.py
      import sys
      open(sys.argv[3] + 'score.txt', 'w').write(str(float(input())))
      sys.exit(42)
      == hw.yaml
      """
          + ROUND;

  private static final String PROJECTOR = "/staff/assignments/hw/projector";

  /** Each row as "rank user solved penalty score". */
  private static List<String> standings(User user) {
    return user.get("/api/assignments/hw/standings")
        .expect(200)
        .json()
        .get("rows")
        .valueStream()
        .map(
            row ->
                String.join(
                    " ",
                    List.of("rank", "user", "solved", "penalty", "score").stream()
                        .map(field -> row.get(field).asText())
                        .toList()))
        .toList();
  }

  private static List<JsonNode> feed(User staff) {
    return staff
        .get("/api/assignments/hw/event-feed.ndjson")
        .text()
        .lines()
        .map(line -> new Cli.Result(0, line, "").json())
        .toList();
  }

  /** Each as its type, and then another of its fields. */
  private static List<String> judgements(User staff, String field) {
    return feed(staff).stream()
        .filter(event -> event.get("type").asText().equals("judgements"))
        .map(
            event ->
                event.at("/data/judgement_type_id").asText()
                    + " "
                    + event.at("/data/" + field).asText())
        .toList();
  }

  private void handIn(String time, String name, String python) {
    setClock("2030-01-10T" + time + "Z");
    user(name).handIn(python);
  }

  @Test
  void anIcpcRoundFromItsStartToTheReveal() throws IOException {
    serve(CONTEST + TEAMS);
    User staff = staff("tutor");
    User cy = user("cy");
    handIn("10:00:00", "tutor", RIGHT);
    handIn("10:05:00", "ann", "print(");
    handIn("10:10:00", "ann", SMALL);
    handIn("13:59:59", "bob", RIGHT);
    handIn("14:00:00", "ann", WRONG);
    handIn("14:10:00", "cy", RIGHT);
    assertThat(standings(cy)).containsExactly("1 Ants & co 1 259 100", "2 cy 0 0 0");
    assertThat(standings(staff)).containsExactly("1 cy 1 250 100", "2 Ants & co 1 259 100");
    staff.post(PROJECTOR, "steps", 1).expect(409);

    setClock("2030-01-10T15:00:00Z");
    assertThat(standings(cy)).endsWith("2 cy 0 0 0");
    staff.post(PROJECTOR, "steps", 1).expect(303);

    assertThat(standings(cy)).isEqualTo(standings(staff));
    assertThat(staff.get(PROJECTOR).text()).contains("Final standings", "Ants &amp; co");
    List<JsonNode> feed = feed(staff);
    assertThat(feed.get(0).get("data").toString())
        .contains("\"duration\":\"5:00:00\"", "\"penalty_time\":20");
    assertThat(judgements(staff, "end_contest_time"))
        .containsExactly("CE 0:05:00", "WA 0:10:00", "AC 3:59:59", "WA 4:00:00", "AC 4:10:00");
    assertThat(feed.get(feed.size() - 1).at("/data/finalized").asText())
        .isEqualTo("2030-01-10T15:00:00Z");
  }

  @Test
  void standingsGoByTheTimeOfHandingInAndLeavePracticeOut() throws IOException {
    jobs = 0;
    serve(HOMEWORK + ROUND + "contest: {penalty: 5m}\n" + TEAMS);
    setClock("2030-01-10T14:59:59Z");
    long last = user("cy").receipt(RIGHT);
    setClock("2030-01-10T15:00:00Z");
    long practice = user("ann").receipt(RIGHT);
    assertThat(user("ann").get("/assignments/hw/standings").words()).contains("cy 0 0 ?");

    jobs = 2;
    restart();
    User staff = staff("tutor");
    assertThat(List.of(staff.result(last), staff.result(practice)))
        .allMatch(result -> result.get("score").asInt() == 100);

    assertThat(standings(user("ann"))).containsExactly("1 cy 1 299 100", "2 Ants & co 0 0 0");
    assertThat(cell(staff, "ann", "score")).isEqualTo("0");
    Path zip =
        Files.write(root.resolve("all.zip"), staff.get("/api/assignments/hw/hand-ins.zip").bytes());
    Cli.gavel("batch", course().resolve("hw.yaml"), zip, "--out", root.resolve("out"));
    assertThat(root.resolve("out/gradebook.csv"))
        .content()
        .containsPattern("(?m)^ann,.*,0,100,")
        .containsPattern("(?m)^cy,.*,100,100,");
  }

  @Test
  void ioiAddsTheBestOfEachSubtaskAndFollowsARegrade() throws IOException {
    serve(
        "== hw.yaml\nproblems: [{problem: sum, weight: 50}]\n"
            + ROUND
            + "contest: {scoring: ioi}\n");
    User staff = staff("tutor");
    handIn("11:00:00", "ann", SMALL);
    handIn("11:01:00", "ann", "print(7654321001)");
    handIn("11:02:00", "bob", SMALL);
    handIn("11:03:00", "bob", WRONG);
    assertThat(standings(staff)).containsExactly("1 ann 1 0 50", "2 bob 0 0 30", "3 cy 0 0 0");
    assertThat(judgements(staff, "score")).containsExactly("AC 30", "AC 50", "AC 30", "WA 30");

    change(PROBLEM.replace("7654321001", "0"), "took up the changes");
    staff.post("/staff/assignments/hw/regrade");
    await(
        "the regrade",
        () -> staff.get("/staff/assignments/hw/regrade").words().contains("would change"));
    assertThat(staff.get("/staff/assignments/hw/regrade").words())
        .contains("ann: from rank 1 with 50 points to rank 2 with 30 points");
    staff.post("/staff/assignments/hw/regrade", "action", "apply", "regrade", 1).expect(303);

    assertThat(standings(user("cy"))).containsExactly("1 bob 1 0 50", "2 ann 0 0 30", "3 cy 0 0 0");
  }

  @Test
  void scoresWithNoUpperBoundCountAsTheyAreOrByTheirVerdict() throws IOException {
    serve(UNBOUNDED + "problems: [more]\ncontest: {scoring: ioi}\n");
    User staff = staff("tutor");
    handIn("11:00:00", "ann", "print([700, 1][int(input())])");
    handIn("11:01:00", "ann", "print([2, 500.5][int(input())])");
    handIn("11:02:00", "bob", "print(400)");
    handIn("11:03:00", "cy", "print(-1)");

    assertThat(standings(staff)).containsExactly("1 ann 0 0 1200.5", "2 bob 0 0 800", "3 cy 0 0 0");
    assertThat(cell(staff, "ann", "score")).isEqualTo("701");
    assertThat(feed(staff).toString()).doesNotContain("max_score");
    for (String page : List.of("/assignments/hw", "/attempts/3")) {
      assertThat(user("bob").get(page).expect(200).words()).contains(" 800 ").doesNotContain("/0");
    }
    assertThat(staff.get("/staff/assignments/hw/report").expect(200).words())
        .doesNotContain("of 0");

    change(UNBOUNDED + "problems: [more]\ncontest: {scoring: icpc}\n", "took up the changes");
    assertThat(standings(staff))
        .map(row -> row.substring(0, row.lastIndexOf(' ')))
        .containsExactly("1 ann 1 60", "2 bob 1 62", "3 cy 1 63");
  }

  @Test
  void aJudgeErrorTakesNothingFromAScoreWithNoUpperBound() throws IOException {
    serve(UNBOUNDED + "problems: [more]\ncontest: {scoring: ioi}\n");
    User staff = staff("tutor");
    handIn("11:00:00", "ann", "print(400)");
    handIn("11:01:00", "ann", "print('no number')");

    assertThat(staff.get("/staff").words()).contains("Judge errors", "from ann");
    assertThat(standings(staff)).contains("1 ann 0 0 800");
  }

  @Test
  void aFullScoreCapsTheBestSubtasksAndAnotherCallsForARegrade() throws IOException {
    String round =
        UNBOUNDED
            + "problems: [{problem: more, full-score: 1000, weight: 50}]\ncontest: {scoring: ioi}\n";
    serve(round);
    User staff = staff("tutor");
    handIn("11:00:00", "ann", "print([700, 0][int(input())])");
    handIn("11:01:00", "ann", "print([0, 700][int(input())])");
    handIn("11:02:00", "bob", "print(400)");
    assertThat(standings(staff)).containsExactly("1 ann 1 0 50", "2 bob 0 0 40", "3 cy 0 0 0");

    change(round.replace("1000", "2000"), "took up the changes");
    assertThat(staff.get("/staff/assignments/hw/report").words())
        .contains("before the problems changed");
  }

  @Test
  void beforeTheRoundStaffLearnOfAPictureThatCannotBeShown() throws IOException {
    setClock("2030-01-10T09:00:00Z");
    serve(CONTEST + "== problems/sum/statement.md\n![](plan.png)\n");

    String warning = "cannot show the picture plan.png";
    assertThat(staff("tutor").get("/staff/assignments/hw/report").words()).contains(warning);
    assertThat(notices).anyMatch(notice -> notice.contains(warning));
    assertThat(Cli.gavel("verify", course().resolve("problems/sum")).out()).contains(warning);
  }

  @Test
  void aRenamedSubtaskCountsOnceAndALongerRoundStaysFrozen() throws IOException {
    String round = HOMEWORK + ROUND + "contest: {scoring: ioi, freeze: 1h}\n";
    serve(round);
    handIn("11:00:00", "ann", SMALL);
    handIn("14:10:00", "bob", RIGHT);

    Tree.write(course(), round.replace("15:00", "16:00") + PROBLEM.replace("samples", "small"));
    restart();
    handIn("11:01:00", "ann", SMALL);

    assertThat(standings(user("cy"))).containsExactly("1 ann 0 0 60", "2 bob 0 0 0", "2 cy 0 0 0");
  }

  @Test
  void aHandInIsForOneProblemWhichItsLetterMayName() throws IOException {
    jobs = 0;
    serve("== hw.yaml\nproblems: [paper-pieces, sum]\n" + ROUND + "contest: {}\n");
    User ann = user("ann");
    Path both =
        Tree.write(root.resolve("work"), "== sum.py\n" + RIGHT + "== paper-pieces.py\n" + WRONG);

    ann.upload("hw", "b.py", RIGHT.getBytes(UTF_8)).expect(202);

    assertThat(server.store().attempts().find(1).orElseThrow().problem()).contains("sum");
    assertThat(
            new Cli()
                .with("GAVEL_SERVER", server.url())
                .with("GAVEL_TOKEN", token("ann"))
                .run("submit", "hw", both)
                .err())
        .contains("one problem at a time");
  }

  @Test
  void anAnswerReachesOneTeamOrAll() throws IOException {
    jobs = 0;
    serve(CONTEST + TEAMS);
    User staff = staff("tutor");
    user("ann")
        .post("/assignments/hw/requests", "about", "A. Sum", "question", "Is it easy?")
        .expect(303);
    user("ann").post("/assignments/hw/requests", "question", "When is lunch?").expect(303);

    staff.post("/staff/assignments/hw/answers", "question", 1, "answer", "No comment").expect(303);
    staff
        .post("/staff/assignments/hw/answers", "question", 1, "answer", "Yes", "to", "all")
        .expect(409);
    staff
        .post("/staff/assignments/hw/answers", "question", 2, "answer", "At noon", "to", "all")
        .expect(303);
    staff.post("/staff/assignments/hw/answers", "answer", "Good luck").expect(303);

    assertThat(user("bob").get("/assignments/hw/questions").words())
        .contains("A. Sum: Is it easy?", "No comment", "At noon", "Good luck");
    assertThat(user("cy").get("/assignments/hw/questions").words())
        .contains("When is lunch?", "At noon", "Good luck")
        .doesNotContain("easy", "No comment", " ann ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      due: 2030-01-10 15:00;contest: {}                                      | hw.yaml:3: a contest runs from 'opens' to 'due'
      opens: 2030-01-10 10:00;due: 2030-01-10 15:00;contest: {freeze: 301m}  | hw.yaml:4: the freeze is longer
      opens: 2030-01-10 10:00;due: 2030-01-10 15:00;contest: {scoring: acm}  | hw.yaml:4: expected icpc or ioi
      opens: 2030-01-10 10:00;due: 2030-01-10 15:00;contest: {penalty: 90s}  | hw.yaml:4: expected whole minutes
      opens: 2030-01-11;due: 2030-01-10 15:00                                | hw.yaml:2: 'opens' is later than 'due'
      due: 2030-01-10 15:00;closes: 2030-01-09                               | hw.yaml:3: 'closes' is earlier than 'due'
      attempts: {most: 0}                                                    | hw.yaml:2: expected a whole number from 1
      """)
  void aFaultInTheDatesOrRulesIsLocated(String lines, String message) {
    Tree.write(root, "== hw.yaml\nproblems: [paper-pieces]\n" + lines.replace(';', '\n'));

    assertThat(Cli.gavel("check", root.resolve("hw.yaml"), root).err()).contains(message);
  }
}
