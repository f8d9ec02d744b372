package gavel.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import gavel.testing.Course;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class GavelTest {
  private static List<String> outcomes(String solution) {
    Tools.require("python3");
    return Gavel.tests(Course.SUM.toString(), Course.solution(solution).toString()).stream()
        .map(test -> test.getDisplayName() + " " + outcome(test))
        .toList();
  }

  private static String outcome(DynamicTest test) {
    Throwable thrown = catchThrowable(test.getExecutable()::execute);
    if (thrown == null) {
      return "passes";
    }
    assertThat(thrown.getMessage()).doesNotContain(Course.SECRET);
    return thrown instanceof TestAbortedException
        ? "is aborted"
        : thrown instanceof AssertionError ? "fails" : "throws";
  }

  @Test
  void eachTestOfTheProblemPassesOrFailsByItself() {
    assertThat(outcomes("Narrow.java"))
        .containsExactly(
            "sample passes", "zero passes", "negative passes", "large fails", "twins passes");
  }

  @Test
  void adviceDoesNotFailTheBuild() {
    assertThat(outcomes("distinct.py")).endsWith("large passes", "twins is aborted");
  }

  @Test
  void aCompileErrorIsOneFailure() {
    assertThat(outcomes("broken.py")).containsExactly("submission fails");
  }

  @Test
  void aJudgeErrorIsNoAssertionFailure(@TempDir Path problem) throws IOException {
    Tools.require("python3");
    Course.handIn("broken.py", problem.resolve("reference.py"));
    Files.writeString(
        problem.resolve("problem.yaml"),
        "{name: x, limits: {time: 1s, memory: 64MB}, reference: reference.py, tests: [{input: a}]}");
    assertThat(Gavel.tests(problem.toString(), Course.solution("right.py").toString()))
        .map(GavelTest::outcome)
        .containsExactly("throws");
  }

  @Test
  void aMissingFileIsNamed() {
    assertThatThrownBy(() -> Gavel.tests("paper-pieces", "Absent.java"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("Absent.java");
  }
}
