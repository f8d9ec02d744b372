package gavel.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.result.TestResult;
import gavel.judge.tools.Validation;
import gavel.problem.Problem;
import gavel.problem.Rules;
import gavel.problem.Verdict;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Groups that narrow the input, need each other and share tests; and what verify says of them. */
@Tag("slow")
class SubtasksTest extends ProblemFixture {
  private static final String ECHO = "== r.py\nprint(input())\n";
  private static final String SHAPED = HEADER + "reference: r.py\ninput: [line: {n: 1..1000}]\n";

  private Cli.Result verify(String tree) {
    Tools.require("python3");
    return Cli.gavel("verify", folder(tree));
  }

  private static List<String> inputs(PreparedProblem problem) {
    return problem.tests().stream().map(test -> test.input().text().strip()).toList();
  }

  @Test
  void aStoredTestIsHeldToItsGroup() {
    Cli.Result result =
        verify(
            SHAPED
                + "groups:\n- {name: small, points: 40, where: {n: 1..100}, tests: [{name: big, input: 500}]}\n- {name: all, points: 60, tests: [input: 500]}\n"
                + ECHO);
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out())
        .containsPattern("test big +illegal input: line 1: n is 500, but must be at most 100")
        .doesNotContain("repeats the input");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      | where: {n: 1..9}
      generator: g.py | where: {n: 1..9}
      validator: v.py | validator-args: --group small
      """)
  void randomTestsObeyTheirGroup(String key, String narrowing) {
    Tools.require("python3");
    assertThat(
            inputs(
                prepare(
                    SHAPED
                        + Objects.toString(key, "")
                        + "\ngroups: [{name: small, points: 1, "
                        + narrowing
                        + ", tests: [{count: 2, seed: 1}]}]\n"
                        + ECHO
                        + "== g.py\nimport sys\nprint(int(sys.argv[2]) // 5 + 1)\n== v.py\nimport sys\nsys.exit(sys.argv[1:] == ['--group', 'small'] and int(input()) > 9)\n")))
        .hasSize(2)
        .allMatch(input -> input.length() == 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      n: 1..9999 | 1001 ab 1.5 | 1000 ab 1.5
      s: 1..2 | 1 abc 1.5 | 1 ab 1.5
      s: {alphabet: a} | 1 ab 1.5 | 1 aa 1.5
      x: 0..1 | 1 a 1.5 | 1 a 0.5
      """)
  void whereNarrowsAndNeverWidens(String where, String illegal, String legal) {
    Rules rules =
        stored(
                load(
                    HEADER
                        + "input: [line: {n: 1..1000, s: {alphabet: a-z, length: 1..5}, x: 0.0..9.9}]\ngroups: [{name: g, points: 1, where: {"
                        + where
                        + "}, tests: [{input: 1, answer: 1}]}]\n"))
            .get(0)
            .rules();
    assertThat(Validation.violation(Data.of(illegal), rules.narrowed().orElseThrow())).isPresent();
    assertThat(Validation.violation(Data.of(legal), rules.narrowed().orElseThrow())).isEmpty();
  }

  @Test
  void aGroupEarnsNothingWithoutThoseThatItNeeds() {
    Problem problem =
        load(
            HEADER
                + "groups:\n- {name: a, points: 1, tests: [{name: a, input: 1, answer: 1}]}\n- {name: b, points: 2, needs: a, tests: [{name: b, input: 2, answer: 1}]}\n- {name: c, points: 4, needs: [b], tests: [{name: c, input: 3, answer: 1}]}\n");
    assertThat(Stream.of("a", "b", "c").map(failed -> scoreWithout(problem, failed)))
        .containsExactly("0", "1", "3");
  }

  @Test
  void aTestInTwoGroupsRunsOnce() {
    PreparedProblem problem =
        prepare(
            HEADER
                + "groups:\n- {name: a, points: 1, tests: [files: 1.in]}\n- {name: b, points: 2, tests: [files: '*.in']}\n== 1.in\n1\n== 1.ans\n1\n== 2.in\n2\n== 2.ans\n2\n");
    List<TestResult> tests = grade(problem, "import os\nprint(os.urandom(8).hex())").tests();
    assertThat(tests).extracting(TestResult::name).containsExactly("1", "b/1", "2");
    assertThat(tests.get(1).outcome()).isEqualTo(tests.get(0).outcome());
    assertThat(tests.get(2).outcome().message()).isNotEqualTo(tests.get(0).outcome().message());
  }

  @Test
  void generatorsGetTheSettersArgumentsAndRunOnlyOnce() {
    Tools.require("python3");
    Path folder =
        folder(
            HEADER
                + "reference: r.py\ntests:\n- generate: g.py -t 'a b' $HOME\n- {generate: [g.py, x], count: 2}\n- {generate: g.py, count: 1, seed: 7}\n"
                + ECHO
                + "== g.py\nimport os, sys\nprint(sys.argv[1:], os.urandom(8).hex())\n");
    List<String> first = inputs(prepare(load(folder)));
    assertThat(first.stream().map(input -> StringUtils.substringBefore(input, "]")))
        .containsExactly("['-t', 'a b', '$HOME'", "['x', '1'", "['x', '2'", "['7'");
    assertThat(inputs(prepare(load(folder)))).isEqualTo(first);
    assertThat(Cli.gavel("verify", folder).out()).contains("gave two different inputs for test g1");
  }

  @Test
  void aGeneratedTestThatBreaksItsGroupIsNeverUsed() {
    String tree =
        SHAPED
            + "groups: [{name: a, points: 1, where: {n: 1..100}, tests: [generate: g.py]}]\n"
            + ECHO
            + "== g.py\nprint(500)\n";
    assertThat(verify(tree).out()).containsPattern("failed +test g1 +illegal input");
    assertThat(grade(prepare(tree), "print(input())").verdict()).isEqualTo(Verdict.JE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      needs: b | | 7: 'needs' goes round in a circle: a, b
      needs: bb | | 7: there is no group 'bb'; did you mean 'b'?
      where: {m: 1..9} | | 7: in 'where': 'm' is no field of the 'input' shape
      where: {n: 2000..3000} | | 7: in 'where': no input fits this shape
      validator-args: x | | 7: 'validator-args' needs the descriptor to have 'validator'
      hidden: true | promises: {x.py: {score: 4}} | 9: expected a score from 0 to 3
      hidden: true | promises: {x.py: {passes: z}} | 9: there is no group 'z'
      hidden: true | promises: {y.py: {score: 1}} | 9: 'y.py' is no example
      """)
  void aFaultNamesItsPlace(String key, String more, String message) {
    assertThatThrownBy(
            () ->
                load(
                    SHAPED
                        + "examples: e\ngroups:\n- {name: a, points: 1, "
                        + key
                        + ", tests: [input: 1]}\n- {name: b, points: 2, needs: a, tests: [input: 2]}\n"
                        + Objects.toString(more, "")
                        + "\n"
                        + ECHO
                        + "== e/x.py\n"))
        .hasMessageContaining("problem.yaml:" + message);
  }

  @Test
  void examplesAreHeldToScoresAndGroups() {
    String one = "\nprint(1)\n";
    Cli.Result result =
        verify(
            SHAPED
                + "examples: e\ngroups:\n- {name: a, points: 40, tests: [{name: a1, input: 1}]}\n- {name: b, points: 60, tests: [{name: b1, input: 2}]}\npromises: {kept.py: {passes: a, score: 30..50}, more.py: {passes: [a, b]}, less.py: {score: 60}}\n"
                + ECHO
                + "== e/kept.py"
                + one
                + "== e/more.py"
                + one
                + "== e/less.py"
                + one
                + "== e/partially-accepted/half.py"
                + one
                + "== e/partially-accepted/zero.py\nprint(0)\n");
    assertThat(result.out())
        .containsPattern("ok +kept.py +40/100")
        .containsPattern("ok +partially-accepted/half.py")
        .containsPattern("failed +partially-accepted/zero.py .*but got 0/100")
        .contains(
            "expected only a and b to pass, but got 40/100, WA on b1",
            "expected a score of 60, but got 40/100")
        .containsPattern("solution +score +a +b\n")
        .containsPattern("kept.py +40  AC +40 +\\d+ ms  WA +0 +\\d+ ms");
  }

  @Test
  void itNamesTheTestThatBrokeAPromiseAndProposesByThePackagesRule() {
    Cli.Result result =
        verify(
            "== problem.yaml\nlimits: {time_multiplier: 4}\n== .timelimit\n5\n== data/secret/1.in\n1\n== data/secret/1.ans\n1\n== data/secret/2.in\n2\n== data/secret/2.ans\n2\n== submissions/accepted/a.py\nprint(input())\n== submissions/wrong_answer/w.py\nprint(1 // (2 - int(input())))\n");
    assertThat(result.out())
        .contains(
            "but got RE on secret/2",
            "at least 4 times the slowest accepted run, by the package's rule");
  }

  @Test
  void itSaysWhatItCouldNotCheck() {
    Cli.Result result = Cli.gavel("verify", folder(HEADER + "tests: [{input: 1, answer: 1}]\n"));
    assertThat(result.exitCode()).isZero();
    assertThat(result.out())
        .contains("Not checked: the inputs", "Not checked: the answers", "no wrong example")
        .doesNotContain("is sound");
  }
}
