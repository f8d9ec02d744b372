package gavel.cli;

import static gavel.cli.Classroom.RIGHT;
import static gavel.cli.Classroom.SQUARES;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.report.classroom.OutputFolder;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that is in --out is lost to a later run. */
@Tag("slow")
class OutputFolderTest {
  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
  }

  @Test
  void lateWorkAloneIsRefusedAndBothDownloadsTogetherAreGraded() throws IOException {
    Path roster = room.file("roster.csv", "student\nann\nbob\ndee\n");
    room.handIn("ann.py", RIGHT).handIn("bob.py", SQUARES).batch("--roster", roster);
    Path late = room.file("late/dee.py", RIGHT).getParent();
    Map<Path, String> before = contents();

    Cli.Result alone = room.batch(room.problem, late, room.out, new Object[] {"--roster", roster});
    assertThat(alone.exitCode()).isEqualTo(2);
    assertThat(alone.err()).contains("graded work of ann, bob", "--replace");
    assertThat(contents()).isEqualTo(before);

    room.file("late/bob.py", RIGHT);
    Cli.Result both = room.batch(late, "--roster", roster);
    assertThat(both.err()).contains("bob had 30 and now has 100");
    assertThat(room.gradebook("student", "score", "look"))
        .containsExactly("ann|100|", "bob|100|yes", "dee|100|");

    room.batch(room.problem, late, room.out, new Object[] {"--roster", roster, "--replace"});
    assertThat(room.gradebook("status")).containsExactly("missing", "graded", "graded");
    assertThat(room.out.resolve("sources/twice/ann")).doesNotExist();
  }

  @Test
  void canvasFileNumbersOutrankTheOrderOfTheDownloads() throws IOException {
    room.handIn("kim_1_30_a-1.py", RIGHT).handIn("lee_2_20_a.py", RIGHT);
    room.file("older/lee_2_20_a.py", RIGHT);
    room.file("older/kim_3_40_a.py", SQUARES);
    room.batch(room.file("older/kim_1_10_a.py", SQUARES).getParent());
    assertThat(room.gradebook("student", "score", "look"))
        .containsExactly("kim_1|100|", "kim_3|30|", "lee|100|");
  }

  @Test
  void anotherProblemAnotherShardOrANamesakeDoesNotTakeThePlaceOfGradedWork() throws IOException {
    room.handIn("kim_1_10_a.py", RIGHT).batch();
    Path other = room.file("other/problem.yaml", Classroom.PROBLEM);
    assertThat(room.batchOn(other).err()).contains("graded work of kim", "other problems");
    Path namesake = room.file("late/kim_2_20_a.py", SQUARES).getParent();
    assertThat(room.batch(room.problem, namesake, room.out, new Object[0]).exitCode()).isEqualTo(2);
    assertThat(
            List.of(
                room.batch("--shard", "1/2").exitCode(), room.batch("--shard", "2/2").exitCode()))
        .contains(2);
    assertThat(room.gradebook("score")).containsExactly("100");
  }

  @Test
  void aRunThatForgetsTheAdjustmentsIsRefused() throws IOException {
    room.handIn("kim.pdf", "").batch("--adjust", room.file("a.csv", "student,score\nkim,80\n"));
    assertThat(room.batch().err()).contains("adjusted marks for kim");
    assertThat(room.batch("--student", "kim").exitCode()).isEqualTo(2);
    assertThat(room.gradebook("score")).containsExactly("80");
  }

  @Test
  void aRerunKeepsAnAppealsPageAndWhatItGained() throws IOException {
    room.handIn("kim.py", SQUARES).batch();
    Path mended = room.file("mended/kim.py", RIGHT).getParent();
    room.batch(room.problem, mended, room.out, new Object[] {"--student", "kim"});

    assertThat(room.batch().err()).contains("an appeal of kim");
    assertThat(room.handIn("kim.py", RIGHT).batch().exitCode()).isZero();
    assertThat(room.read("appeals/kim.html")).contains("100/100");
  }

  @Test
  void everyFileThatGavelDidNotWriteOrThatWasEditedIsKept() throws IOException {
    room.file("out/index.html", "my site");
    assertThat(room.handIn("kim.py", RIGHT).handIn("lee.pdf", "").batch().err())
        .contains("index-edited.html");
    assertThat(room.batch().err()).doesNotContain("kept");

    for (String edited :
        List.of(
            "gradebook.csv",
            "index.html",
            "students/kim.html",
            "students/lee.html",
            "sources/twice/kim/kim.py")) {
      room.file("out/" + edited, "edited " + edited);
    }
    Files.delete(room.work.resolve("lee.pdf"));
    assertThat(room.batch().err()).contains("kept 5 files", "--adjust");
    assertThat(room.read("index-edited.html")).isEqualTo("my site");
    assertThat(room.read("index-edited-2.html")).isEqualTo("edited index.html");
    assertThat(room.read("gradebook-edited.csv")).isEqualTo("edited gradebook.csv");
    assertThat(room.read("sources-edited/twice/kim/kim.py")).startsWith("edited");
    assertThat(room.out.resolve("students-edited").toFile().list())
        .containsOnly("kim.html", "lee.html");
    assertThat(room.out.resolve("students").toFile().list()).containsOnly("kim.html");
  }

  @Test
  void aSecondRunIsRefusedWhileTheFirstHoldsTheFolderAndAStoppedRunChangesNothing()
      throws IOException {
    room.handIn("ann.py", RIGHT).batch();
    Map<Path, String> before = contents();

    try (OutputFolder first = OutputFolder.open(room.out)) {
      first.write("students/ann.html", page -> page.write('x'));
      assertThat(room.handIn("ann.py", SQUARES).batch().err())
          .contains("is being written by another gavel");
    }
    assertThat(contents()).isEqualTo(before);
  }

  private Map<Path, String> contents() throws IOException {
    try (Stream<Path> files = Files.walk(room.out)) {
      return files
          .filter(Files::isRegularFile)
          .collect(Collectors.toMap(file -> file, file -> Data.of(file).text()));
    }
  }
}
