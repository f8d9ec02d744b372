package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which work counts, among several uploads, several downloads and the members of a group. */
@Tag("slow")
class WorkChoiceTest {
  private static final String RIGHT = Classroom.RIGHT;
  private static final String SQUARES = Classroom.SQUARES;

  private Classroom room;
  private Path assignment;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
    assignment = room.assignment("due: 2026-10-10 12:00 UTC\nlate: {per-day: 10%}\n");
  }

  private void upload(String student, String day, String file, String text) throws IOException {
    room.handIn("HW_" + student + "_attempt_2026-10-" + day + "-09-00-00_" + file, text);
  }

  @Test
  void aTeammatesLateUploadOrReportDoesNotDisplaceTheProgram() throws IOException {
    upload("cy", "09", "a.py", RIGHT);
    upload("dee", "12", "a.py", SQUARES);
    upload("eve", "08", "a.py", RIGHT);
    upload("fay", "12", "report.pdf", "");
    Path groups = room.file("a.csv", "student,group\ncy,A\ndee,A\neve,B\nfay,B\n");

    room.batchOn(assignment, "--adjust", groups);
    assertThat(room.gradebook("score")).containsExactly("24", "24", "100", "100");
    assertThat(room.gradebook("note").get(0)).contains("would score 100");
    assertThat(room.gradebook("note").get(3)).contains("handed in by eve");

    room.batchOn(assignment, "--adjust", groups, "--as-of", "due");
    assertThat(room.gradebook("score", "late")).containsOnly("100|");
  }

  @Test
  void laterCodeThatWasNotGradedIsListed() throws IOException {
    room.file("again/problem.yaml", Classroom.PROBLEM);
    for (String student : List.of("bob", "cy", "dee")) {
      upload(student, "08", "twice.py", SQUARES);
      upload(student, "08", "again.py", RIGHT);
    }
    upload("bob", "09", "twice (1).py", RIGHT);
    upload("cy", "09", "twice.py.txt", RIGHT);
    upload("dee", "09", "again.py", RIGHT + " # again");

    room.batchOn(room.file("two.yaml", "problems: [twice, again]"));

    assertThat(room.gradebook("look")).containsExactly("yes", "yes", "");
    assertThat(room.gradebook("note").get(0)).contains("twice (1).py");
  }

  @Test
  void asOfDueLeavesOutWhatCanvasMarksLateUnlessThereIsAnExtension() throws IOException {
    room.handIn("cy_1_10_a.py", SQUARES).handIn("dee_2_11_a.py", SQUARES);
    room.file("late/cy_LATE_1_20_a-1.py", RIGHT);
    room.file("late/dee_LATE_2_21_a-1.py", RIGHT);
    Path late = room.file("late/eve_LATE_3_22_a.py", RIGHT).getParent();
    Path extension = room.file("a.csv", "student,due\ndee,2026-10-20\n");

    Cli.Result run = room.batchOn(assignment, late, "--as-of", "due", "--adjust", extension);

    assertThat(room.gradebook("score", "late", "look"))
        .containsExactly("30||", "100|yes|yes", "0||yes");
    assertThat(room.gradebook("note").get(2)).contains("nothing was handed in by the due date");
    assertThat(run.out()).contains("1 late");
  }

  @Test
  void ofTwoCanvasUploadsInOneFolderTheLaterCounts() throws IOException {
    room.handIn("cy_1_10_a.py", SQUARES).handIn("cy_1_20_a-1.py", RIGHT);
    room.handIn("dee_2_11_a-1.py", RIGHT).handIn("dee_LATE_2_21_a-2.py", SQUARES);

    room.batchOn(assignment);
    assertThat(room.gradebook("score", "late")).containsExactly("100|", "30|yes");
    assertThat(room.gradebook("look").get(0)).isEqualTo("yes");
    assertThat(room.gradebook("note").get(0)).contains("a-1.py", "a.py");

    room.batchOn(assignment, "--as-of", "due");
    assertThat(room.gradebook("score", "late")).containsOnly("100|");
  }

  @Test
  void aProblemMayAskForANameThatLooksLikeACanvasResubmission() throws IOException {
    room.file("again/problem.yaml", Classroom.PROBLEM);
    room.handIn("cy_1_10_part.py", RIGHT).handIn("cy_1_11_part-1.py", SQUARES);
    room.handIn("dee_2_12_part-1.py", SQUARES).handIn("dee_2_13_part-1-1.py", RIGHT);

    room.batchOn(
        room.file(
            "two.yaml",
            """
            name: Two
            problems: [{problem: twice, file: part.py}, {problem: again, file: part-1.py}]
            """));

    assertThat(room.gradebook("twice verdict", "again verdict")).containsExactly("AC|WA", "|AC");
  }

  @Test
  void mendedFilesKeepTheLatenessOfTheUploadAndCannotBeForgotten() throws IOException {
    upload("cy", "13", "a.py.txt", RIGHT);
    upload("dee", "09", "a.py", SQUARES);
    room.file("fix/dee/a.py", RIGHT);
    room.file("fix/cy/a.py", RIGHT);

    room.batchOn(assignment, room.root.resolve("fix"));
    assertThat(room.gradebook("score", "late", "look")).containsExactly("70|yes|yes", "100||yes");

    assertThat(room.batchOn(assignment).err()).contains("graded work of cy, dee");
  }

  @Test
  void anOlderDownloadDoesNotReplaceANewerOneButANewerOneDoes() throws IOException {
    Path older = room.file("older/kim_1_10_a.py", SQUARES).getParent();
    Path newer = room.file("newer/kim_1_30_a.py", SQUARES + " # 30").getParent();
    room.handIn("kim_1_20_a.py", RIGHT).batch(older);

    assertThat(room.batch(room.problem, newer, room.out, new Object[0]).exitCode()).isZero();
    assertThat(room.batch().err()).contains("graded work of kim");
  }

  @Test
  void aMendedFolderIsFoundByTheNameInTheGradebook() throws IOException {
    room.handIn("Jo Kim_1_assignsubmission_file/a.py", SQUARES)
        .handIn("Jo Kim_2_assignsubmission_file/a.py", SQUARES)
        .handIn("Al Roe_3_assignsubmission_file/a.py", SQUARES);
    Path worksheet =
        room.file(
            "w.csv",
            "Identifier,Full name,Grade\nParticipant 1,Jo Kim,\nParticipant 2,Jo Kim,\nParticipant 3,Al Roe,\n");
    room.file("fix/Jo Kim_2/a.py", RIGHT);
    Path fix = room.file("fix/Al Roe.py", RIGHT).getParent();

    room.batch(fix, "--roster", worksheet);
    assertThat(room.gradebook("student", "score"))
        .containsExactly("Al Roe|100", "Jo Kim_1|30", "Jo Kim_2|100");

    room.file("fix/Jo Kim/a.py", RIGHT);
    assertThat(room.batch(fix, "--roster", worksheet).err())
        .contains("'Jo Kim' could be Jo Kim_1 or Jo Kim_2");
  }

  @Test
  void theWorksheetsTimeIsThatOfTheLastMoodleDownloadOnly() throws IOException {
    room.handIn("Al_1_assignsubmission_file/a.py", SQUARES);
    room.file("later/Al_1_assignsubmission_file/a.py", RIGHT);
    Path worksheet =
        room.file(
            "w.csv",
            "Identifier,Full name,Last modified (submission)\nParticipant 1,Al,2026-10-12 09:00\n");

    room.batchOn(assignment, room.root.resolve("later"), "--roster", worksheet, "--as-of", "due");

    assertThat(room.gradebook("score", "look", "handed_in")).containsExactly("30|yes|");
  }

  @Test
  void anAppealChangesTheMarksOfTheWholeGroup() throws IOException {
    Path groups = room.file("a.csv", "student,group\ngus,G\nhal,G\n");
    room.handIn("gus.pdf", "").handIn("hal.py", SQUARES).batch("--adjust", groups);
    Path fix = room.file("fix/gus.py", RIGHT).getParent();

    room.batch(fix, "--adjust", groups, "--student", "gus");

    assertThat(room.gradebook("score")).containsExactly("100", "100");
    assertThat(room.read("students/hal.html")).contains("100/100");
    assertThat(room.out.resolve("sources/twice").toFile().list()).containsOnly("gus");
  }

  @Test
  void aTeamsRepositoryIsNotTheWorkOfAUserOfThatName() throws IOException {
    room.handIn("hw1-blue/a.py", RIGHT).handIn("hw1-red-team/a.py", SQUARES);

    room.batch(
        "--adjust",
        room.file("a.csv", "student,add\nblue,1\n"),
        "--roster",
        room.file(
            "r.csv", "identifier,github_username,group_name\nS1,ann,Blue\nS2,blue,Red Team\n"));

    assertThat(room.gradebook("id", "score", "look"))
        .containsExactlyInAnyOrder("S1|100|", "S2|31|");
  }

  @Test
  void anEmptyFileDisplacesNothingAndAFileWithNoExtensionIsListed() throws IOException {
    upload("cy", "08", "a.py", RIGHT);
    upload("cy", "09", "a.py", "");
    upload("dee", "08", "a.py", SQUARES);
    upload("dee", "09", "a", RIGHT);
    upload("eve", "08", "a.py", SQUARES);
    upload("eve", "09", "README", "Sorry");

    room.batchOn(assignment);

    assertThat(room.gradebook("score", "look")).containsExactly("100|", "30|yes", "30|");
  }

  @Test
  void aLaterFileReplacesItsNamesakeInAnEarlierFolder() throws IOException {
    room.handIn("Al_1_assignsubmission_file/hw/a.py", "import b\nprint(b.f(int(input())))");
    room.handIn("Al_1_assignsubmission_file/hw/b.py", "def f(n): return n");
    room.file("later/Al_1_assignsubmission_file/b.py", "def f(n): return 2 * n");

    room.batch(room.root.resolve("later"));

    assertThat(room.gradebook("score")).containsExactly("100");
  }

  @Test
  void aMendedCopyOfALateUploadIsNotInTime() throws IOException {
    upload("cy", "09", "draft.py", SQUARES);
    upload("cy", "11", "a.py.txt", RIGHT);
    room.file("fix/cy/a.py", RIGHT);

    room.batchOn(assignment, room.root.resolve("fix"), "--as-of", "due");

    assertThat(room.gradebook("score", "late", "look")).containsExactly("90|yes|yes");
  }

  @Test
  void aMemberWhoLacksATeammatesExtensionIsListed() throws IOException {
    upload("cy", "11", "a.py", RIGHT);
    upload("dee", "08", "report.pdf", "");

    room.batchOn(
        assignment, "--adjust", room.file("a.csv", "student,group,due\ncy,A,2026-10-12\ndee,A,\n"));

    assertThat(room.gradebook("note").get(1)).contains("a teammate has an extension");
  }

  @Test
  void aDroppedScoreOfAStudentWithNoWorkIsAnnounced() throws IOException {
    Path roster = room.file("r.csv", "student\nann\ncy\n");
    room.handIn("ann.py", RIGHT)
        .batch(
            "--roster", roster, "--adjust", room.file("a.csv", "student,score\nann,90\ncy,40\n"));

    Cli.Result again =
        room.batch("--roster", roster, "--adjust", room.file("a.csv", "student,score\nann,90\n"));

    assertThat(again.err()).contains("cy had 40 and now has 0");
  }

  @Test
  void aDownloadThatIsOlderThanTheWorksheetCostsNobodyUnseen() throws IOException {
    room.handIn("Al_1_assignsubmission_file/a.py", RIGHT);
    Files.setLastModifiedTime(
        room.work.resolve("Al_1_assignsubmission_file/a.py"),
        FileTime.from(Instant.parse("2026-10-09T00:00:00Z")));
    Path worksheet =
        room.file(
            "w.csv",
            """
    Identifier,Full name,Grade,Maximum Grade,Last modified (submission)
    Participant 1,Al,,10,2026-10-12 09:00
    Participant 2,Bo,,10,2026-10-12 09:00
    Participant 3,Cy,,10,-
    """);

    room.batchOn(assignment, "--roster", worksheet, "--gradebook", "moodle");

    assertThat(room.gradebook("look")).containsExactly("yes", "yes", "");
    assertThat(room.read("moodle.csv")).contains("Bo,,10", "Cy,0,10");
  }

  @Test
  void laterTestsDisplaceNothingAndALaterHelperThatIsNotUsedIsListed() throws IOException {
    upload("cy", "08", "a.py", RIGHT);
    upload("cy", "12", "test_a.py", "import pytest\nimport a\ndef test_it(): assert a");
    String main = "import b\nprint(b.f(int(input())))";
    upload("dee", "08", "a.py", main);
    upload("dee", "08", "b.py", "def f(n): return n * n");
    upload("dee", "09", "a.py", main);
    upload("dee", "09", "b (1).py", "def f(n): return 2 * n");

    room.batchOn(assignment);

    assertThat(room.gradebook("score", "look")).containsExactly("100|", "30|yes");
  }

  @Test
  void withSeveralProblemsAnotherVersionOfTheFileIsListed() throws IOException {
    room.file("twice2/problem.yaml", Classroom.PROBLEM);
    room.handIn("cy/twice.py", SQUARES)
        .handIn("cy/twice_final.py", RIGHT)
        .handIn("cy/twice2.py", RIGHT);
    room.handIn("dee/twice.py", SQUARES).handIn("dee/twice2.py", RIGHT);

    room.batchOn(room.file("two.yaml", "problems: [twice, twice2]"));

    assertThat(room.gradebook("look")).containsExactly("yes", "");
  }

  @Test
  void aLaterRunKeepsAnAppealThatGradedTheWorkInTime() throws IOException {
    upload("ida", "08", "a.py", RIGHT);
    upload("ida", "12", "a.py", RIGHT + " # again");
    room.batchOn(assignment);
    room.batchOn(assignment, "--student", "ida", "--as-of", "due");

    assertThat(room.batchOn(assignment).err()).contains("holds an appeal of ida");
    assertThat(room.gradebook("score")).containsExactly("100");
  }
}
