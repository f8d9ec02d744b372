package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.course.roster.ImportSheet;
import gavel.testing.Cli;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Importing gavel's sheet must not destroy what is in the platform's gradebook. */
class ImportSheetsTest {
  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
  }

  @Test
  void canvasKeepsEveryMarkThatGavelHasNoScoreFor() throws IOException {
    room.handIn("excused_2_20_a.py", Classroom.RIGHT)
        .handIn("lower_3_30_a.py", Classroom.SQUARES)
        .handIn("same_4_40_a.py", Classroom.RIGHT)
        .handIn("unread_5_50_a.rar", "")
        .handIn("unjudged_6_60_a.late", "")
        .handIn("new_7_70_a.py", Classroom.RIGHT);
    room.cli.with(
        "GAVEL_LANGUAGES",
        room.file(
            "more.yaml", "late: {extensions: [late], tool: [not-installed], run: ['{tool}']}"));
    String export =
        """
        Student,ID,Section,Twice (9)
        Points Possible,,,20.00
        Absent,1,A,17.50
        Excused,2,A,EX
        Lower,3,A,20.00
        Same,4,A,20.00
        Unread,5,A,11
        Unjudged,6,A,12
        New,7,A,
        """;

    Cli.Result run =
        room.batch("--roster", room.file("export.csv", export), "--gradebook", "canvas");

    assertThat(room.read("canvas.csv").lines().skip(1))
        .containsExactlyInAnyOrder(
            "Absent,1,A,17.50",
            "Excused,2,A,EX",
            "Lower,3,A,6",
            "Same,4,A,20.00",
            "Unread,5,A,11",
            "Unjudged,6,A,12",
            "New,7,A,20");
    assertThat(run.out()).contains("would add 1 mark and change 1; keeps 4");
  }

  @ParameterizedTest
  @CsvSource({
    "Grade, Online text, Feedback comments",
    "Bewertung, Texteingabe online, Feedback als Kommentar",
    "Note, Texte en ligne, Commentaires"
  })
  void moodleGetsTheTeachersCellsBackAndTheStudentsEscaped(
      String grade, String online, String feedback) throws IOException {
    room.handIn("A Kim_11_assignsubmission_file/a.py", Classroom.SQUARES);
    String worksheet =
        String.join(",", "Identifier,Full name", grade, "Maximum", online, feedback)
            + """

        Participant 11,A Kim,%s,10.000,%s,"- check the loop
        - add tests "
        Participant 12,B Lee,9.000,10.000,,=see me
        """;

    room.batch(
        "--roster",
        room.file("w.csv", worksheet.formatted("", "=1+1")),
        "--gradebook",
        "moodle",
        "--column",
        grade);

    assertThat(room.read("moodle.csv")).isEqualTo(worksheet.formatted("3", "'=1+1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      Twice [Total Pts: 1,000 Score];      1000
      Twice [Punkte: 1.500 Punktzahl];     1500
      Twice [Total: 1 000 Note];           1000
      Twice [Total Pts: 1,000.5 Score];    1000.5
      Twice [Total Pts: 12,5 Score];       12.5
      Twice [Total Pts: 20 Percentage];
      """)
  void blackboardGetsThePointsThatItsHeadingStates(String heading, String mark) throws IOException {
    Path export =
        room.file(
            "export.csv",
            "Username,\"" + heading + " |1\",Twice [Part: A] [Total Pts: 5 Score] |2\nkim,,\n");
    Cli.Result run =
        room.handIn("kim.pdf", "")
            .batch(
                "--roster",
                export,
                "--gradebook",
                "blackboard",
                "--adjust",
                room.file("a.csv", "student,score\nkim,100"));
    if (mark == null) {
      assertThat(run.err()).contains("export.csv:1", "primary display");
    } else {
      assertThat(room.read("blackboard.csv")).endsWith("kim," + mark + "\n");
    }
  }

  @Test
  void aMarkAboveThePlatformsMaximumIsAnnouncedAndMoodleGetsItsMaximum() throws IOException {
    room.handIn("A_11_assignsubmission_file/a.py", Classroom.RIGHT);
    Cli.Result run =
        room.batchOn(
            room.file("hw.yaml", "problems: [{problem: twice, weight: 80}]"),
            "--roster",
            room.file(
                "w.csv", "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,A,,100.00\n"),
            "--gradebook",
            "moodle",
            "--adjust",
            room.file("a.csv", "student,add\nA,20\n"));
    assertThat(run.out())
        .contains("Need a look", "100 of 80 scales to 125 of 100", "1 above the maximum");
    assertThat(room.read("moodle.csv")).contains("A,100,100.00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "10 | 10",
        "10.000 | 10",
        "10,000 | 10",
        "10,5 | 10.5",
        "1,000.00 | 1000",
        "1.000,00 | 1000"
      })
  void pointsAreReadAsPlatformsWriteThem(String cell, BigDecimal points) {
    assertThat(ImportSheet.points(cell).orElseThrow()).isEqualByComparingTo(points);
  }

  @Test
  void moodleGetsGavelsOldSummaryRenewedAndLockedMarksAndDraftsAreListed() throws IOException {
    room.handIn("A_1_assignsubmission_file/a.py", Classroom.RIGHT)
        .handIn("B_2_assignsubmission_file/a.py", Classroom.RIGHT)
        .handIn("C_3_assignsubmission_file/a.py", Classroom.RIGHT);
    Path worksheet =
        room.file(
            "w.csv",
            """
            Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Feedback comments
            Participant 1,A,Submitted,27.5,100,Yes,-,"Score 27.5/100. twice: wrong answer, 1 of 3 tests passed. The teacher took off 2.5 points. See me."
            Participant 2,B,Submitted,30,100,No,-,
            Participant 3,C,Draft (not submitted),,100,Yes,-,
            """);

    Cli.Result run = room.batch("--roster", worksheet, "--gradebook", "moodle");

    assertThat(room.read("moodle.csv"))
        .contains(
            "\"Score 100/100. twice: accepted, 3 of 3 tests passed. See me.\"", "Submitted,30,");
    assertThat(run.out()).contains("would add 1 mark and change 1;");
    assertThat(room.gradebook("look")).containsExactly("", "yes", "yes");
  }

  @Test
  void moodlesDefaultGroupIsSaidToHaveNoPageInTheZip() throws IOException {
    room.handIn("Default group_assignsubmission_file/a.pdf", "")
        .handIn("Blue_7_assignsubmission_file/a.pdf", "");
    Path worksheet =
        room.file(
            "w.csv",
            "Identifier,Full name,Status,Group,Grade,Maximum\nParticipant 1,A,,Default group,,10\nParticipant 2,C,,Blue,,10\n");

    Cli.Result run = room.batch("--roster", worksheet, "--gradebook", "moodle");

    assertThat(run.err()).contains("no page for 'Default group'");
    assertThat(room.out.resolve("teams").toFile().list()).containsOnly("7.html");
  }

  @Test
  void teammatesInAnOlderMoodlesDownloadAreNotListedAsCopies() throws IOException {
    room.handIn("Blue-Ann_1_assignsubmission_file_/a.py", Classroom.RIGHT)
        .handIn("Blue-Bob_2_assignsubmission_file_/a.py", Classroom.RIGHT);

    room.batch(
        "--roster",
        room.file(
            "w.csv",
            "Identifier,Full name,Status,Group\nParticipant 1,Ann,,Blue\nParticipant 2,Bob,,Blue\n"));

    assertThat(room.gradebook("group", "same_as", "look")).containsExactly("Blue||", "Blue||");
  }
}
