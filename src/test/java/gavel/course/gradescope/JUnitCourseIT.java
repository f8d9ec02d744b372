package gavel.course.gradescope;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.base.store.FileTrees;
import gavel.testing.Shell;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One JUnit problem gives one mark, by whichever command the packaged jar grades it. */
@Tag("slow")
class JUnitCourseIT {
  @TempDir Path root;

  @Test
  void gradeCheckBatchAndTheAutograderAgree() throws IOException {
    Path course = Tree.write(root.resolve("course"), "== assignment.yaml\nproblems: [stack]\n");
    Shell shell = new Shell(course);
    shell.gavel("new", "stack", "--kind", "junit");
    String work =
        Files.readString(course.resolve("problems/stack/solutions/runtime-error/NeverGrows.java"));
    Path student =
        Tree.write(
            root.resolve("class/one"),
            "== src/main/java/ArrayStack.java\n"
                + work
                + "== src/main/java/IntStack.java\ninterface IntStack {}\n== src/test/java/GrowthTest.java\nclass GrowthTest {}\n");
    Path autograder =
        Tree.write(root.resolve("autograder"), "== submission/ArrayStack.java\n" + work);

    assertThat(
            shell.gavel("grade", "stack", student, "--format", "json").json().get("score").asText())
        .isEqualTo("80");
    assertThat(
            shell
                .gavel("check", "assignment.yaml", student, "--format", "json")
                .json()
                .get("score")
                .asText())
        .isEqualTo("80");
    assertThat(
            shell
                .gavel("batch", "stack", student.getParent(), "--out", "out", "--format", "json")
                .json()
                .at("/results/0/score")
                .asText())
        .isEqualTo("80");
    assertThat(shell.gavel("export", "stack", "--out", "package").err())
        .contains("has no place for JUnit tests");

    shell.gavel("gradescope", "assignment.yaml");
    new Shell(autograder)
        .run(Tools.require("unzip"), "-q", course.resolve("autograder.zip"), "-d", "source");
    FileTrees.delete(course);
    Files.copy(
        autograder.resolve("source/run_autograder"),
        autograder.resolve("run_autograder"),
        StandardCopyOption.COPY_ATTRIBUTES);
    new Shell(autograder).run("./run_autograder");
    assertThat(
            new ObjectMapper()
                .readTree(autograder.resolve("results/results.json").toFile())
                .get("score")
                .asText())
        .isEqualTo("80");
  }

  @Test
  void theJarPutsNoJUnitOnAClassPath() throws IOException {
    try (ZipFile jar = new ZipFile(Shell.JAR.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("gavel/run/java/jvm/junit.jar")
          .noneMatch(
              name ->
                  name.matches(
                      "(org/junit|org/opentest4j|org/hamcrest|junit)/.*|META-INF/services/.*junit.*"));
    }
  }
}
