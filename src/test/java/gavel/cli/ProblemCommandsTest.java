package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import gavel.testing.Course;
import org.junit.jupiter.api.Test;

class ProblemCommandsTest {
  @Test
  void listNeedsNoScratchFolderAndSoNoSandbox() {
    Cli.Result result = new Cli().with("TMPDIR", "/absent").run("list");
    assertThat(result.exitCode()).isZero();
    assertThat(result.out()).containsPattern("paper-pieces +14391 +Paper pieces +2 s +512 MB");
    assertThat(gavel("list", "--format", "json").json().findValuesAsText("id"))
        .containsExactly("paper-pieces", "slab-cutting");
  }

  @Test
  void showPrintsTheStatementLimitsAndSamplesOnly() {
    assertThat(gavel("show", Course.SUM).out())
        .contains(
            "Print A + B.",
            "2 s of CPU time, 128 MB",
            "Python: 3 s",
            "secret (40 points, hidden): 1 test",
            "\n1 2\n",
            "\n3\n")
        .doesNotContain("-5 3", Course.SECRET);
    assertThat(gavel("show", Course.SUM, "--format", "json").json().get("samples"))
        .hasToString("[{\"name\":\"sample\",\"input\":\"1 2\\n\",\"answer\":\"3\\n\"}]");
  }

  @Test
  void aMistypedProblemSuggestsTheNearest() {
    Cli.Result result = gavel("show", "paper-peices");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("did you mean 'paper-pieces'?");
  }

  @Test
  void solveAnswersALegalInputAndRefusesAnother() {
    assertThat(new Cli().withInput("20 22").run("solve", Course.SUM))
        .isEqualTo(new Cli.Result(0, "42\n", ""));
    Cli.Result illegal = new Cli().withInput("20\n").run("solve", Course.SUM);
    assertThat(illegal.exitCode()).isEqualTo(2);
    assertThat(illegal.err()).contains("standard input is not a legal input of sum: line 1");
  }
}
