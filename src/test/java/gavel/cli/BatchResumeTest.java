package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs gavel as a process of its own, to stop it part-way. */
@Tag("slow")
class BatchResumeTest {
  private static final int STUDENTS = 12;
  private static final String PATIENT = "--time-limit=5min";

  private final List<Process> started = new ArrayList<>();
  private Classroom room;

  @BeforeEach
  void openClassroom(@TempDir Path temp) throws IOException {
    room = new Classroom(temp);
    for (int i = 1; i <= STUDENTS; i++) {
      room.handIn("student-" + i + ".py", "# " + i + "\n" + Classroom.RIGHT);
    }
  }

  @AfterEach
  void stopWhatAFailedTestLeftRunning() {
    started.forEach(Process::destroyForcibly);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theSameCommandResumesAfterAKill(boolean forcibly) throws Exception {
    // The batch cannot get past this student, however fast the machine is.
    room.handIn("student-4.py", "import time; time.sleep(300)");
    Process batch = start(room.out);
    room.awaitDraft("students/student-3.html", batch::isAlive);
    awaitExit(forcibly ? batch.destroyForcibly() : terminate(batch));
    assertThat(room.out.resolve("gradebook.csv")).doesNotExist();

    room.handIn("student-4.py", Classroom.RIGHT);
    assertThat(room.batch(PATIENT).err()).contains("stored results of 3 students");
    assertThat(room.gradebook("score")).hasSize(STUDENTS).containsOnly("100");
  }

  @Test
  void twoRunsMayShareACache() throws Exception {
    Process other = start(room.root.resolve("other"));
    assertThat(room.batch("--jobs=1", PATIENT).exitCode()).isZero();
    assertThat(awaitExit(other)).isZero();
    assertThat(room.gradebook("score")).containsOnly("100");
    assertThat(room.root.resolve("other/gradebook.csv"))
        .hasSameBinaryContentAs(room.out.resolve("gradebook.csv"));
  }

  private static int awaitExit(Process process) throws InterruptedException {
    assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("gavel has exited").isTrue();
    return process.exitValue();
  }

  private static Process terminate(Process process) {
    process.destroy();
    return process;
  }

  private Process start(Path out) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "batch",
                room.problem.toString(),
                room.work.toString(),
                "--jobs=1",
                PATIENT,
                "--out=" + out)
            .redirectErrorStream(true)
            .redirectOutput(room.root.resolve("log").toFile());
    builder.environment().put("GAVEL_CACHE", room.root.resolve("cache").toString());
    builder.environment().put("TMPDIR", room.root.toString());
    Process process = builder.start();
    started.add(process);
    return process;
  }
}
