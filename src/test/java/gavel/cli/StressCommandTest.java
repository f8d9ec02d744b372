package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.author.Projects;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class StressCommandTest {
  private static final String WRONG_FROM_SEVEN = "System.out.println(a >= 7 ? 0 : a + b);";
  private static final String GROWING =
      "System.out.println((size + seed % 2) + \" \" + (seed % size));";

  @TempDir Path folder;

  private Path submission(String body) throws IOException {
    return Projects.solution(folder.resolve("my work/Main.java"), body);
  }

  private Path digits() throws IOException {
    return Projects.sum(folder, Projects.DIGITS + Projects.ONE_TEST + "# the end\n");
  }

  private static JsonNode found(Path problem, Path file) {
    Cli.Result result = gavel("stress", problem, file, "--seed=1", "--format=json");
    assertThat(result.exitCode()).as(result.toString()).isEqualTo(1);
    return result.json().get("counterexample");
  }

  @Test
  void aRightSolutionPassesEveryRun() throws IOException {
    Cli.Result result =
        gavel(
            "stress",
            digits(),
            submission("System.out.println(b + a);"),
            "--count=20",
            "--format=json");
    assertThat(result.exitCode()).isZero();
    assertThat(result.json().get("runs").asInt()).isEqualTo(20);
    assertThat(result.json().get("counterexample").isNull()).isTrue();
  }

  @Test
  void aFailureIsShrunkAndIsTheSameWhateverTheJobs() throws IOException {
    Path problem = digits();
    Path file = submission(WRONG_FROM_SEVEN);
    JsonNode result = gavel("stress", problem, file, "--seed=5", "-j1", "--format=json").json();

    JsonNode example = result.get("counterexample");
    assertThat(
            Stream.of("input", "expected", "output", "verdict").map(f -> example.get(f).asText()))
        .containsExactly("7 0\n", "7\n", "0\n", "WA");
    assertThat(gavel("stress", problem, file, "--seed=5", "-j3", "--format=json").json())
        .isEqualTo(result);
  }

  @Test
  void shrinkingKeepsTheKindOfFailure() throws IOException {
    Path problem = Projects.generated(folder, "System.out.println(\"9 9\");", Projects.DIGITS);
    Path file =
        submission(
            "if (a > 7) throw new IllegalStateException(); System.out.println(a == 1 ? a + b : 1 / a);");
    assertThat(found(problem, file).get("input").asText()).isEqualTo("8 0\n");
  }

  @Test
  void withoutAShapeOnlyWhatTheValidatorAllowsIsTried() throws IOException {
    Projects.solution(folder.resolve("Validator.java"), "System.exit(b >= 2 ? 0 : 1);");
    Path problem =
        Projects.generated(folder, "System.out.println(\"8 5\");", "validator: Validator.java\n");
    assertThat(found(problem, submission(WRONG_FROM_SEVEN)).get("input").asText())
        .isEqualTo("7 2\n");
  }

  @Test
  void anEditedInputComesWithAWarningAndIsNeverSaved() throws IOException {
    Path problem = Projects.generated(folder, GROWING, "");
    Path file = submission(WRONG_FROM_SEVEN);
    assertThat(gavel("stress", problem, file, "--count=2", "--seed=1").out())
        .contains("1 | 7 0\n", "may be illegal");
    assertThat(gavel("stress", problem, file, "--count=2", "--seed=1", "--save").out())
        .containsPattern("1 \\| [789] \\d\n")
        .contains("or a validator")
        .doesNotContain("may be illegal");
  }

  @Test
  void aSavedFailureFailsTheNextGrading() throws IOException {
    Path problem = digits();
    Path file = submission(WRONG_FROM_SEVEN);
    Cli.Result result = gavel("stress", problem, file, "--seed=1", "--save");

    assertThat(result.out())
        .contains("Replay: gavel stress " + problem + " '" + file + "' --seed 1\n");
    assertThat(Files.readString(problem))
        .endsWith("  - {name: stress-1, input: \"7 0\\n\", answer: \"7\\n\"}\n# the end\n");
    assertThat(gavel("grade", problem, file).exitCode()).isEqualTo(1);
  }

  @Test
  void anotherSolutionCanSupplyTheAnswers() throws IOException {
    Path other = Projects.solution(folder.resolve("Other.java"), WRONG_FROM_SEVEN);
    Path out = folder.resolve("out");
    Path file = submission("System.out.println(a + b);");
    gavel("stress", digits(), file, "--against", other, "--save", "--out", out, "--duration=1min");

    assertThat(out.resolve("stress-1.in")).hasContent("7 0");
    assertThat(out.resolve("stress-1.ans")).hasContent("0");
  }

  @Test
  void anIllegalInputIsTheGeneratorsFault() throws IOException {
    Path problem = Projects.generated(folder, "System.out.println(\"1 10\");", Projects.DIGITS);
    Cli.Result result = gavel("stress", problem, submission(WRONG_FROM_SEVEN));

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.err())
        .contains("Generator.java", "with seed", "b is 10, but must be at most 9");
    assertThat(result.out()).isEmpty();
  }

  @Test
  void aCompileErrorIsNotAPass() throws IOException {
    assertThat(found(digits(), submission("oops")).get("verdict").asText()).isEqualTo("CE");
  }

  @ParameterizedTest
  @CsvSource({
    "--count=0, --count must be from 1",
    "--duration=30, such as 30s",
    "--group=tests, without --save",
    "--out=somewhere, goes with --save"
  })
  void wrongUsageIsExplained(String option, String message) throws IOException {
    Cli.Result result = gavel("stress", digits(), submission(""), option);
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }
}
