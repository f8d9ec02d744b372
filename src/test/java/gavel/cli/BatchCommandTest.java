package gavel.cli;

import static gavel.cli.Classroom.RIGHT;
import static gavel.cli.Classroom.SQUARES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.base.store.AtomicFiles;
import gavel.base.store.Zips;
import gavel.testing.Cli;
import gavel.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchCommandTest {
  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
  }

  @Test
  void everyStudentGetsARowAResultAndAPage() throws IOException {
    room.handIn("김철수.py", RIGHT)
        .handIn("=1+1.py", SQUARES)
        .handIn("two/a.py", RIGHT)
        .handIn("two/b.py", SQUARES)
        .handIn("broken.zip", "not a zip")
        .handIn("essay.pdf", "");
    Path roster = room.file("roster.csv", "student\n김철수\n=1+1\ntwo\nbroken\nabsent\n");

    Cli.Result run = room.batch("--roster", roster, "--format", "json");

    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(room.gradebook("student", "score", "status", "verdict"))
        .containsExactly(
            "'=1+1|30|graded|WA",
            "absent|0|missing|",
            "broken|0|refused|",
            "essay|0|missing|",
            "two|0|ambiguous|",
            "김철수|100|graded|AC");
    assertThat(room.gradebook("note").get(3)).contains("not on the roster", "essay.pdf");
    assertThat(run.json().get("results")).isEqualTo(room.results()).hasSize(6);
    JsonNode first = room.results().get(0);
    assertThat(first.get("student").asText()).isEqualTo("=1+1");
    assertThat(first.get("status").asText()).isEqualTo("graded");
    assertThat(first.get("tests").findValuesAsText("verdict")).containsExactly("AC", "WA", "WA");
    assertThat(room.results().get(1).get("maxScore").asInt()).isEqualTo(100);
    assertThat(room.read("students/absent.html")).contains("nothing was handed in");
    assertThat(room.read("students/_1+1.html"))
        .doesNotContain("70707", "141414", "4999479849", "김철수");
    assertThat(room.read("index.html")).contains("4999479849");
  }

  @Test
  void aCanvasDownloadBecomesASheetThatCanvasImports() throws IOException {
    Path zip =
        new Zips()
            .file(
                "kima_LATE_1_50_main-2.py", "from helper import twice\nprint(twice(int(input())))")
            .file("kima_LATE_1_51_helper-1.py", "def twice(n): return n + n")
            .file("leeb_2_52_hw.zip", new Zips().file("hw/src/answer.py", SQUARES).bytes())
            .writeTo(room.root.resolve("submissions.zip"));
    Path roster =
        room.file(
            "export.csv",
            """
            Student,ID,Section,Twice (9)
            Points Possible,,,5.00
            "Kim, A",1,One,
            "Lee, B",2,One,
            "Park, C",3,One,
            """);

    Cli.Result run =
        room.batch(
            room.problem,
            zip,
            room.out,
            new Object[] {"--roster", roster, "--gradebook", "canvas", "--column", "twice"});

    assertThat(run.err()).contains("Canvas download of 2 students", "from 100 to the platform's 5");
    assertThat(room.gradebook("student", "id", "late"))
        .containsExactly("Park, C|3|", "kima|1|yes", "leeb|2|");
    assertThat(room.read("canvas.csv"))
        .isEqualTo(
            """
            Student,ID,Section,Twice (9)
            "Park, C",3,One,0
            "Kim, A",1,One,5
            "Lee, B",2,One,1.5
            """);
  }

  @Test
  void aMoodleWorksheetComesBackWithItsGrades() throws IOException {
    room.handIn("A Kim_11_assignsubmission_file/a.py", SQUARES);
    String worksheet =
        """
        Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
        Participant 11,A Kim,%s,10.00,-
        Participant 12,B Lee,%s,10.00,-
        """;
    room.batch(
        "--roster", room.file("w.csv", worksheet.formatted("", "")), "--gradebook", "moodle");
    assertThat(room.read("moodle.csv")).isEqualTo(worksheet.formatted("3", "0"));
  }

  @Test
  void anAssignmentHasAColumnAndAResultForEachProblem() throws IOException {
    room.file("again/problem.yaml", Classroom.PROBLEM);
    Path assignment =
        room.file(
            "hw.yaml",
            """
            name: Homework
            problems:
              - {problem: twice, weight: 10, file: part-1.py}
              - {problem: again, weight: 30, file: /src/main.py}
            """);
    room.handIn("kim_1_5_part-1.py", RIGHT).handIn("lee_2_6_part-1-3.py", SQUARES);
    new Zips().file("hw/src/main.py", RIGHT).writeTo(room.work.resolve("park_3_7_all.zip"));

    Cli.Result run = room.batch(assignment, room.work, room.out, new Object[0]);

    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(room.gradebook("student", "score", "max_score", "twice score", "again verdict"))
        .containsExactly("kim|10|40|10|", "lee|3|40|3|", "park|30|40|0|AC");
    assertThat(room.results().findValuesAsText("status"))
        .containsExactly("graded", "missing", "graded", "missing", "missing", "graded");
  }

  @Test
  void aJudgeErrorLeavesOneScoreEmptyAndIsNotStored() throws IOException {
    Path tool = room.root.resolve("bin/late-python");
    room.cli
        .with("PATH", tool.getParent() + File.pathSeparator + System.getenv("PATH"))
        .with(
            "GAVEL_LANGUAGES",
            room.file(
                "languages.yaml",
                "late: {extensions: [late], tool: [late-python], run: ['{tool}', '{main}']}"));
    room.handIn("kim.py", RIGHT).handIn("lee.late", "read n; echo $((2 * n))");

    Cli.Result run = room.batch();

    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.out()).contains("1 graded, 1 judge error");
    assertThat(room.gradebook("student", "score", "verdict"))
        .containsExactly("kim|100|AC", "lee||JE");
    assertThat(room.results().get(1).get("score").isNull()).isTrue();

    Files.createDirectories(tool.getParent());
    Files.createSymbolicLink(tool, Tools.require("sh"));
    assertThat(room.batch().exitCode()).isZero();
    assertThat(room.gradebook("score")).containsExactly("100", "100");
  }

  @Test
  void onlyWhatAChangeAffectsIsRunAgain() throws IOException {
    // Each run prints a new number, so an unchanged message is a stored one.
    String random = "import os; print(os.urandom(8).hex())";
    room.handIn("kim.py", random).handIn("lee.py", random);
    List<String> first = messagesAfter(room.batch());
    assertThat(first).doesNotHaveDuplicates().hasSize(6);

    Cli.Result again = room.batch();
    assertThat(again.err()).contains("stored results of 2 students");
    assertThat(messagesAfter(again)).isEqualTo(first);

    room.handIn("lee.py", random + " # mended");
    List<String> second = messagesAfter(room.batch());
    assertThat(changed(first, second)).containsExactly(3, 4, 5);

    AtomicFiles.write(room.problem, Classroom.PROBLEM.replace("input: \"3\"", "input: \"03\""));
    List<String> third = messagesAfter(room.batch());
    assertThat(changed(second, third)).containsExactly(1, 4);

    assertThat(changed(third, messagesAfter(room.batch("--time-limit", "3s")))).hasSize(6);
    List<String> regraded = messagesAfter(room.batch("--regrade"));
    assertThat(changed(third, regraded)).hasSize(6);
    assertThat(messagesAfter(room.batch())).isEqualTo(regraded);
  }

  @Test
  void aLaterRunRemovesItsOwnStaleFilesAndNoOthers() throws IOException {
    room.handIn("kim.pdf", "").handIn("lee.pdf", "").batch();
    Path notes = room.file("out/students/notes.html", "mine");
    Files.delete(room.work.resolve("lee.pdf"));
    room.batch();
    assertThat(room.out.resolve("students").toFile().list()).containsOnly("kim.html", "notes.html");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void resultsNeverReplaceWhatTheBatchReads() throws IOException {
    room.handIn("kim.pdf", "");
    assertThat(room.batch(room.problem, room.work, room.work, new Object[0]).err())
        .contains("would mix");
    Path roster = room.file("out/gradebook.csv", "student\nkim\n");
    assertThat(room.batch("--roster", roster).err()).contains("would be overwritten");

    for (int run = 0; run < 2; run++) {
      Cli.Result inside =
          room.batch(room.problem, room.work, room.work.resolve("grades"), new Object[0]);
      assertThat(inside.out()).contains("1 student, 1 missing");
    }
  }

  private List<String> messagesAfter(Cli.Result run) throws IOException {
    assertThat(run.exitCode()).as(run.err()).isZero();
    List<String> messages = new ArrayList<>();
    room.results()
        .forEach(result -> messages.addAll(result.get("tests").findValuesAsText("message")));
    return messages;
  }

  private static List<Integer> changed(List<String> before, List<String> after) {
    return IntStream.range(0, before.size())
        .filter(i -> !before.get(i).equals(after.get(i)))
        .boxed()
        .toList();
  }

  @Test
  void notesNameFilesAsTheyAre() throws IOException {
    room.handIn("ann_1_10_one.py", RIGHT)
        .handIn("ann_1_11_one-1.py", SQUARES)
        .handIn("kim_2_12_a.pdf", "")
        .handIn("lee_3_13_a.pdf", "")
        .handIn("Kim.pdf", "")
        .batch();

    assertThat(room.gradebook("note"))
        .anyMatch(note -> note.contains("one.py and one-1.py"))
        .anyMatch(note -> note.contains("students/kim (2).html"));
  }
}
