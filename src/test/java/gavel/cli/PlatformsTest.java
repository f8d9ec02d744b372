package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Downloads from Blackboard, Brightspace and GitHub Classroom. */
@Tag("slow")
class PlatformsTest {
  private static final String DUE =
      "due: 2026-10-01T12:00+02:00\nlate: {per-day: 10%, most: 25%}\n";

  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
  }

  @Test
  void blackboardsLastAttemptCountsAndEachDayBegunTakesItsShare() throws IOException {
    String late = "HW_1_s_two_attempt_2026-10-02-12-01-00";
    room.handIn("HW_1_s_one_attempt_2026-09-30-08-00-00_a.py", Classroom.SQUARES)
        .handIn("HW_1_s_one_attempt_2026-10-01-12-00-00_b.py", Classroom.RIGHT)
        .handIn(
            late + ".txt",
            "Name: Student Two (s_two)\r\nFiles:\r\n\tOriginal filename: helper.py\r\n\tFilename: "
                + late
                + "_he.py\r\n")
        .handIn(late + "_main.py", "import helper\nprint(helper.twice(int(input())))")
        .handIn(late + "_he.py", "def twice(n):\n  return 2 * n")
        .handIn("HW_1_s_three_poging_2026-10-09-00-00-00_a.py", Classroom.SQUARES)
        .handIn("HW_1_s_four_attempt_2026-10-01-00-00-00.txt", "Name: Student Four (s_four)\n");
    Path export = room.root.resolve("gc.xls");
    Files.writeString(
        export,
        "\uFEFF"
            + """
        "Last Name"|"First Name"|"Username"|"Last Access"|"Quiz [Total Pts: 5 Score] :1"|"HW1 [Total Pts: 20 Score] :7"
        "One"|"Student"|"s_one"|""|"5"|"Needs Grading"
        "Two"|"Student"|"s_two"|""|"4"|""
        "Five"|"Student"|"s_five"|""|"3"|"12.00"
        """
                .replace('|', '\t')
                .replace("] :", "] |"),
        StandardCharsets.UTF_16LE);

    Cli.Result run =
        room.batchOn(room.assignment(DUE), "--roster", export, "--gradebook", "blackboard");

    assertThat(run.err())
        .contains("Blackboard download of 4 students", "assumed to be in UTC+02:00");
    assertThat(
            room.gradebook("student", "name", "score", "test_score", "late", "days_late", "status"))
        .containsExactly(
            "s_five|Student Five|0|0|||missing",
            "s_four|Student Four|0|0||0|missing",
            "s_one|Student One|100|100||0|graded",
            "s_three||22.5|30|yes|8|graded",
            "s_two|Student Two|80|100|yes|2|graded");
    assertThat(room.read("blackboard.csv").lines())
        .containsExactly(
            "Last Name,First Name,Username,HW1 [Total Pts: 20 Score] |7",
            "Five,Student,s_five,12.00",
            "One,Student,s_one,20",
            "Two,Student,s_two,16");
    assertThat(room.read("students/s_two.html"))
        .contains(
            "Student Two (s_two)", "80/100", "The tests gave 100/100", "Late by 2 days: 20% off");
  }

  @Test
  void brightspacesFoldersAndFilesAreGroupedByStudent() throws IOException {
    room.handIn("index.html", "<html>")
        .handIn("1001-500 - Student One - Oct 1, 2026 1205 AM/a.py", Classroom.SQUARES)
        .handIn("1001-500 - Student One - Oct 1, 2026 1205 PM/a.py", Classroom.RIGHT)
        .handIn("1002-500 - Anne-Marie Two- Sep 30, 2026 900 AM - a - b.py", Classroom.RIGHT);
    Path export =
        room.file(
            "grades.csv",
            """
        OrgDefinedId,Username,Last Name,First Name,HW1 Points Grade <Numeric MaxPoints:10 Weight:5>,Quiz Points Grade <Numeric MaxPoints:3>,End-of-Line Indicator
        #0071,#one,One,Student,,3,#
        #0072,#two,Two,Anne-Marie,,3,#
        """);

    room.batchOn(room.assignment(DUE), "--roster", export, "--gradebook", "brightspace");

    assertThat(room.gradebook("student", "id", "score", "handed_in"))
        .containsExactly(
            "Anne-Marie Two|0072|100|2026-09-30 09:00 +02:00",
            "Student One|0071|90|2026-10-01 12:05 +02:00");
    assertThat(room.read("brightspace.csv").replace("\"", "").lines())
        .containsExactly(
            "OrgDefinedId,Username,Last Name,First Name,HW1 Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator",
            "#0072,#two,Two,Anne-Marie,10,#",
            "#0071,#one,One,Student,9,#");
  }

  @Test
  void filesUploadedOneAfterAnotherAreOneProgramButNeverReplaceTheLastOne() throws IOException {
    String main = "from helper import twice\nprint(twice(int(input())))";
    String helper = "def twice(n):\n  return 2 * n";
    room.handIn("1-5 - A - Oct 1, 2026 904 AM - helper.py", helper)
        .handIn("1-5 - A - Oct 1, 2026 905 AM - main.py", main)
        .handIn("2-5 - B - Oct 1, 2026 904 AM - main.py", main)
        .handIn("2-5 - B - Oct 1, 2026 905 PM - helper.py", helper)
        .handIn("3-5 - C - Oct 1, 2026 904 AM - a.py", Classroom.RIGHT)
        .handIn("3-5 - C - Oct 3, 2026 905 AM - report.pdf", "")
        .handIn("4-5 - D - Oct 1, 2026 904 AM - a.py", Classroom.RIGHT)
        .handIn("4-5 - D - Oct 1, 2026 905 AM - b.py", Classroom.SQUARES)
        .handIn("5-5 - E - Oct 1, 2026 904 AM - a.py", Classroom.RIGHT)
        .handIn("5-5 - E - Oct 1, 2026 905 AM - a.py", Classroom.SQUARES)
        .batchOn(room.assignment(DUE));
    assertThat(room.gradebook("student", "score", "look"))
        .containsExactly("A|100|", "B|90|", "C|100|", "D|30|yes", "E|30|");
  }

  @ParameterizedTest
  @CsvSource({"Full name, Group, Grade", "Vollständiger Name, Gruppe, Bewertung"})
  void aMoodleTeamSharesItsMarkAndGetsFeedbackUnderItsOwnNumber(
      String name, String group, String grade) throws IOException {
    room.handIn("RD 1_12_assignsubmission_file/a.py", Classroom.RIGHT)
        .handIn("Blue_13_assignsubmission_file/a.py", Classroom.SQUARES);
    Path worksheet =
        room.file(
            "w.csv",
            """
            Identifier,%s,Status,%s,%s,Maximum,Last modified (submission),Last modified (grade)
            Participant 12,Ann,Submitted,R&D_1,,100.00,"Friday, 2 October 2026, 9:00 AM",-
            Participant 13,Bob,Submitted,R&D_1,,100.00,"Friday, 2 October 2026, 9:00 AM",-
            Participant 14,Cy,Submitted,Blue,,100.00,"Thursday, 1 October 2026, 9:00 AM",-
            Participant 15,Di,No submission,Green,,100.00,-,-
            """
                .formatted(name, group, grade));
    Path sheet = room.file("a.csv", "student,due,comment\nAnn,2026-10-05,Was ill\nDi,,See me\n");

    room.batchOn(
        room.assignment(DUE),
        "--roster",
        worksheet,
        "--gradebook",
        "moodle",
        "--column",
        grade,
        "--adjust",
        sheet);

    assertThat(room.gradebook("student", "score", "look"))
        .containsExactly("Ann|100|", "Bob|90|yes", "Cy|30|", "Di|0|");
    try (ZipFile zip = new ZipFile(room.out.resolve("moodle-feedback.zip").toFile())) {
      String red = "RD 1_12_assignsubmission_file_/feedback.html";
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsOnly(red, "Blue_13_assignsubmission_file_/feedback.html");
      Data page = () -> zip.getInputStream(zip.getEntry(red));
      assertThat(page.text()).contains("100/100").doesNotContain("Was ill", "extended");
    }
  }

  @Test
  void aWorksheetsTimeThatCannotBeReadIsRefusedWithItsRow() throws IOException {
    Path worksheet =
        room.file(
            "w.csv",
            "Identifier,Full name,Last modified (submission)\nParticipant 1,A,3/10/2026 9:00\n");
    Cli.Result run =
        room.handIn("A_1_assignsubmission_file/a.py", "")
            .batchOn(room.assignment(DUE), "--roster", worksheet);
    assertThat(run.err()).contains("w.csv:2: the time of handing in, '3/10/2026 9:00'");
    assertThat(room.out).doesNotExist();
  }

  @Test
  void classroom50sClonesAreNamedByUsernameAndItsScoresTellTheGroups() throws IOException {
    String folder = "cs-1-hw_submissions_2026_10_02_T_09_00_00/";
    room.file(folder + "cs-1-hw-ann-lee/a.py", Classroom.RIGHT);
    room.file(folder + "cs-1-hw-ann-roe/a.py", Classroom.SQUARES);
    room.file(
        folder + "scores.csv",
        """
        username,first_name,score,review_url,late
        Ann-Lee,Ann,1,https://example.org/school/cs-1-hw-ann-lee/pull/1,
        ann-roe,Ann,1,https://example.org/school/cs-1-hw-ann-roe/pull/1,
        bob,Bob,1,https://example.org/school/cs-1-hw-ann-lee/pull/1,
        bob,Bob,0,https://example.org/school/cs-1-hw-ann-lee/pull/1,
        cy,Cy,,,
        """);
    Path download = room.root.resolve(folder);
    room.batch(room.problem, download, room.out, new Object[0]);
    assertThat(room.gradebook("student", "score"))
        .containsExactly("ann-lee|100", "ann-roe|30", "bob|100");

    Object[] scoresAsRoster = {"--roster", download.resolve("scores.csv")};
    assertThat(room.batch(room.problem, download, room.out, scoresAsRoster).exitCode()).isZero();
    assertThat(room.gradebook("score")).containsExactly("100", "30", "100", "0");

    Path roster =
        room.file(
            "roster.csv", "username,email,github_id\nAnn-Lee,,1\nann-roe,,2\nbob,,3\ncy,,4\n");
    room.batch(room.problem, download, room.out, new Object[] {"--roster", roster});
    assertThat(room.gradebook("student", "score", "group"))
        .containsExactly("ann-lee|100|ann-lee", "ann-roe|30|", "bob|100|ann-lee", "cy|0|");
  }

  @Test
  void namesakesAreToldApartByTheirIdsInTheDownload() throws IOException {
    room.handIn("1-5 - Sam Lee - Oct 1, 2026 900 AM/a.py", Classroom.RIGHT)
        .handIn("2-5 - Sam Lee - Oct 1, 2026 900 AM/a.py", Classroom.SQUARES)
        .handIn("3-5 - Jo Kim - Oct 1, 2026 900 AM/a.py", Classroom.SQUARES);
    String roster =
        "Username,Last Name,First Name,id\nsl1,Lee,Sam,%s\nsl2,Lee,Sam,%s\njk,Kim,Jo,\n";

    assertThat(room.batch("--roster", room.file("r.csv", roster.formatted("", ""))).err())
        .contains("r.csv:2", "add a column 'id'");
    room.batch(
        "--roster", room.file("r.csv", roster.formatted(2, 1)), "--gradebook", "brightspace");
    assertThat(room.read("brightspace.csv")).contains("sl1,Lee,Sam,30", "sl2,Lee,Sam,100");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aClonesTimeIsItsLastCommitsAndNothingOfItsOwnIsRun(boolean packedAndZipped)
      throws IOException {
    Path canary = room.root.resolve("canary");
    Path trap = room.file("trap", "#!/bin/sh\ntouch '" + canary + "'\n");
    trap.toFile().setExecutable(true);
    for (String clone :
        List.of(
            "hw1-user-one 2026-10-01T10:00:00Z",
            "hw1-user-two 2026-10-01T10:01:00Z",
            "hw1-the-team 2026-10-04T00:00:00Z")) {
      String[] parts = clone.split(" ", -1);
      room.handIn(parts[0] + "/a.py", Classroom.RIGHT + " # " + clone);
      new Shell(room.work.resolve(parts[0]))
          .with("GIT_COMMITTER_DATE", parts[1])
          .run(
              "sh",
              "-c",
              Tools.require("git")
                  + " init -q && git add . && git -c user.name=x -c user.email=x commit -qm work"
                  + (packedAndZipped ? " && git gc -q" : ""));
      Files.writeString(
          room.work.resolve(parts[0] + "/.git/config"),
          "[core]\nfsmonitor = %1$s\npager = %1$s\n[log]\nshowSignature = true\n[gpg]\nprogram = %1$s\n[broken\n"
              .formatted(trap));
    }
    Path roster =
        room.file(
            "roster.csv",
            """
        "identifier","github_username","github_id","name","group_name"
        "S1","User-One","1","Student One",""
        "S2","user-two","2","",""
        "S3","three","3","","The Team"
        "S4","four","4","","The Team"
        "S5","","","",""
        """);
    Path download = room.work;
    if (packedAndZipped) {
      download = room.root.resolve("clones.zip");
      new Shell(room.root).run("jar", "cMf", download, "work");
    }

    Cli.Result run =
        room.batch(room.assignment(DUE), download, room.out, new Object[] {"--roster", roster});

    assertThat(run.err()).contains("GitHub Classroom", "which students can set");
    assertThat(room.gradebook("id", "score", "group"))
        .containsExactlyInAnyOrder(
            "S1|100|", "S2|90|", "S3|75|The Team", "S4|75|The Team", "S5|0|");
    assertThat(room.gradebook("id", "note"))
        .anyMatch(row -> row.matches("S2.*the student can set.*"));
    assertThat(canary).doesNotExist();
  }

  @Test
  void moodlesWorksheetGivesTheTimesAndGetsASummaryAndAZipOfPages() throws IOException {
    room.handIn("A Kim_11_assignsubmission_file/a.py", Classroom.RIGHT)
        .handIn("B Lee_12_assignsubmission_file/a.py", Classroom.SQUARES);
    Path worksheet =
        room.file(
            "w.csv",
            """
        Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade),Feedback comments
        Participant 11,A Kim,Submitted,,10.00,"Friday, 2 October 2026, 9:00 AM",-,
        Participant 12,B Lee,Submitted for grading - 2 days late,,10.00,-,-,mine
        Participant 13,C Roe,No submission - Assignment is overdue by: 3 days,,10.00,-,-,
        """);

    room.batchOn(
        room.assignment(DUE),
        "--roster",
        worksheet,
        "--gradebook",
        "moodle",
        "--adjust",
        room.file("a.csv", "student,comment\nA Kim,<b>List<T></b>\n"));

    assertThat(room.gradebook("score", "late", "look"))
        .containsExactly("90|yes|", "30|yes|yes", "0||");
    assertThat(room.read("moodle.csv"))
        .contains(
            "Score 90/100. twice: accepted, 3 of 3 tests passed. Late by 1 day: 10% off. &lt;b&gt;List&lt;T&gt;",
            ",mine\n", ",0,10.00,-,-,\n");
    try (ZipFile zip = new ZipFile(room.out.resolve("moodle-feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactly(
              "A Kim_11_assignsubmission_file_/feedback.html",
              "B Lee_12_assignsubmission_file_/feedback.html");
      assertThat(zip.getInputStream(zip.entries().nextElement()))
          .hasContent(room.read("students/A Kim.html"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      kim_Main.pdf;kim_Helper.pdf;lee_Main.pdf       | true
      kim/a.pdf;kim (1)/a.pdf;lee/a.pdf              | true
      kim 2026-10-01 0900/a;kim 2026-10-02 1130/a    | true
      student-01.pdf;student-02.pdf;student-03.pdf   | false
      kim_minsu.pdf;kim_jiho.pdf;lee_sora.pdf        | false
      """)
  void namesThatLookLikeOneStudentsAreRemarkedOn(String files, boolean remarked)
      throws IOException {
    for (String file : files.split(";", -1)) {
      room.handIn(file, "");
    }

    assertThat(room.batch().err().contains("but look like one")).isEqualTo(remarked);
  }
}
