package gavel.course.gradescope;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.store.AtomicFiles;
import gavel.base.store.FileTrees;
import gavel.run.Jdk;
import gavel.run.sandbox.user.UserSandbox;
import gavel.testing.Cli;
import gavel.testing.Course;
import gavel.testing.Shell;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds the zip, lays it out as Gradescope does, and runs it away from the course's files. */
@Tag("slow")
class AutograderIT {
  @TempDir Path autograder;

  @BeforeEach
  void unpack(@TempDir Path course) throws IOException {
    Tools.require("python3");
    PathUtils.copyDirectory(Course.FOLDER, course);
    Cli.Result built = new Shell(course).gavel("gradescope", "assignment.yaml");
    assertThat(built.out()).as(built.toString()).contains("384 MB of memory");
    new Shell(autograder)
        .run(Tools.require("unzip"), "-q", course.resolve("autograder.zip"), "-d", "source");
    FileTrees.delete(course);
    Files.copy(
        autograder.resolve("source/run_autograder"),
        autograder.resolve("run_autograder"),
        StandardCopyOption.COPY_ATTRIBUTES);
    Course.handIn("Narrow.java", autograder.resolve("submission/Sum.java"));
    Course.handIn("repeat.py", autograder.resolve("submission/repeat.py"));
  }

  private JsonNode results() throws IOException {
    return new ObjectMapper().readTree(autograder.resolve("results/results.json").toFile());
  }

  @Test
  void gradesASubmissionAndKeepsTheHiddenTest() throws IOException {
    Cli.Result run = new Shell(autograder).run("./run_autograder");
    assertThat(run.exitCode()).as(run.toString()).isZero();
    assertThat(results().findValuesAsText("score")).containsExactly("40", "30", "10");
    assertThat(results().toString()).contains("sum / large").doesNotContain(Course.SECRET);
    assertThat(
            new Shell(autograder)
                .run(Tools.require("shellcheck"), "source/setup.sh", "source/run_autograder"))
        .isEqualTo(new Cli.Result(0, "", ""));
  }

  @Test
  void needsAMaximumEvenForAContest(@TempDir Path course) throws IOException {
    Tree.write(
        course,
        """
        == p/problem.yaml
        {type: scoring, validation: custom score}
        == p/.timelimit
        1
        == p/data/secret/1.in
        == p/data/secret/1.ans
        == p/output_validators/v.py
        exit(42)
        == hw.yaml
        problems: [p]
        contest: {scoring: ioi}
        opens: 2030-01-10 10:00 UTC
        due: 2030-01-10 15:00 UTC
        """);

    assertThat(new Shell(course).gavel("gradescope", "hw.yaml").err())
        .contains("has scores with no upper bound", "'full-score'");
    assertThat(course.resolve("autograder.zip")).doesNotExist();
  }

  @Test
  void withoutLandlockItClosesItsFoldersAndGrades() throws IOException {
    Assumptions.assumeTrue(UserSandbox.isRoot(), "Gradescope runs as root");
    Files.setPosixFilePermissions(autograder, PosixFilePermissions.fromString("rwxr-xr-x"));

    Cli.Result run =
        new Shell(autograder)
            .with("GAVEL_LANDLOCK_ABI", 0)
            .with("PATH", Jdk.java().getParent() + ":/usr/bin:/bin")
            .run("./run_autograder");

    assertThat(run.exitCode()).as(run.toString()).isZero();
    assertThat(results().findValuesAsText("score")).containsExactly("40", "30", "10");
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "user", "none"})
  void noSubmissionReadsTheEarlierResults(String sandbox) throws IOException {
    Assumptions.assumeTrue(!sandbox.equals("user") || UserSandbox.isRoot(), "it needs root");
    Files.setPosixFilePermissions(autograder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Path script = autograder.resolve("run_autograder");
    Files.writeString(
        script, Files.readString(script).replace("--sandbox auto", "--sandbox " + sandbox));
    Path metadata = Files.writeString(autograder.resolve("submission_metadata.json"), "canary\n");
    Files.writeString(
        autograder.resolve("submission/repeat.py"),
        "print('started')\ntry: print(open('" + metadata + "').read())\nexcept OSError: pass\n");
    Cli.Result run =
        new Shell(autograder)
            .with("PATH", Jdk.java().getParent() + ":/usr/bin:/bin")
            .run("./run_autograder");
    assertThat(results().toString())
        .as(run.toString())
        .contains("started")
        .doesNotContain("canary");
    assertThat(metadata).hasContent("canary");
  }

  @Test
  void aFolderAroundTheTestsStillHidesThemInTheZip(@TempDir Path course) throws IOException {
    Tree.write(
        course, "== a.yaml\nname: A\nproblems: [hidden/p]\n== hidden/p/1.in\n== hidden/p/1.ans\n");
    new Shell(course).gavel("gradescope", "a.yaml");
    assertThat(new Shell(course).run("unzip", "-p", "autograder.zip", "assignment.yaml").out())
        .contains("tasks/1/hidden/p");
  }

  @Test
  void itAsksForNoMoreTimeThanThereIsAndInstallsWhatIsNamed(@TempDir Path course)
      throws IOException {
    Tree.write(
        course,
        "== a.yaml\nname: A\nproblems: [{problem: p}]\n== p/problem.yaml\nname: P\nlanguages: [go, kotlin]\nlimits: {time: 30min, memory: 64MB}\ntests: [{input: 1, answer: 1}]\n");

    Cli.Result built = new Shell(course).gavel("gradescope", "a.yaml");

    assertThat(built.out()).as(built.toString()).contains(" 40 minutes");
    assertThat(built.err())
        .contains("would exceed Gradescope's 40 minutes", "does not install Kotlin");
    assertThat(new Shell(course).run("unzip", "-p", "autograder.zip", "setup.sh").out())
        .contains("golang-go");
  }

  @Test
  void aGraderThatIsKilledLeavesAJudgeErrorAndNoScore() throws IOException {
    Path java = autograder.resolve("bin/java");
    AtomicFiles.write(java, "#!/bin/sh\nkill -KILL $$\n");
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    new Shell(autograder)
        .with("PATH", java.getParent() + ":" + System.getenv("PATH"))
        .run("./run_autograder");
    assertThat(results().get("output").asText()).startsWith("Judge error");
    assertThat(results().has("score")).isFalse();
  }
}
