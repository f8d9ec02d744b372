package gavel.problem.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.judge.result.GradeResult;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class UnboundedScoresTest extends ProblemFixture {
  /** The submission prints the name of a feedback file, and what the validator writes to it. */
  private static final String REST =
      """
      == .timelimit
      1
      == data/secret/g/1.in
      1
      == data/secret/g/1.ans
      == data/secret/g/2.in
      2
      == data/secret/g/2.ans
      == submissions/accepted/a.py
      print('score.txt', 600.25)
      == submissions/partially_accepted/b.py
      print('score.txt', 3)
      == output_validators/v.py
      import sys
      name, score = input().split()
      open(sys.argv[3] + name, 'w').write(score)
      sys.exit(42)
      """;

  private static final String LEGACY =
      "== problem.yaml\ntype: scoring\nvalidation: custom score\n" + REST;
  private static final String NEW =
      """
      == problem.yaml
      {problem_format_version: 2025-09, type: scoring}
      == data/secret/test_group.yaml
      max_score: unbounded
      == data/secret/g/test_group.yaml
      score_aggregation: sum
      """
          + REST;

  @ParameterizedTest
  @ValueSource(strings = {LEGACY, NEW})
  void theScoreStandsAlone(String tree) {
    Tools.require("python3");
    Path problem = folder(tree);
    Path program = problem.resolve("submissions/accepted/a.py");
    Cli.Result text = Cli.gavel("grade", problem, program);
    assertThat(text.out()).contains("2 of 2 tests passed, score 1200.5\n");
    assertThat(text.exitCode()).isZero();
    assertThat(Cli.gavel("grade", problem, program, "--format", "json").out().replace(" ", ""))
        .contains("\"score\":1200.5,", "\"maxScore\":null");
    Cli.Result verified = Cli.gavel("verify", problem);
    assertThat(verified.out()).contains("1200.5, AC", "6, AC");
    assertThat(verified.exitCode()).isZero();
  }

  @Test
  void noMarkIsMadeOfIt() {
    Path problem = folder(LEGACY);
    Path students = folder("== ada/a.py\nprint('score.txt', 1)\n");
    Cli.Result result = Cli.gavel("batch", problem, students, "--out", root.resolve("out"));
    assertThat(result.err()).contains("has scores with no upper bound", "'full-score'");
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      full-score: 80             | 30 | Score: 60/80
      full-score: 80, weight: 20 | 30 | Score: 15/20
      full-score: 80, weight: 20 | 50 | Score: 20/20
      full-score: 80             | -1 | Score: 0/80
      weight: 20                 | 30 | hw.yaml:2: 'p' has scores with no upper bound; add 'full-score'
      file: a.py                 | 30 | hw.yaml:2: 'p' has scores with no upper bound; add 'full-score'
      full-score: 0              | 30 | hw.yaml:2: 'full-score' must be above 0
      """)
  void anAssignmentSaysWhichScoreEarnsFullMarks(String keys, int each, String said) {
    Tools.require("python3");
    Path course =
        folder(
            LEGACY.replace("== ", "== p/")
                + "== hw.yaml\nproblems:\n- {problem: p, %s}\n== ada/a.py\nprint('score.txt', %d)\n"
                    .formatted(keys, each));
    Cli.Result result = Cli.gavel("check", course.resolve("hw.yaml"), course.resolve("ada"));
    assertThat(result.out() + result.err()).contains(said);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "== p/data/sample/testdata.yaml\ngrader_flags: min\n"})
  void theCopyForStudentsGivesVerdictsForAnyScore(String settings) {
    Tools.require("python3");
    Path course =
        folder(
            LEGACY.replace("== ", "== p/")
                + settings
                + """
                == p/data/sample/1.in
                == p/data/sample/1.ans
                == hw.yaml
                problems: [{problem: p, full-score: 80}]
                == ada/a.py
                print('score.txt', 900)
                == bob/a.py
                print('score.txt', 1 / 0)
                """);
    Path copy = root.resolve("copy");

    Cli.Result published = Cli.gavel("publish", course.resolve("hw.yaml"), "--out", copy);

    assertThat(published.exitCode()).as(published.toString()).isZero();
    assertThat(Cli.gavel("check", copy.resolve("hw.yaml"), course.resolve("ada")).out())
        .contains("p  accepted");
    assertThat(Cli.gavel("check", copy.resolve("hw.yaml"), course.resolve("bob")).out())
        .contains("p  runtime error");
  }

  @Test
  void aProblemWithAMaximumTakesNoFullScore() {
    Path course = folder("== hw.yaml\nproblems: [{problem: paper-pieces, full-score: 5}]\n");
    assertThat(Cli.gavel("check", course.resolve("hw.yaml"), course).err())
        .contains("hw.yaml:1: 'full-score' is only for");
  }

  @ParameterizedTest
  @CsvSource({
    "other.txt 1, no score",
    "score.txt -1, -1 points",
    "score_multiplier.txt 1, 100%",
  })
  void aNewValidatorMustGivePoints(String output, String given) {
    GradeResult result = grade(prepare(NEW), "print('" + output + "')");
    assertThat(result.score()).isEmpty();
    assertThat(result.judgeError().orElseThrow()).contains(given, "no maximum");
  }

  @Test
  void aPassFailGroupNeedsAMaximum() {
    assertThatThrownBy(() -> load(NEW.replace("aggregation: sum", "aggregation: pass-fail")))
        .hasMessageContaining("data/secret/g: needs a 'max_score'");
  }
}
