package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import gavel.testing.Course;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check} without an assignment works on the current folder, so it needs a process. */
class CheckExamplesIT {
  @TempDir Path project;

  @BeforeEach
  void makeProject() throws IOException {
    Tools.require("python3");
    PathUtils.copyDirectory(Course.FOLDER, project);
  }

  @Test
  @Tag("slow")
  void everyPromiseIsComparedAndAMissingLanguageIsSkipped() throws IOException {
    Course.handIn("right.py", project.resolve("submissions/sum/right.py"));
    Course.handIn("unsigned.py", project.resolve("submissions/sum/wrong-answer/unsigned.py"));
    Course.handIn("broken.py", project.resolve("submissions/paper-pieces/compile-error/broken.py"));
    Course.handIn("right.py", project.resolve("submissions/sum/accepted/other.rare"));
    Path languages =
        Files.writeString(
            project.resolve("languages.yaml"),
            "rare: {extensions: rare, tool: absent-tool, run: absent-tool}");
    Shell shell = new Shell(project).with("GAVEL_LANGUAGES", languages);
    Cli.Result kept = shell.gavel("check");
    assertThat(kept.exitCode()).as(kept.toString()).isZero();
    assertThat(kept.out())
        .containsPattern("skipped +accepted/other.rare")
        .endsWith("3 submissions as promised, 1 skipped\n");

    Course.handIn("right.py", project.resolve("submissions/sum/time-limit/quick.py"));
    Cli.Result broken = shell.gavel("check", "--report", "junit=report.xml", "--format", "json");
    assertThat(broken.exitCode()).isEqualTo(1);
    assertThat(broken.json().findValuesAsText("status")).containsOnlyOnce("failed");
    assertThat(project.resolve("report.xml"))
        .content()
        .contains(
            "tests=\"5\" failures=\"1\" errors=\"0\" skipped=\"1\"",
            "expected TLE, but got 100/100, AC");
  }

  @Test
  void nothingToCheckIsAnErrorAndSoIsAFolderThatWouldBeLeftOut() throws IOException {
    Cli.Result empty = new Shell(project).gavel("check");
    assertThat(empty.exitCode()).isEqualTo(2);
    assertThat(empty.err()).contains("nothing to check");
    Course.handIn("right.py", project.resolve("submissions/summ/right.py"));
    assertThat(new Shell(project).gavel("check").err())
        .contains("submissions/summ: is not named after a problem; did you mean 'sum'?");
  }
}
