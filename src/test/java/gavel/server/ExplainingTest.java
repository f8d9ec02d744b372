package gavel.server;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.server.store.Explanations;
import gavel.testing.Tree;
import java.io.IOException;
import java.util.Set;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ExplainingTest extends Campus {
  private static final String ON = "explain: true\n";
  private static final String SUBTRACTS = "a, b = map(int, input().split())\nprint(a - b)\n";
  private static final String PLACE = "A change on line 2 of sum.py";

  private void awaitThePlace(long attempt) {
    User tutor = staff("tutor");
    await("the place", () -> tutor.get("/attempts/" + attempt).text().contains("explanation"));
    assertThat(tutor.get("/attempts/" + attempt).words()).contains("only staff see");
  }

  private static String allShownTo(User student, long attempt) {
    return student.get("/attempts/" + attempt).expect(200).text()
        + student.get("/assignments/hw/mark").expect(200).text()
        + student.get("/assignments/hw").expect(200).text()
        + student.state(attempt);
  }

  private Set<Explanations.Subject> wanted() {
    return server.store().explanations().wanted();
  }

  @Test
  void onceTurnedOnAStudentGetsThePlaceAndOnlyStaffGetAClassmatesCode() throws IOException {
    serve("");
    User ann = user("ann");
    user("bob")
        .handIn("words = input().split()\ns = int(words[0], 10) + int(words[1], 10)\nprint(s)\n");
    String result = ann.handIn("words = input().split()\ns = len(words)\nprint(s)\n").toString();
    assertThat(wanted()).isEmpty();

    Tree.write(course(), HOMEWORK + ON);
    awaitThePlace(2);

    assertThat(ann.get("/attempts/2").words()).contains(PLACE);
    assertThat(ann.get("/assignments/hw/mark").words()).contains(PLACE);
    assertThat(allShownTo(ann, 2)).doesNotContain("int(words[1], 10)", SECRET);
    assertThat(ann.state(2).toString()).isEqualTo(result);
    assertThat(staff("tutor").get("/staff/assignments/hw/report").words())
        .contains("Fixes", "int(words[1], 10)");

    Tree.write(course(), HOMEWORK);
    await("the place to go", () -> !allShownTo(ann, 2).contains(PLACE));
  }

  @Test
  void nothingOfTheSearchIsShownWhileAHiddenTestIsWithheld() throws IOException {
    serve(DATED + ON);
    User ann = user("ann");
    ann.handIn(SUBTRACTS);
    ann.handIn("a, b = map(int, input().split())\nprint(a + b if a < 9 else a - b)\n");
    awaitThePlace(1);
    awaitThePlace(2);

    assertThat(allShownTo(ann, 1) + allShownTo(ann, 2))
        .doesNotContain("explanation", "change", "faulty");

    setClock("2030-01-16T12:00:00Z");
    assertThat(ann.get("/attempts/2").words()).contains(PLACE);
  }

  @Test
  void aPlaceIsTakenDownWhenItsProblemChanges() throws IOException {
    serve(HOMEWORK + ON);
    user("ann").handIn(SUBTRACTS);
    awaitThePlace(1);

    Tree.write(course(), PROBLEM.replace("\"1 2\"", "\"2 1\""));
    restart();

    assertThat(allShownTo(user("ann"), 1)).doesNotContain(PLACE);
  }

  @Test
  void anyContestStopsItAndAContestsOwnPlacesWaitForItsEnd() throws IOException {
    serve(CONTEST + ON + "== other.yaml\nproblems: [sum]\n" + ON);
    User ann = user("ann");
    ann.handIn(SUBTRACTS);
    assertThat(wanted()).isEmpty();

    setClock("2030-01-10T15:00:01Z");
    awaitThePlace(1);
    assertThat(ann.get("/attempts/1").words()).contains(PLACE);

    Tree.write(course(), CONTEST.replace("15:00", "16:00") + ON);
    restart();
    assertThat(wanted()).isEmpty();
    assertThat(ann.get("/attempts/1").words()).doesNotContain(PLACE);
  }

  private long searchesUnderWay() {
    return Jdbi.create(server.store().database().dataSource())
        .withHandle(
            handle ->
                handle
                    .select(
                        "select count(*) from explanations where held_until > 0 and content is null")
                    .mapTo(Long.class)
                    .one());
  }

  @Test
  void aSearchGivesWayToAHandInAndThenStartsAgain() throws IOException {
    serve(HOMEWORK + ON + PROBLEM.replace("5s", "20s"));
    String pause = "import time; time.sleep(3); ";
    user("ann").handIn(pause + SUBTRACTS);
    await("the search", () -> searchesUnderWay() == 1);

    User bob = user("bob");
    long urgent = bob.receipt(pause + RIGHT);
    await("it to give way", () -> searchesUnderWay() == 0);

    assertThat(bob.state(urgent).get("state").asText()).isNotEqualTo("done");
    assertThat(user("ann").get("/attempts/1").text()).doesNotContain("explanation");
    bob.result(urgent);
    await("the search again", () -> searchesUnderWay() == 1);
    assertThat(notices).noneMatch(said -> said.contains("cannot"));
  }

  @Test
  void aFaultInTheSearchIsNoJudgeError() throws IOException {
    // Only a changed program gives the right answer, on which this checker breaks.
    serve(
        HOMEWORK
            + ON
            + PROBLEM
            + """
            checker: {program: check.py}
            == problems/sum/check.py
            import sys
            sys.exit(7 if sys.stdin.read().strip() == "3" else 43)
            """);
    String result = user("ann").handIn(SUBTRACTS).toString();

    await(
        "the fault",
        () -> notices.stream().anyMatch(said -> said.contains("mistake in hand-in 1")));

    assertThat(user("ann").state(1).toString()).isEqualTo(result).contains("WA");
    assertThat(server.store().attempts().withJudgeErrors()).isEmpty();
    assertThat(cell(staff("tutor"), "ann", "score")).isEqualTo("0");
  }
}
