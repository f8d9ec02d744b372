package gavel.run.command;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.GradeOptions;
import gavel.judge.result.GradeResult;
import gavel.testing.Bench;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import org.junit.jupiter.api.Test;

/** What Node has printed is whole after process.exit, although a pipe holds only 64 KB. */
class NodeStreamsTest extends ProblemFixture {
  private static final String PROBLEM =
      "== problem.yaml\nname: Long\nlimits: {time: 20s, memory: 256MB}\n";
  private static final String PRINTS_AND_EXITS =
      """
      console.error("x".repeat(4 << 20) + "the end");
      console.log(" ".repeat(4 << 20) + 3);
      process.exit(0);
      """;

  private GradeResult graded(String problem, String name) {
    return Bench.grade(
        prepare(PROBLEM + problem),
        Bench.source(machine, name, PRINTS_AND_EXITS),
        GradeOptions.DEFAULT);
  }

  @Test
  void bothStreamsAreWhole() {
    GradeResult result =
        graded("tests: [{input: 1, answer: 3}, {input: 2, answer: 4}]\n", "exits.js");

    assertThat(verdicts(result)).isEqualTo("AC WA");
    assertThat(evidence(result).errors()).endsWith("the end\n");
  }

  @Test
  void anInteractorHearsEverything() {
    Tools.require("python3");
    String interactor =
        """
        interactor: talk.py
        tests: [{input: 1}]
        == talk.py
        import sys
        sys.exit(42 if sys.stdin.readline().strip() == "3" else 43)
        """;

    assertThat(verdicts(graded(interactor, "exits.mjs"))).isEqualTo("AC");
  }
}
