package gavel.problem.format;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.problem.TestEntry;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineEndsTest extends ProblemFixture {
  private String seen(String saved) {
    TestEntry.Stored test = stored(load("== 1.ans\n== 1.in\n" + saved)).get(0);
    return test.input().text();
  }

  @Test
  void aFileWithNoLineFeedHasItsLinesEndedByCarriageReturns() {
    String line = "1 ".repeat(20_000);
    assertThat(seen("3\r\r1 2 3\r")).isEqualTo("3\n\n1 2 3\n");
    assertThat(seen(line + "\r" + line)).isEqualTo(line + "\n" + line);
  }

  @ParameterizedTest
  @ValueSource(strings = {"10%\r20%\ndone\r", "\0binary\r\n", "binary\r\0"})
  void otherCarriageReturnsAreData(String saved) {
    assertThat(seen(saved)).isEqualTo(saved);
  }

  @Test
  void anInputOfOnesOwnIsReadTheSameWay() {
    Tools.require("python3");
    Path problem =
        folder(
            HEADER
                + "reference: a.py\ntests: [{input: \"1\\n2\"}]\n== a.py\ninput()\nprint(input())\n");
    Cli.Result run =
        new Cli()
            .withInput("1\r2\r")
            .run("grade", problem, problem.resolve("a.py"), "--input", "-");
    assertThat(run.exitCode()).as(run.toString()).isZero();
  }
}
