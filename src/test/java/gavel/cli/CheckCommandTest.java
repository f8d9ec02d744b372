package gavel.cli;

import static gavel.testing.Cli.gavel;
import static gavel.testing.Course.ASSIGNMENT;
import static gavel.testing.Course.handIn;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.AtomicFiles;
import gavel.report.ReportKind;
import gavel.testing.Cli;
import gavel.testing.Course;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  @TempDir Path checkout;
  @TempDir Path outside;

  @BeforeAll
  static void needPython() {
    Tools.require("python3");
  }

  @Test
  void weightsGiveOneScoreInEveryReport() throws IOException {
    handIn("unsigned.py", checkout.resolve("src/sum.py"));
    handIn("repeat.py", checkout.resolve("repeat.py"));
    Cli cli = new Cli();
    Course.CLASSROOM_50.forEach(cli::with);
    Stream<String> reports =
        Stream.of(ReportKind.values())
            .map(kind -> "--report=" + kind.label() + "=" + outside.resolve(kind.label()));
    Cli.Result result =
        cli.run(Stream.concat(Stream.of("check", ASSIGNMENT, checkout), reports).toArray());
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out()).containsPattern("sum +wrong answer +35/50").endsWith("Score: 45/60\n");
    assertThat(outside.resolve("junit")).content().contains("name=\"totalScore\" value=\"45\"");
    assertThat(outside.resolve("html")).content().contains(">45/60<");
    assertThat(outside.resolve("markdown")).content().contains(": 45/60");
    assertThat(outside.resolve("gradescope")).content().startsWith("{\"score\":45,");
    assertThat(outside.resolve("classroom50")).content().contains("\"score\":45,");
  }

  @ParameterizedTest
  @CsvSource({"10, 0", "10.01, 1", "61, 2", "-1, 2", "50%, 2"})
  void thePassMarkDecidesTheExitCode(String mark, int exitCode) throws IOException {
    handIn("repeat.py", checkout.resolve("repeat.py"));
    assertThat(gavel("check", ASSIGNMENT, checkout, "--min-score=" + mark).exitCode())
        .isEqualTo(exitCode);
  }

  @Test
  void missingAndAmbiguousFilesAreReported() throws IOException {
    handIn("right.py", checkout.resolve("sum.py"));
    handIn("unsigned.py", checkout.resolve("old/1000.py"));
    Cli.Result result = gavel("check", ASSIGNMENT, checkout, "--format", "json");
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.json().findValuesAsText("status")).containsExactly("ambiguous", "missing");
    assertThat(result.json().at("/results/0/message").asText()).contains("old/1000.py", "sum.py");
  }

  @Test
  void aMissingCompilerIsAJudgeErrorWhateverThePassMark() throws IOException {
    handIn("repeat.py", checkout.resolve("repeat.py"));
    Cli.Result result =
        new Cli().with("PATH", outside).run("check", ASSIGNMENT, checkout, "--min-score", 0);
    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.out())
        .contains("Python is not installed")
        .endsWith("Judge error: no score\n");
  }

  @Test
  void gitHubGetsASummaryAndAnnotationsWithoutSpoilingTheJson() throws IOException {
    handIn("broken.py", checkout.resolve("hw/sum.py"));
    Path summary = Files.writeString(outside.resolve("summary.md"), "earlier\n");
    Cli.Result result =
        new Cli()
            .with("GITHUB_ACTIONS", true)
            .with("GITHUB_WORKSPACE", checkout)
            .with("GITHUB_STEP_SUMMARY", summary)
            .run("check", ASSIGNMENT, checkout.resolve("hw"), "--format", "json");
    assertThat(result.out()).hasLineCount(1);
    assertThat(result.err()).contains("::error file=hw/sum.py,line=1,title=sum%2C compile error::");
    assertThat(summary).content().startsWith("earlier\n\n## `Week 1`: 0/60");
  }

  @Test
  void aCheckoutThatHoldsTheProblemsIsNotGradedOnTheirReference() {
    assertThat(
            gavel("check", ASSIGNMENT, Course.FOLDER, "--format", "json")
                .json()
                .at("/results/0/status")
                .asText())
        .isEqualTo("missing");
  }

  @Test
  void aStudentsOwnTestsDoNotReplaceTheProblem() throws IOException {
    Path assignment = Files.writeString(checkout.resolve("hw.yaml"), "problems: [paper-pieces]");
    AtomicFiles.write(checkout.resolve("paper-pieces/1.in"), "1\n");
    AtomicFiles.write(checkout.resolve("paper-pieces/1.out"), "1\n");
    handIn("broken.py", checkout.resolve("paper-pieces/main.py"));
    assertThat(
            gavel("check", assignment, checkout, "--format", "json")
                .json()
                .findValuesAsText("name"))
        .contains("sheet-01");
  }

  @Test
  void everyFaultOfAnAssignmentIsLocated() throws IOException {
    Path file =
        Files.writeString(
            checkout.resolve("hw.yaml"),
            """
        nmae: Week 1
        problems:
          - {problem: paper-peices, weight: 40%}
          - {problem: slab-cutting, weight: -1, file: "[a"}
          - 2339
          - {file: ../Main.java}
        """);
    Cli.Result result = gavel("check", file);
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err())
        .hasLineCount(8)
        .contains(
            "hw.yaml:1: unknown key 'nmae'; did you mean 'name'?",
            "hw.yaml:3: unknown problem 'paper-peices'",
            "hw.yaml:3: expected a number",
            "hw.yaml:4: a weight is from 0",
            "hw.yaml:4: '[a' is not a pattern",
            "hw.yaml:5: a problem named 'slab-cutting' is already on line 4",
            "hw.yaml:6: 'problem' is missing",
            "hw.yaml:6: 'file' needs");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "problems: [] | 1 to 200 problems",
        "name: x | is missing",
        "limits: {} | describes a problem"
      })
  void anAssignmentWithoutProblemsNeverPasses(String text, String message) throws IOException {
    Cli.Result result = gavel("check", Files.writeString(checkout.resolve("hw.yaml"), text));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }
}
