package gavel.judge.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.problem.Verdict;
import gavel.run.Cores;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreparedProblemTest extends ProblemFixture {
  private static final String REFERENCE = "reference: r.py\n";

  @BeforeAll
  static void needsPython() {
    Tools.require("python3");
  }

  private static List<String> inputs(List<PreparedTest> tests) {
    return tests.stream().map(test -> test.input().text()).toList();
  }

  @Test
  void missingAnswerComesFromTheReferenceAndIsCachedByContent() {
    String problem =
        HEADER + REFERENCE + "tests: [{input: 1}]\n== r.py\nimport time\nprint(time.time_ns())\n";
    Function<String, String> answer = tree -> prepare(tree).tests().get(0).answer().text();
    String first = answer.apply(problem);

    assertThat(answer.apply(problem)).isEqualTo(first);
    assertThat(answer.apply(problem + "# changed\n")).isNotEqualTo(first);
    assertThat(answer.apply(problem.replace("input: 1", "input: 2"))).isNotEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"1 / 0 | ZeroDivisionError", "while True: pass | used more than 300 ms of CPU time"})
  void failingReferenceIsBlamed(String reference, String cause) {
    GradeResult result =
        grade(
            prepare(
                HEADER.replace("1s", "300ms")
                    + REFERENCE
                    + "tests: [{name: t, input: 1}]\n== r.py\n"
                    + reference),
            SUM);

    assertThat(result.verdict()).isEqualTo(Verdict.JE);
    assertThat(result.score()).isEmpty();
    assertThat(result.judgeError().orElseThrow())
        .startsWith("the reference r.py failed on test 't'")
        .contains(cause);
  }

  @Test
  void failingReferenceTellsNothingOfAHiddenTest() {
    PreparedProblem problem =
        prepare(
            HEADER
                + REFERENCE
                + "groups: [{name: g, points: 1, hidden: true, tests: [{name: t, input: 31337}]}]\n== r.py\nraise Exception(input())");

    assertThatThrownBy(problem::tests)
        .hasMessage("the reference r.py failed on test 't': it crashed");
  }

  @Test
  void brokenReferenceIsNotBuiltWhileEveryAnswerIsStored() {
    assertThat(
            grade(
                    prepare(HEADER + REFERENCE + "tests: [{input: 1 2, answer: 3}]\n== r.py\ndef"),
                    SUM)
                .verdict())
        .isEqualTo(Verdict.AC);
  }

  @Test
  void generatedTestsAreTheSameForOneSeed() {
    String problem =
        HEADER
            + REFERENCE
            + "generator: g.py\ntests: [{count: 2, seed: 7}]\n== g.py\nimport sys\nprint(*sys.argv[1:])\n== r.py\n"
            + SUM;
    List<PreparedTest> tests = prepare(problem).tests();

    assertThat(tests).extracting(PreparedTest::name).containsExactly("seed7-1", "seed7-2");
    assertThat(inputs(tests)).containsExactly("1569164236 50\n", "1371249164 100\n");
    assertThat(inputs(prepare(problem).tests())).isEqualTo(inputs(tests));
  }

  @Test
  void seriesRepeatsOnlyWhenTheSpaceIsUsedUp() {
    Series.Maker thirty = (seed, size) -> Data.of(Long.toString(seed % 30));

    assertThat(Series.of(30, 1, new Cores(2, OptionalInt.of(2)), thirty))
        .extracting(Data::text)
        .doesNotHaveDuplicates();
    assertThat(
            Series.of(40, 1, new Cores(2, OptionalInt.of(2)), thirty).stream()
                .map(Data::text)
                .toList())
        .hasSize(40)
        .isEqualTo(
            Series.of(40, 1, new Cores(1, OptionalInt.of(1)), thirty).stream()
                .map(Data::text)
                .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"1 / 0 | ZeroDivisionError", "print(10) | printed an illegal input"})
  void failingGeneratorIsBlamedWithItsSeed(String generator, String cause) {
    Inputs inputs =
        prepare(
                HEADER
                    + "generator: g.py\ninput: [{line: {n: 1..9}}]\ntests: [{input: 1, answer: 1}]\n== g.py\n"
                    + generator)
            .inputs();

    assertThatThrownBy(() -> inputs.generate(5, 20))
        .isInstanceOf(JudgeException.class)
        .hasMessageContainingAll("the generator g.py, with seed 5 and size 20", cause);
  }

  @Test
  void shapeAndValidatorWorkTogether() {
    PreparedProblem problem =
        prepare(
            HEADER
                + "validator: v.py\ninput: [{line: {n: 1..4}}]\ntests: [{input: 2, answer: 1}]\n== v.py\nimport sys\nif int(input()) % 2: sys.exit('n is odd')");

    assertThat(problem.validation().violation(Data.of("3\n")).orElseThrow())
        .isEqualTo("the validator v.py exited with code 1: n is odd");
    assertThat(problem.validation().violation(Data.of("6\n"))).isPresent();
    assertThat(IntStream.range(0, 3).mapToObj(seed -> problem.inputs().generate(seed, 50).text()))
        .isSubsetOf("2\n", "4\n");
  }
}
