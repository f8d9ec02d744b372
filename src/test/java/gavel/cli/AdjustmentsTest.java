package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.store.AtomicFiles;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A teacher's decisions, and what else happens after the first run. */
@Tag("slow")
class AdjustmentsTest {
  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
  }

  private void handInAt(String student, String day, String source) throws IOException {
    room.handIn("HW_" + student + "_attempt_2026-10-" + day + "-09-00-00_a.py", source);
  }

  @Test
  void oneSheetSetsAddsExtendsGroupsAndCommentsAlsoThroughShards() throws IOException {
    handInAt("set", "05", Classroom.SQUARES);
    handInAt("more", "02", Classroom.RIGHT + " # more");
    handInAt("less", "01", Classroom.SQUARES + " # less");
    handInAt("ill", "05", Classroom.RIGHT + " # ill");
    handInAt("first", "01", Classroom.SQUARES + " # first");
    handInAt("second", "02", Classroom.RIGHT + " # second");
    Path assignment =
        room.assignment("due: 2026-10-01 12:00 Europe/Berlin\nlate: {per-day: 10%}\n");
    Path roster =
        room.file("r.csv", "username,email\nset\nmore,m@x.org\nless\nill\nfirst\nsecond\nthird\n");
    Path sheet =
        room.file(
            "a.csv",
            """
        \uFEFFDecisions;;;;;\r
        Student;Score;Add;Due;Group;Comment\r
        SET;77,5;;;;=1+1 <script>\r
        m@x.org;;+2,5;;;\r
        \r
        less;;-50;;;\r
        ill;;;05.10.2026;;\r
        first;;;;A;\r
        second;;;;a;\r
        third;;;;A;\r
        set;77.50;;;;on appeal\r
        """);

    room.batchOn(assignment, "--roster", roster, "--adjust", sheet);

    assertThat(room.gradebook("student", "score", "test_score", "late", "look", "same_as"))
        .containsExactly(
            "first|90|100|yes|yes|",
            "ill|100|100|||",
            "less|0|30|||",
            "more|92.5|100|yes||",
            "second|90|100|yes|yes|",
            "set|77.5|30|yes||",
            "third|90|100|yes|yes|");
    assertThat(room.gradebook("comment")).contains("'=1+1 <script>\\non appeal");
    assertThat(room.read("students/set.html"))
        .contains(
            "77.5/100",
            "The tests gave 30/100",
            "The teacher set the score to 77.5",
            "=1+1 &lt;script&gt;");
    assertThat(room.read("students/third.html")).contains("handed in by second");
    assertThat(room.out.resolve("sources/twice").toFile().list())
        .containsExactlyInAnyOrder("set", "more", "less", "ill", "second");

    for (String part : List.of("1", "2")) {
      room.batch(
          assignment,
          room.work,
          room.root.resolve(part),
          new Object[] {"--roster", roster, "--adjust", sheet, "--shard", part + "/2"});
    }
    room.cli.run(
        "merge",
        room.root.resolve("1"),
        room.root.resolve("2"),
        "--out",
        room.root.resolve("merged"));
    assertThat(room.root.resolve("merged/gradebook.csv"))
        .hasSameBinaryContentAs(room.out.resolve("gradebook.csv"));
    room.batch(
        assignment,
        room.work,
        room.root.resolve("2"),
        new Object[] {"--roster", roster, "--shard", "2/2", "--replace"});
    assertThat(
            room.cli
                .run(
                    "merge",
                    room.root.resolve("1"),
                    room.root.resolve("2"),
                    "--out",
                    room.root.resolve("merged"))
                .err())
        .contains("sheet of adjustments");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      student,score~kim,5~kimm,5            | a.csv:3: unknown student 'kimm'; did you mean 'kim'?
      student,score~kim,5~KIM,6             | a.csv:3: gives 'kim' another 'score' than line 2 does
      student,add~kim,5~kim,5               | a.csv:3: adds points for 'kim' again, after line 2
          student,score~kim,five                | a.csv:2: 'five' in the column 'score' is not a number
      student,score~kim,-1                  | a.csv:2: '-1' in the column 'score' is not a number
      student,score~kim,7,5                 | a.csv:2: seems to be split at a comma
      student,score,comment~kim,7,5         | a.csv:2: seems to be split at a comma
      student,scroe~kim,5                   | a.csv:1: unknown column 'scroe'; did you mean 'score'?
      student,score~,5                      | a.csv:2: names no student
      student,due~kim,1/2/2027              | a.csv:2: '1/2/2027' is not understood as a date, or could be two
      student,due~kim,2027-01-02 at noon    | a.csv:2: '2027-01-02 at noon' is not understood
      student,bonus,comment~kim,5,x         | a.csv:1: unknown column 'bonus'
      student,add,extension~kim,1,tomorrow  | a.csv:1: unknown column 'extension'
      student,score %~kim,50                | a.csv:1: unknown column 'score %'
      student,,add~kim,5,1                  | a.csv:1: column 2 is filled, but has no heading
      student,score,scores~kim,5,6          | a.csv:1: has two columns 'score'
      student,name,add~kim,lee,5            | a.csv:2: names two students, 'kim' and 'lee'
      student,add~#kim,5                    | a.csv:2: starts with #
      student,due~kim,2027-01-02            | a.csv:2: gives an extension, but the assignment has no 'due'
      """)
  void aFaultyRowIsNamedBeforeAnythingIsWritten(String sheet, String message) throws IOException {
    Cli.Result run =
        room.handIn("kim.py", Classroom.RIGHT)
            .handIn("lee.py", "")
            .batch("--adjust", room.file("a.csv", sheet.replace('~', '\n')));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(room.out).doesNotExist();
  }

  @Test
  void columnsThatIdentifyAreEmptyOrStartWithAHashAreLeftOut() throws IOException {
    room.handIn("kim.pdf", "")
        .batch(
            "--adjust", room.file("a.csv", "student,email,# score,bonus,add\nkim,k@x.org,50,,5\n"));
    assertThat(room.gradebook("score")).containsExactly("5");
  }

  @Test
  void groupsWhoseNamesDifferOnlyInPunctuationStayApartAndATieIsCalledOne() throws IOException {
    handInAt("a", "01", Classroom.RIGHT);
    handInAt("b", "01", Classroom.SQUARES);
    handInAt("c", "02", Classroom.SQUARES);
    room.batch(
        "--adjust", room.file("a.csv", "student,group\na,Team 1-1\nb,team 1.1\nc,Team 11\n"));
    assertThat(room.gradebook("score", "look")).containsExactly("100|yes", "100|yes", "30|");
    assertThat(room.gradebook("note").get(0)).contains("it is a tie").doesNotContain("later work");
  }

  @Test
  void whereOnlyLateIsKnownItIsFlaggedAndNothingIsTakenOff() throws IOException {
    room.handIn("kim_LATE_1_20_a.py", Classroom.RIGHT)
        .handIn("lee_2_10_a.py", Classroom.SQUARES)
        .handIn("roe_3_30_a.py", Classroom.SQUARES + " ");
    Path sheet = room.file("a.csv", "student,group\n2,g\n3,g\n");

    room.batchOn(room.assignment("due: 2026-10-01\nlate: {per-day: 10%}\n"), "--adjust", sheet);

    assertThat(room.gradebook("score", "late", "look", "note").get(0))
        .startsWith("100|yes|yes|nothing is taken off for lateness: marked late, but");
    assertThat(room.gradebook("note").get(1)).contains("graded the later work, that of roe |");
  }

  @Test
  void aChangedSheetRunsNoProgramAndAFirstRunClaimsNoStoredResults() throws IOException {
    Path log = room.root.resolve("compiled");
    room.cli.with(
        "GAVEL_LANGUAGES",
        room.file(
            "more.yaml",
            "logged: {extensions: [logged], tool: [sh], compile: ['{tool}', -c, 'echo >>"
                + log
                + "; false'], run: ['{tool}']}"));
    room.handIn("a.py", Classroom.RIGHT).handIn("b.py", Classroom.RIGHT).handIn("c.logged", "x");
    assertThat(room.batch("--jobs", 1, "--sandbox", "none").err()).doesNotContain("stored results");
    Files.delete(log);

    Cli.Result again =
        room.batch("--sandbox", "none", "--adjust", room.file("a.csv", "student,add\nc,1\n"));

    assertThat(again.err()).contains("used the stored results of 3 students");
    assertThat(log).doesNotExist();
  }

  @Test
  void anAppealRegradesOneStudentAndShowsHiddenTestsToStaffOnly() throws IOException {
    room.handIn("kim/a.py", Classroom.SQUARES)
        .handIn("lee/a.py", Classroom.SQUARES + " # lee")
        .batch();
    String leesPage = room.read("students/lee.html");
    room.handIn("kim/a.py", "print(min(6, 2 * int(input())))").handIn("lee/a.py", Classroom.RIGHT);

    Cli.Result run = room.batch("--student", "KIM");

    assertThat(run.out()).contains("70707", "Final score of kim: 60/100");
    assertThat(room.read("appeals/kim.html")).contains("70707", "For staff");
    assertThat(room.read("students/kim.html")).contains("60/100").doesNotContain("70707");
    assertThat(room.gradebook("student", "score")).containsExactly("kim|60", "lee|30");
    assertThat(room.read("students/lee.html")).isEqualTo(leesPage);
    assertThat(room.out.resolve("sources/twice/lee/a.py")).content().contains("# lee");
    assertThat(room.batch("--student", "nobody").exitCode()).isEqualTo(2);

    AtomicFiles.write(room.problem, Classroom.PROBLEM.replace("name: two", "name: renamed"));
    assertThat(room.batch("--student", "lee").err()).contains("no gradebook is changed");
    assertThat(room.gradebook("score")).containsExactly("60", "30");
  }

  @Test
  void handInsThatDifferOnlyInWhiteSpaceAreListedAndAllSourcesLaidOut() throws IOException {
    room.handIn("kim.py", Classroom.RIGHT)
        .handIn("-lee $(x)/src/my file.py", "\r\n" + Classroom.RIGHT.replace(" ", "") + "\r\n")
        .handIn("roe.py", Classroom.SQUARES);

    Cli.Result run = room.batch();

    assertThat(run.out()).contains("The same apart from white space\n  twice: -lee $(x), kim\n");
    assertThat(room.gradebook("same_as")).containsExactly("kim", "'-lee $(x)", "");
    try (Stream<Path> files = Files.walk(room.out.resolve("sources"))) {
      assertThat(
              files.filter(Files::isRegularFile).map(file -> room.out.relativize(file).toString()))
          .hasSize(3)
          .allMatch(name -> name.matches("sources/twice/\\w[\\w-]*/\\w[\\w-]*\\.py"));
    }
    Files.delete(room.work.resolve("roe.py"));
    room.batch("--replace");
    assertThat(room.out.resolve("sources/twice/roe")).doesNotExist();
  }

  @Test
  void onGradescopeNothingThatIsShownBeforeTheDueDateTellsOfHiddenTests() throws IOException {
    room.handIn("twice.py", "print(min(6, 2 * int(input())))");
    Path report = room.root.resolve("results.json");

    room.cli.run("check", room.assignment(""), room.work, "--report", "gradescope=" + report);
    JsonNode results = new ObjectMapper().readTree(report.toFile());

    assertThat(results.get("score").asInt()).isEqualTo(60);
    assertThat(results.get("output").asText()).doesNotContain("60");
    assertThat(
            results
                .get("tests")
                .valueStream()
                .filter(test -> !test.has("visibility"))
                .map(JsonNode::toString))
        .hasSize(3)
        .noneMatch(test -> test.matches(".*(failed|wrong|score|large).*"));
    assertThat(results.findValuesAsText("visibility"))
        .containsExactly("after_due_date", "after_due_date");
    room.cli.run(
        "check",
        room.assignment("visibility: visible\n"),
        room.work,
        "--report",
        "gradescope=" + report);
    assertThat(report).content().contains("60/100").doesNotContain("visibility");
  }
}
