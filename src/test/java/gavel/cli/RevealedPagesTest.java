package gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code batch --reveal} shows students, and what it still does not. */
class RevealedPagesTest {
  private static final String HIDDEN_ANSWER = "141414";

  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
  }

  @Test
  void onlyTheRunThatAsksShowsHiddenTestsAndNoProgramRunsAgain() throws IOException {
    room.handIn("kim_11_assignsubmission_file/a.py", "print(2 * int(input()) % 100)");
    Path worksheet =
        room.file("w.csv", "Identifier,Full name,Grade,Maximum\nParticipant 11,kim,,100\n");
    room.batch("--roster", worksheet, "--gradebook", "moodle");
    String concealed = room.read("students/kim.html");
    assertThat(concealed).doesNotContain(HIDDEN_ANSWER);

    Cli.Result revealed = room.batch("--roster", worksheet, "--gradebook", "moodle", "--reveal");
    assertThat(revealed.err()).contains("stored results of 1 student", "will show hidden tests");
    assertThat(room.read("students/kim.html"))
        .contains("70707", HIDDEN_ANSWER)
        .doesNotContain("For staff");
    assertThat(pageInTheZip()).contains(HIDDEN_ANSWER);

    Cli.Result again = room.batch("--roster", worksheet, "--gradebook", "moodle");
    assertThat(again.err()).contains("stored results of 1 student").doesNotContain("kept");
    assertThat(room.read("students/kim.html")).isEqualTo(concealed);
    assertThat(pageInTheZip()).doesNotContain(HIDDEN_ANSWER);
  }

  @Test
  void aJudgeErrorsDetailsStayConcealed() throws IOException {
    room.file("twice/problem.yaml", Classroom.PROBLEM + "checker: {program: check.py}\n");
    room.file(
        "twice/check.py",
        "import sys\nn = int(open(sys.argv[1]).read())\nsys.exit(42 if n < 9 else f'broke on {n}')\n");
    room.handIn("kim.py", Classroom.RIGHT);

    assertThat(room.batch("--reveal", "--student", "kim").exitCode()).isEqualTo(3);
    room.batch("--reveal");

    assertThat(room.read("appeals/kim.html")).contains("broke on 70707");
    assertThat(room.read("students/kim.html")).contains("judge error").doesNotContain("70707");
  }

  @Test
  void shardsMustAgreeOnIt() throws IOException {
    room.handIn("kim.py", Classroom.RIGHT);
    Path first = room.root.resolve("1");
    Path second = room.root.resolve("2");
    room.batch(room.problem, room.work, first, new Object[] {"--shard", "1/2"});
    room.batch(room.problem, room.work, second, new Object[] {"--shard", "2/2", "--reveal"});

    assertThat(room.cli.run("merge", first, second, "--out", room.out).err())
        .contains("graded with other options");
  }

  private String pageInTheZip() throws IOException {
    try (ZipFile zip = new ZipFile(room.out.resolve("moodle-feedback.zip").toFile())) {
      return new String(zip.getInputStream(zip.entries().nextElement()).readAllBytes(), UTF_8);
    }
  }
}
