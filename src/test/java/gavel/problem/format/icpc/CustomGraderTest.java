package gavel.problem.format.icpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gavel.base.BadInputException;
import gavel.course.assignment.StoredResult;
import gavel.judge.PreparedProblem;
import gavel.judge.result.GradeResult;
import gavel.judge.result.SubmissionResult;
import gavel.problem.Problem;
import gavel.problem.Verdict;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class CustomGraderTest extends ProblemFixture {
  /** The validator gives what the submission prints. A grader scales each group's lowest score. */
  private static final String RESCALED =
      """
      == .timelimit
      1
      == problem.yaml
      type: scoring
      validation: custom score
      == output_validators/v.py
      import sys
      said = input()
      if said == 'no': sys.exit(43)
      open(sys.argv[3] + 'score.txt', 'w').write(said)
      sys.exit(42)
      == graders/scale.py
      import sys
      verdict, score = input().split()
      print(verdict, float(score) * int(sys.argv[1]) // 1000)
      == data/testdata.yaml
      range: 0 100
      == data/secret/testdata.yaml
      on_reject: continue
      grader_flags: accept_if_any_accepted
      """
          + group("a", 30, 1, 2)
          + group("b", 70, 3, 4);

  private static String group(String name, int points, int first, int second) {
    return """
        == data/secret/NAME/testdata.yaml
        {grading: custom, grader_flags: %d, range: 0 %1$d, on_reject: break}
        == data/secret/NAME/raw/testdata.yaml
        {grading: default, grader_flags: min, range: 0 1000}
        == data/secret/NAME/raw/1.in
        %d
        == data/secret/NAME/raw/1.ans
        == data/secret/NAME/raw/2.in
        %d
        == data/secret/NAME/raw/2.ans
        """
        .formatted(points, first, second)
        .replace("NAME", name);
  }

  private static String printing(String outputs) {
    return "print('" + outputs + "'.split()[int(input()) - 1])";
  }

  /** Four tests whose answer is their number, all in one folder. */
  private static String flat(String settings, String grader) {
    StringBuilder tree = new StringBuilder("== .timelimit\n1\n== problem.yaml\ntype: scoring\n");
    for (int test = 1; test <= 4; test++) {
      tree.append(
          "== data/secret/N.in\nN\n== data/secret/N.ans\nN\n".replace("N", String.valueOf(test)));
    }
    return tree
        + "== data/secret/testdata.yaml\ngrading: custom\nrange: 0 10\n"
        + settings
        + "\n== graders/g.py\nimport sys\n"
        + grader
        + "\n";
  }

  @ParameterizedTest
  @CsvSource({"1000 1000 1000 1000, 100", "1000 550 100 900, 23", "1000 no 500 1000, 35"})
  void theGraderScoresEachGroup(String outputs, BigDecimal score) {
    GradeResult result = grade(prepare(RESCALED), printing(outputs));
    assertThat(result.score()).contains(score);
    assertThat(result.maxScore()).isEqualTo("100");
  }

  @Test
  void aStoredResultGivesEachGroupsPointsWithoutTheGrader() {
    PreparedProblem problem = prepare(RESCALED);
    GradeResult result = grade(problem, printing("1000 550 100 900"));
    SubmissionResult task = new SubmissionResult.Graded(BigDecimal.TEN, Optional.empty(), result);
    GradeResult stored =
        StoredResult.ofCompressed(StoredResult.of(task).compressed()).result().orElseThrow();
    assertThat(Stream.of("secret/a", "secret/b"))
        .map(name -> problem.problem().scoring().ofGroup(name).orElseThrow())
        .map(group -> group.score(stored.forScoring()).toString())
        .containsExactly("16", "7");
  }

  @Test
  void aResultThatWasStoredBeforeGradersStillLoads() throws IOException {
    GradeResult result = grade(prepare(flat("", "print('AC 4')")), "print(input())");
    SubmissionResult task = new SubmissionResult.Graded(BigDecimal.TEN, Optional.empty(), result);
    ObjectMapper mapper = new ObjectMapper();
    JsonNode json =
        mapper.readTree(
            new GZIPInputStream(new ByteArrayInputStream(StoredResult.of(task).compressed())));
    ((ObjectNode) json.required("result")).remove(List.of("graded", "unbounded"));
    ByteArrayOutputStream earlier = new ByteArrayOutputStream();
    mapper.writeValue(new GZIPOutputStream(earlier), json);

    GradeResult loaded = StoredResult.ofCompressed(earlier.toByteArray()).result().orElseThrow();
    assertThat(loaded.score()).contains(BigDecimal.valueOf(4));
    assertThat(loaded.graded()).isEmpty();
  }

  @Test
  void aGroupIsWorthItsRangeAndTheGraderIsOneOfTheProblemsPrograms() {
    Problem problem = load(RESCALED);
    assertThat(problem.groups())
        .extracting(tests -> tests.group().points() + " " + tests.group().allOrNothing())
        .containsExactly("30 true", "70 true");
    assertThat(problem.programs()).map(Path::getFileName).contains(Path.of("scale.py"));
  }

  @ParameterizedTest
  @CsvSource({"continue, AC 2.5|WA -1|RTE -1|AC 2.5|", "break, AC 2.5|WA -1|"})
  void theGraderReadsEachResultThatCounts(String onReject, String lines) {
    String grader = "print('AC', 7 if sys.stdin.read().replace('\\n', '|') == '%s' else 1)";
    PreparedProblem problem =
        prepare(
            flat(
                "accept_score: 2.5\nreject_score: -1\non_reject: " + onReject,
                grader.formatted(lines)));
    assertThat(grade(problem, "print({1: 1, 2: 0, 4: 4}[int(input())])").score())
        .contains(BigDecimal.valueOf(7));
  }

  @Test
  void theScoreOfARejectionIsIgnored() {
    assertThat(grade(prepare(flat("", "print('WA 5')")), "print(input())").score())
        .contains(BigDecimal.ZERO);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      print('AC 5'); sys.exit(3) | exited with code 3
      raise ValueError('oops')   | ValueError
      print('AC 5\\nAC 5')       | not one verdict and one score
      print('AC nan')            | not one verdict and one score
      pass                       | not one verdict and one score
      print('JE 0')              | JE 0
      print('AC 11')             | but the range is 0 to 10
      this is no Python          | g.py
      """)
  void aGraderThatFailsIsAJudgeErrorAndNeverAZero(String grader, String reason) {
    GradeResult result = grade(prepare(flat("", grader)), "print(input())");
    assertThat(result.verdict()).isEqualTo(Verdict.JE);
    assertThat(result.score()).isEmpty();
    assertThat(result.judgeError().orElseThrow()).contains(reason);
  }

  @Test
  void theTestsThatRanBeforeAGraderFailedAreReportedButNotToGradescope() {
    Path problem =
        folder(flat("", "sys.exit(3)") + "== submissions/accepted/a.py\nprint(input())\n");
    Path report = root.resolve("results.json");
    Cli.Result result =
        Cli.gavel(
            "grade",
            problem,
            problem.resolve("submissions/accepted/a.py"),
            "--report",
            "gradescope=" + report);
    assertThat(result.out())
        .contains("4 of 4 tests passed")
        .doesNotContain("no test ran", "close call");
    assertThat(report).content().doesNotContain("tests passed", "no test ran");
  }

  @Test
  void theGraderCannotWriteOutsideItsSandbox() throws IOException {
    Bench.requireLandlock();
    Path canary = Files.writeString(root.resolve("canary"), "untouched");
    String grader = "open(r'" + canary + "', 'w').write('changed')\nprint('AC 10')";
    assertThat(grade(prepare(flat("", grader)), "print(input())").verdict()).isEqualTo(Verdict.JE);
    assertThat(canary).hasContent("untouched");
  }

  @Test
  void aStudentIsNotToldWhatAFailingGraderSaid() {
    GradeResult result = grade(prepare(flat("", "sys.exit(sys.stdin.read())")), "print(input())");
    assertThat(result.judgeError().orElseThrow()).contains("AC 1");
    assertThat(result.concealed().judgeError()).contains("the grader g.py failed on data/secret");
  }

  @Test
  void aPackageNeedsExactlyOneGraderAndScores() {
    String tree = flat("", "pass");
    assertThatThrownBy(() -> load(tree.replace("graders/g.py", "notes/g.py")))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith(
            "testdata.yaml:1: 'grading: custom' needs one program in graders/, and there are 0");
    assertThatThrownBy(() -> load(tree + "== graders/h.py\n")).hasMessageEndingWith("there are 2");
    assertThatThrownBy(() -> load(tree.replace("scoring", "pass-fail")))
        .hasMessageEndingWith("a custom grader needs 'type: scoring' in problem.yaml");
    assertThatThrownBy(() -> load(tree.replace("custom", "costum")))
        .hasMessageEndingWith("testdata.yaml:1: expected default or custom, not 'costum'");
  }
}
