package gavel.cli;

import static gavel.cli.Classroom.RIGHT;
import static gavel.cli.Classroom.SQUARES;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.AtomicFiles;
import gavel.base.store.Zips;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which commit of a clone is graded, and when it counts as handed in. */
@Tag("slow")
class ClonesTest {
  private static final String EARLY = "2026-09-20T12:00:00Z";
  private static final String IN_TIME = "2026-10-01T12:00:30Z";
  private static final String A_DAY_LATE = "2026-10-01T13:00:00Z";

  private Classroom room;
  private Path assignment;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    Tools.require("git");
    room = new Classroom(temp);
    assignment = room.assignment("due: 2026-10-01 12:00 UTC\nlate: {per-day: 10%}\n");
  }

  @Test
  void onlyChangesToGradedFilesAreLateAndAsOfDueGradesTheLastCommitInTime() throws IOException {
    commit("bot", IN_TIME, "src/my [a].py", RIGHT);
    commit("bot", A_DAY_LATE, "README.md", "Points: 100");
    commit("broke", IN_TIME, ".gitattributes", "*.py export-ignore");
    commit("broke", IN_TIME, "a.py", RIGHT);
    commit("broke", A_DAY_LATE, "a.py", SQUARES);
    commit("helper", IN_TIME, "a.py", "import b\nprint(b.twice(int(input())))");
    commit("helper", A_DAY_LATE, "b.py", "def twice(n): return 2 * n");
    commit("late", A_DAY_LATE, "a.py", RIGHT);

    room.batchOn(assignment);
    assertThat(room.gradebook("student", "score", "late", "look"))
        .containsExactly("bot|100||", "broke|27|yes|yes", "helper|90|yes|", "late|90|yes|");
    assertThat(room.gradebook("note").get(1)).contains("would score 100, and --as-of due");

    Path extension = room.file("a.csv", "student,due\nhelper,2026-10-02\n");
    room.batchOn(assignment, "--as-of", "due", "--adjust", extension, "--replace");
    assertThat(room.gradebook("student", "score", "late", "look"))
        .containsExactly("bot|100||", "broke|100||", "helper|100||", "late|0||yes");
    assertThat(room.out.resolve("sources/twice/broke/a.py")).hasContent(RIGHT);
  }

  @Test
  void aShallowCloneCannotTellThatWorkIsLate() throws IOException {
    commit("../origin", IN_TIME, "a.py", RIGHT);
    commit("../origin", A_DAY_LATE, "README.md", "");
    new Shell(room.root)
        .run("git", "clone", "--depth=1", room.root.resolve("origin").toUri(), "work/kim");

    room.batchOn(assignment);
    assertThat(room.gradebook("score", "look", "note").get(0))
        .startsWith("100|yes|")
        .contains("--unshallow");
  }

  @Test
  void asOfNeedsADueDate() throws IOException {
    assertThat(room.handIn("kim.py", "").batch("--as-of", "due").err())
        .contains("needs an assignment that has a 'due'");
  }

  @Test
  void asOfDueFindsWorkThatWasMergedLateAndIgnoresWhatIsNotCommitted() throws IOException {
    commit("dirty", IN_TIME, "a.py", SQUARES);
    room.handIn("dirty/a.py", RIGHT);
    commit("pulled", EARLY, "a.py", SQUARES);
    git("pulled", EARLY, "git checkout -qb lab");
    commit("pulled", IN_TIME, "a.py", RIGHT);
    git("pulled", EARLY, "git checkout -q -");
    commit("pulled", A_DAY_LATE, "README.md", "");
    git("pulled", A_DAY_LATE, "git merge -q --no-edit lab");

    room.batchOn(assignment);
    assertThat(room.gradebook("score", "look")).containsExactly("100|yes", "100|");

    room.batchOn(assignment, "--as-of", "due");
    assertThat(room.gradebook("score", "look")).containsExactly("30|", "100|yes");
  }

  @Test
  void clonesAreOrderedByTheLastChangeToTheirPrograms() throws IOException {
    commit("ann", "2026-09-30T12:00:00Z", "a.py", RIGHT);
    commit("bob", EARLY, "a.py", SQUARES);
    commit("bob", IN_TIME, "README.md", "");
    commit("cy", A_DAY_LATE, "a.py", RIGHT);
    commit("../early/cy", EARLY, "a.py", SQUARES);

    room.batchOn(
        assignment,
        room.root.resolve("early"),
        "--adjust",
        room.file("a.csv", "student,group\nann,G\nbob,G\n"));

    assertThat(room.gradebook("score", "look")).containsExactly("100|yes", "100|yes", "90|");
  }

  @Test
  void aLateCommitThatLeavesTheProgramAsItWasCostsNothing() throws IOException {
    commit("renamed", IN_TIME, "a.py", RIGHT);
    git("renamed", A_DAY_LATE, "git mv a.py b.py && git commit -qm rename");
    commit("zipped", EARLY, "README.md", "");
    new Zips().file("a.py", RIGHT).writeTo(room.work.resolve("zipped/w.zip"));
    commit("zipped", IN_TIME, "README.md", "in time");
    commit("zipped", A_DAY_LATE, "README.md", "late");

    room.batchOn(assignment);

    assertThat(room.gradebook("score", "late", "look")).containsExactly("100||", "100||");
  }

  private void commit(String student, String time, String file, String text) throws IOException {
    AtomicFiles.write(room.work.resolve(student).normalize().resolve(file), text);
    git(student, time, "git init -q && git add . && git commit -qm work");
  }

  private void git(String student, String time, String script) throws IOException {
    Cli.Result git =
        new Shell(room.work.resolve(student).normalize())
            .with("GIT_COMMITTER_DATE", time)
            .run("sh", "-c", script.replace("git ", "git -c user.name=x -c user.email=x "));
    assertThat(git.exitCode()).as(git.err()).isZero();
  }

  @Test
  void aLateDeletionThatChangesWhichProgramIsGradedIsLate() throws IOException {
    for (String student : List.of("chose", "tidied")) {
      commit(student, IN_TIME, "twice.py", student.equals("chose") ? SQUARES : RIGHT);
      commit(student, IN_TIME, "other.py", RIGHT + " # other");
      Files.delete(
          room.work.resolve(student).resolve(student.equals("chose") ? "twice.py" : "other.py"));
      commit(student, A_DAY_LATE, "README.md", "");
    }

    room.batchOn(assignment);

    assertThat(room.gradebook("student", "score", "late"))
        .containsExactly("chose|90|yes", "tidied|100|");
  }
}
