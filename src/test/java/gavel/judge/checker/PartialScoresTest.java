package gavel.judge.checker;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.GradeOptions;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each checker here gives what the submission prints. */
@Tag("slow")
class PartialScoresTest extends ProblemFixture {
  private static final String TWO_TESTS =
      "groups: [{name: g, points: 20, scoring: %s, tests: [{input: 1, answer: 1}, {input: 2, answer: 1}]}]\n";
  private static final String PACKAGE =
      "== .timelimit\n2\n== data/secret/g/1.in\n1\n== data/secret/g/1.ans\n== data/secret/g/2.in\n2\n== data/secret/g/2.ans\n";
  private static final String TESTLIB =
      HEADER
          + "checker: {program: c.py, convention: testlib}\n"
          + TWO_TESTS.formatted("each")
          + "== c.py\nimport sys\nsaid = open(sys.argv[2]).read()\nsys.stderr.write(said[2:])\nsys.exit(int(said[0]))\n";

  private static String writing(String file) {
    return "import sys\nopen(sys.argv[3] + '" + file + "', 'w').write(input())\nsys.exit(42)\n";
  }

  private String outcome(String tree, String first, String second) {
    GradeResult result =
        grade(
            prepare(tree),
            "print('" + first + "' if input() == '1' else '" + second + "')",
            GradeOptions.Flag.REVEAL);
    return result.verdict()
        + " "
        + result
            .score()
            .map(BigDecimal::toPlainString)
            .or(result::judgeError)
            .orElseGet(() -> message(result).replace('\n', ' '));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      each | score.txt | 2.5 | 10 | AC 12.5
      all | score.txt | 15 | 20 | AC 15
      each | score_multiplier.txt | 0.5 | 1 | AC 15
      each | score.txt | 11 | 1 | JE the checker gave test 'test-1' 11 points, but its range is 0 to 10
      each | score_multiplier.txt | 2 | 1 | JE the checker c.py wrote 2 to score_multiplier.txt, which must be from 0 to 1
      each | score.txt | nan | 1 | JE the checker c.py wrote no number to score.txt: it gave 'nan'
      """)
  void byTheIcpcConvention(
      String scoring, String file, String first, String second, String expected) {
    assertThat(
            outcome(
                HEADER
                    + "checker: {program: c.py}\n"
                    + TWO_TESTS.formatted(scoring)
                    + "== c.py\n"
                    + writing(file),
                first,
                second))
        .startsWith(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "7 points 2.5 close | 0 ok fine | AC 12.5",
        "3 partially correct (3) x | 7 points 0 | WA 3",
        "7 ok points 5 | 0 ok fine | JE",
        "7 points points_info=2.5 close | 0 ok fine | AC 12.5",
        "7 points points_info=a=3 close | 0 ok fine | JE the checker c.py gave quitpi no number to take for the points; give it one, or use quitp: it gave 'a=3'"
      })
  void byTestlibs(String first, String second, String expected) {
    assertThat(outcome(TESTLIB, first, second)).startsWith(expected);
  }

  @Test
  void pointsFromQuitpiAreAGuess() {
    PreparedProblem problem = prepare(TESTLIB);
    assertThat(grade(problem, "print('7 points points_info=2')").doubts())
        .singleElement()
        .asString()
        .contains("quitpi");
    assertThat(grade(problem, "print('7 points 2')").doubts()).isEmpty();
  }

  @Test
  void aCheckerThatCallsQuitpiIsNotExported() {
    Path problem =
        folder(
            HEADER
                + "checker: {program: c.cpp, convention: testlib}\n"
                + TWO_TESTS.formatted("each")
                + "== c.cpp\nvoid quitpi(const char *) {}\nint main() { quitpi(\"1\"); }\n");
    Cli.Result result = Cli.gavel("export", problem, "--out", root.resolve("out"));
    assertThat(result.err()).contains("c.cpp: calls quitpi");
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void aLegacyPackageTakesAnyScoresWithinItsRange() {
    String tree =
        "== problem.yaml\ntype: scoring\nvalidation: custom score\n== data/testdata.yaml\nrange: 0 50\n"
            + PACKAGE
            + "== output_validators/v.py\n"
            + writing("score.txt");
    assertThat(outcome(tree, "30", "7")).isEqualTo("AC 37");
    assertThat(outcome(tree, "30", "30"))
        .contains("testdata.yaml:1: the checker's scores come to 60, but the range is 0 to 50");
    assertThat(outcome(tree.replace(" score\n", "\n"), "1", "1")).contains("only passes or fails");
  }

  @Test
  void aNewPackageSharesItsGroupsMaximum() {
    assertThat(
            outcome(
                "== problem.yaml\nproblem_format_version: 2025-09\ntype: scoring\n== data/secret/g/test_group.yaml\nmax_score: 100\nscore_aggregation: sum\n"
                    + PACKAGE
                    + "== output_validator/v.py\n"
                    + writing("score_multiplier.txt"),
                "0.2",
                "1"))
        .isEqualTo("AC 60");
  }

  @Test
  void partOfThePointsIsShownAndIsNoPass() throws IOException {
    Tools.require("python3");
    Path problem =
        folder(
            HEADER
                + "checker: {program: c.py}\n"
                + TWO_TESTS.formatted("each")
                + "== c.py\n"
                + writing("score_multiplier.txt"));
    Cli.Result result =
        Cli.gavel("grade", problem, Files.writeString(root.resolve("a.py"), "print(0.25)"));
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out()).contains("AC  test-1 (25%)", "only part of the points", "score 5/20");
  }
}
