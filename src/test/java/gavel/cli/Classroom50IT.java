package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.testing.Cli;
import gavel.testing.Course;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example autograder as Classroom 50's runner does. */
@Tag("slow")
class Classroom50IT {
  @TempDir Path bundle;
  @TempDir Path checkout;

  private Cli.Result run(Path jar) throws IOException {
    PathUtils.copyDirectory(Course.FOLDER, bundle);
    Path script =
        Files.writeString(
            bundle.resolve("autograder.py"),
            Files.readString(Path.of("examples/ci/classroom50/autograder.py"))
                .replaceFirst("https://github.com/your-course/[^\"]*", jar.toUri().toString()));
    Course.handIn("Narrow.java", checkout.resolve("Sum.java"));
    Files.writeString(checkout.resolve("result.json"), "the student's own");
    Shell runner = new Shell(checkout);
    Course.CLASSROOM_50.forEach(runner::with);
    return runner.run(Tools.require("python3"), script);
  }

  @Test
  void aWrongAnswerIsAScoreAndNoFailureOfTheGrader() throws IOException {
    Cli.Result run = run(Shell.JAR);
    assertThat(run.exitCode()).as(run.toString()).isZero();
    assertThat(
            new ObjectMapper()
                .readTree(checkout.resolve("result.json").toFile())
                .findValuesAsText("score"))
        .containsExactly("30", "30", "0");
    assertThat(run.out() + Files.readString(checkout.resolve("result.json")))
        .doesNotContain(Course.SECRET);
  }

  @Test
  void aJvmThatCannotStartIsAFailureOfTheGrader() throws IOException {
    assertThat(run(Files.createFile(bundle.resolve("empty.jar"))).exitCode()).isNotZero();
    assertThat(checkout.resolve("result.json")).doesNotExist();
  }
}
