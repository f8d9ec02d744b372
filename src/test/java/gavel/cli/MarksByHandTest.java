package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Marks that staff give, on top of the tests' 100 points. */
@Tag("slow")
class MarksByHandTest {
  private static final String BY_HAND = "by-hand: {design: 10, comments: 5}\n";
  private static final String TO_COME =
      "Staff add marks by hand to this score: design (up to 10 points), comments (up to 5 points).";

  private Classroom room;
  private Path assignment;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
    assignment = room.assignment(BY_HAND);
  }

  private Cli.Result batchWith(String sheet) throws IOException {
    return room.batchOn(assignment, "--adjust", room.file("a.csv", sheet));
  }

  @Test
  void theTotalIsTestsAndMarksLessLatenessPlusAdditionsAlsoThroughShards() throws IOException {
    for (String student : List.of("full", "half", "set", "pair1")) {
      room.handIn("HW_" + student + "_attempt_2026-10-01-09-00-00_a.py", Classroom.RIGHT);
    }
    room.handIn("HW_late_attempt_2026-10-02-09-00-00_a.py", Classroom.SQUARES);
    room.assignment(BY_HAND + "due: 2026-10-01 12:00 UTC\nlate: {per-day: 10%}\n");
    Path roster = room.file("r.csv", "username\nfull\nhalf\nset\nlate\nnone\noral\npair1\npair2\n");
    Path sheet =
        room.file(
            "a.csv",
            """
            \uFEFFStudent; DESIGN ;Comments;Comment;Add;Score;Group\r
            full;10;;Neat\r
            full;10,0;5\r
            half;0\r
            late;7,5;2,5;;1\r
            set;1;;;;50\r
            oral;4;0\r
            pair1;3;3;;;;A\r
            pair2;;;;;;A\r
            """);

    Cli.Result run =
        room.batchOn(assignment, "--roster", roster, "--adjust", sheet, "--format", "json");

    assertThat(run.exitCode()).isZero();
    assertThat(room.read("gradebook.csv").lines().findFirst().orElseThrow())
        .endsWith(",comment,same_as,design,comments");
    assertThat(room.gradebook("student", "score", "max_score", "look", "design", "comments"))
        .containsExactly(
            "full|115|115||10|5",
            "half||115|yes|0|",
            "late|37|115||7.5|2.5",
            "none|0|115|||",
            "oral|4|115||4|0",
            "pair1|106|115||3|3",
            "pair2||115|yes||",
            "set|50|115||1|");
    assertThat(room.gradebook("note")).contains("not yet marked by hand: comments");
    JsonNode half = run.json().at("/students/1");
    assertThat(half.get("score").isNull()).isTrue();
    assertThat(half.get("maxScore").asInt()).isEqualTo(115);
    assertThat(half.get("byHand").toString().replace('"', '\''))
        .isEqualTo(
            "[{'name':'design','score':0,'maxScore':10},{'name':'comments','score':null,'maxScore':5}]");
    assertThat(room.read("students/full.html")).contains("115/115", "Neat");
    assertThat(room.read("students/late.html"))
        .containsSubsequence(
            "37/115", "tests gave 30/100", "gave 7.5 of 10 for design", "10% off", "added 1 point");
    assertThat(room.read("students/half.html"))
        .contains("100/100 from the tests", "comments (up to 5 points)")
        .doesNotContain("/115");

    for (String part : List.of("1", "2")) {
      room.batch(
          assignment,
          room.work,
          room.root.resolve(part),
          new Object[] {"--roster", roster, "--adjust", sheet, "--shard", part + "/2"});
    }
    Path merged = room.root.resolve("merged");
    room.cli.run("merge", room.root.resolve("1"), room.root.resolve("2"), "--out", merged);
    for (String file : List.of("gradebook.csv", "to-mark.csv", "index.html")) {
      assertThat(merged.resolve(file)).hasSameBinaryContentAs(room.out.resolve(file));
    }
  }

  @Test
  void marksCountInWhetherTheWorkInTimeWouldScoreMoreUnlessThereWasNone() throws IOException {
    room.handIn("HW_both_attempt_2026-10-01-09-00-00_a.py", Classroom.SQUARES)
        .handIn("HW_both_attempt_2026-10-02-09-00-00_a.py", Classroom.RIGHT)
        .handIn("HW_only_attempt_2026-10-02-09-00-00_a.py", "print(0)");
    room.assignment(BY_HAND + "due: 2026-10-01 12:00 UTC\nlate: {per-day: 65%}\n");

    batchWith("student,design,comments\nboth,10,5\nonly,10,0\n");

    assertThat(room.gradebook("score", "look")).containsExactly("40.25|yes", "3.5|");
    assertThat(room.gradebook("note").get(0)).contains("at the due date would score 45");
  }

  @Test
  void theSheetToMarkKeepsTheTeachersDecisionsAndCanBeGivenBack() throws IOException {
    room.handIn("ann.py", Classroom.RIGHT).handIn("=bob.py", Classroom.SQUARES);
    Cli.Result first = room.batchOn(assignment);
    assertThat(first.out())
        .contains("2 graded", "Mean 65, median 65, out of 100 from the tests", "to-mark.csv (2 st");
    assertThat(room.read("to-mark.csv")).isEqualTo("student,design,comments\n'=bob,,\nann,,\n");

    batchWith("username;add;comment;Design\nann;-1,5;- late, but fine;8\n");
    String sheet = room.read("to-mark.csv");
    assertThat(sheet.lines())
        .containsExactly(
            "username,add,comment,Design,student,comments",
            "ann,\"-1,5\",\"- late, but fine\",8,ann,",
            "\"\",,,,'=bob,");
    assertThat(room.batchOn(assignment, "--adjust", room.out.resolve("to-mark.csv")).err())
        .contains("would be overwritten; rename it");

    Cli.Result last = batchWith(sheet.replace(",ann,", ",ann,5").replace(",'=bob,", "2,'=bob,1"));
    assertThat(room.gradebook("score", "look")).containsExactly("33|", "111.5|");
    assertThat(last.out()).contains("out of 115;").doesNotContain("To mark");
    assertThat(room.out.resolve("to-mark.csv")).doesNotExist();
  }

  @Test
  void anImportIsScaledFromTheWholeMaximumAndLeavesOutWhoeverLacksAMark() throws IOException {
    room.handIn("done_1_10_a.py", Classroom.SQUARES).handIn("open_2_20_a.py", Classroom.RIGHT);
    Path export =
        room.file(
            "export.csv",
            "Student,ID,Section,HW1 (9)\nPoints Possible,,,23\nDone,1,A,\nOpen,2,A,7\nPaper,3,A,9\nOral,4,A,\n");
    Path sheet = room.file("a.csv", "id,design,comments\n1,10,5\n2,10,\n3,0,0\n4,5,0\n");

    Cli.Result run =
        room.batchOn(assignment, "--roster", export, "--adjust", sheet, "--gradebook", "canvas");

    assertThat(room.read("canvas.csv").lines().skip(1))
        .containsExactlyInAnyOrder("Done,1,A,9", "Oral,4,A,1", "Paper,3,A,9");
    assertThat(run.out()).contains("leaves out 1 not yet marked by hand");
  }

  @Test
  void moodlesSummaryOfTheMarksIsRenewed() throws IOException {
    room.handIn("A Kim_11_assignsubmission_file/a.py", Classroom.RIGHT);
    Path worksheet =
        room.file(
            "w.csv",
            "Identifier,Full name,Grade,Maximum,Feedback comments\nParticipant 11,A Kim,,115,\n");
    for (String design : List.of("7.5", "9")) {
      Path sheet = room.file("a.csv", "name,design,comments\nA Kim," + design + ",5\n");
      room.batchOn(assignment, "--roster", worksheet, "--adjust", sheet, "--gradebook", "moodle");
      room.file("w.csv", room.read("moodle.csv"));
    }

    assertThat(room.read("moodle.csv"))
        .contains(",114,115,", "Score 114/115.")
        .containsOnlyOnce("for design")
        .contains("The teacher gave 9 of 10 for design. The teacher gave 5 of 5 for comments.");
  }

  @Test
  void noRerunOrAppealDropsAGivenMarkUnasked() throws IOException {
    room.handIn("ann.py", Classroom.RIGHT).handIn("bob.py", Classroom.SQUARES);
    batchWith("student,design,comments\nann,8,4\nbob,1,1\n");

    assertThat(room.batchOn(assignment).err()).contains("adjusted marks for ann, bob");
    assertThat(room.batchOn(assignment, "--student", "bob").err()).contains("marks for bob");
    assertThat(batchWith("student,design,comments\nann,8,\nbob,1,1\n").err())
        .contains("holds marks given by hand to ann that this run lacks");
    assertThat(room.gradebook("score")).containsExactly("112", "32");

    Path sheet = room.file("a.csv", "student,design,comments\nann,8,4\nbob,6,1\n");
    assertThat(room.batchOn(assignment, "--adjust", sheet, "--student", "bob").out())
        .contains("Final score of bob: 37/115");
    assertThat(room.gradebook("score")).containsExactly("112", "37");

    room.assignment("");
    assertThat(batchWith("student,add\nann,1\n").err()).contains("given by hand to ann, bob");
    room.batchOn(assignment, "--replace");
    assertThat(room.gradebook("score", "max_score")).containsExactly("100|100", "30|100");
  }

  @Test
  void checkScoresOnlyTheTestsAndSaysSo() throws IOException {
    room.handIn("twice.py", Classroom.RIGHT);
    for (String kind : List.of("html", "markdown", "gradescope")) {
      Path report = room.root.resolve(kind);
      Cli.Result run =
          room.cli.run("check", assignment, room.work, "--report", kind + "=" + report);
      assertThat(List.of(run.out(), Files.readString(report)))
          .allSatisfy(text -> assertThat(text).contains(TO_COME).doesNotContain("/115"));
    }
    JsonNode json = room.cli.run("check", assignment, room.work, "--format", "json").json();
    assertThat(json.get("maxScore").asInt()).isEqualTo(100);
    assertThat(json.at("/byHand/1/maxScore").asInt()).isEqualTo(5);
    assertThat(room.cli.run("check", assignment, room.work, "--min-score", "101").err())
        .contains("tests are worth 100 points");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      student,design/ann,10.5                    | a.csv:2: '10.5' in the column 'design' is not from 0 to its maximum of 10
      student,design/ann,-1                      | a.csv:2: '-1' in the column 'design' is not from 0 to
      student,comments/ann,Neat                  | a.csv:2: 'Neat' in the column 'comments' is not a number
      student,design/ann,7/ann,8                 | a.csv:3: gives 'ann' another 'design' than line 2 does
      student,design,Design/ann,7,7              | a.csv:1: has two columns 'design'
      student,desing/ann,7                       | a.csv:1: unknown column 'desing'; did you mean 'design'?
      student,design %/ann,7                     | a.csv:1: unknown column 'design %'
      student,design,comments,comment/ann,7,5,4, | a.csv:2: seems to be split at a comma
      """)
  void aFaultInTheSheetIsLocatedAndNothingIsWritten(String sheet, String message)
      throws IOException {
    room.handIn("ann.py", Classroom.RIGHT);
    assertRefused(batchWith(sheet.replace('/', '\n')), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {Score: 5}           | rename the mark 'Score': the gradebook or the sheet
      {comment: 5}         | rename the mark 'comment': the gradebook or the sheet
      {test score: 5}      | rename the mark 'test score': the gradebook or the sheet
      {e-mail: 5}          | rename the mark 'e-mail': the gradebook or the sheet
      {Twice: 5}           | rename the mark 'Twice': a problem has that name
      {a b: 5, A-B: 5}     | rename the mark 'A-B': a sheet cannot tell it from 'a b'
      {"=sum": 5}          | rename the mark '=sum': a name has up to 40
      {design: 0}          | the mark 'design' has a maximum of 0
      {design: -1}         | a mark's maximum is from 0 to
      {design: ten}        | expected a number, not 'ten'
      [design]             | expected keys with values
      """)
  void aFaultInTheAssignmentIsLocatedAndNothingIsWritten(String marks, String message)
      throws IOException {
    room.handIn("ann.py", Classroom.RIGHT);
    assertRefused(room.batchOn(room.assignment("by-hand: " + marks)), "hw.yaml:3: " + message);
  }

  private void assertRefused(Cli.Result run, String message) {
    assertThat(run.err()).contains(message);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(room.out).doesNotExist();
  }
}
