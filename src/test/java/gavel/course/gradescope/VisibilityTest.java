package gavel.course.gradescope;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.testing.Cli;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class VisibilityTest {
  private static final String COURSE =
      """
      == p/problem.yaml
      name: P
      limits: {time: 5s, memory: 128MB}
      tests: [{junit: T.java}]
      == p/T.java
      import org.junit.Test;
      public class T {
        @Test @GradedTest(visibility = "visible") public void a() { new Calc(); }
        @Test @GradedTest(visibility = "after_due_date") public void b() {}
        @Test @GradedTest(visibility = Visibility.AFTER_PUBLISHED) public void c() {}
        @Test @GradedTest(visibility = "hidden") public void d() {}
      }
      == work/Calc.java
      public class Calc {}
      == hw.yaml
      name: H
      problems: [p]
      """;

  /** The entries are the problem's own, the one that stands for it, and the four tests. */
  @ParameterizedTest
  @CsvSource({
    "'', hidden - - after_due_date after_published hidden",
    "visibility: visible, hidden - - after_due_date after_published hidden",
    "visibility: after_published, hidden - - after_published after_published hidden",
    "visibility: hidden, hidden - - hidden hidden hidden"
  })
  void theLaterOfTheAssignmentsTimeAndTheTestsOwnHolds(
      String setting, String expected, @TempDir Path root) throws IOException {
    Tree.write(root, COURSE + setting + "\n");
    Path report = root.resolve("results.json");
    Cli.Result run =
        Cli.gavel(
            "check",
            root.resolve("hw.yaml"),
            root.resolve("work"),
            "--report",
            "gradescope=" + report);
    assertThat(run.exitCode()).as(run.toString()).isZero();
    assertThat(new ObjectMapper().readTree(report.toFile()).get("tests"))
        .extracting(entry -> entry.path("visibility").asText("-"))
        .containsExactly(expected.split(" "));
  }
}
