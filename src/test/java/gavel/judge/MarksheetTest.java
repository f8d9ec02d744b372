package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.GradeOptions.Flag;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Evidence;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.source.Languages;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Marks from outcomes that are made up, so that no program runs. It tests {@link Scorer} too. */
class MarksheetTest extends ProblemFixture {
  /**
   * Tests a1 a2 (30, all or nothing), b1 b2 b3 (60, shared), c1 (10, hidden), and the extras x1 x2.
   */
  private static final String PROBLEM =
      HEADER
          + """
      groups:
        - {name: a, points: 30, scoring: all, tests: [{name: a1, input: 1, answer: 1}, {name: a2, input: 2, answer: 2}]}
        - {name: b, points: 60, scoring: each, tests: [{name: b1, input: 3, answer: 3}, {name: b2, input: 4, answer: 4}, {name: b3, input: 5, answer: 5}]}
        - {name: c, points: 10, hidden: true, tests: [{name: c1, input: 6, answer: 6}]}
        - {name: x, extra: true, tests: [{name: x1, input: 7, answer: 7}, {name: x2, input: 8, answer: 8}]}
      """;

  private PreparedProblem problem;

  @BeforeEach
  void prepareTheProblem() {
    problem = prepare(PROBLEM);
  }

  private Marksheet sheet(GradeOptions options) {
    Marksheet sheet =
        new Marksheet(
            problem,
            machine.sandbox(),
            "Main.java",
            Languages.bundled().byId("java").orElseThrow(),
            options);
    sheet.recall();
    return sheet;
  }

  /** A verdict, which with a star was a close call. */
  private static Outcome outcome(String word) {
    if (word.equals("JE")) {
      return new Outcome.JudgeError("no room");
    }
    Outcome.Judged judged =
        Outcome.Judged.withoutARun(
            Verdict.valueOf(word.replace("*", "")), Evidence.of("why", List.of(), ""));
    return word.endsWith("*") ? judged.asCloseCall() : judged;
  }

  private GradeResult marked(String words, Flag flag, List<Integer> order) {
    Marksheet sheet = sheet(flag == null ? GradeOptions.DEFAULT : GradeOptions.DEFAULT.with(flag));
    List<String> each = List.of(words.split(" "));
    order.forEach(i -> sheet.record(problem.tests().get(i), outcome(each.get(i))));
    return sheet.score();
  }

  @ParameterizedTest
  @CsvSource({
    "AC AC AC AC AC AC AC AC, , AC, 100, AC AC AC AC AC AC AC AC",
    "AC TLE WA AC AC AC AC AC, , TLE, 50, AC TLE WA AC AC AC AC AC",
    "AC AC AC AC AC RE AC AC, , RE, 90, AC AC AC AC AC RE AC AC",
    "AC AC AC AC AC AC WA AC, , AC, 100, AC AC AC AC AC AC WA SKIPPED",
    "AC AC AC AC AC AC JE AC, , AC, 100, AC AC AC AC AC AC JE SKIPPED",
    "AC AC AC AC AC AC WA AC, STRICT, WA, 100, AC AC AC AC AC AC WA SKIPPED",
    "WA AC AC AC JE AC AC AC, , JE, , WA AC AC AC JE AC AC AC",
    "AC AC WA AC JE AC AC AC, FAIL_FAST, WA, , AC AC WA SKIPPED SKIPPED SKIPPED SKIPPED SKIPPED",
    "WA AC WA AC AC AC AC AC, STOP_IN_GROUPS, WA, 50, WA SKIPPED WA AC AC AC AC AC"
  })
  void theResultIsTheSameInWhateverOrderTheTestsEnd(
      String ran, Flag flag, Verdict verdict, BigDecimal score, String shown) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, 8).boxed().toList());
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      GradeResult result = marked(ran, flag, order);

      assertThat(verdicts(result)).as("in the order %s", order).isEqualTo(shown);
      assertThat(result.verdict()).isEqualTo(verdict);
      assertThat(result.score()).isEqualTo(Optional.ofNullable(score));
      Collections.shuffle(order, random);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "AC AC AC* AC AC AC AC AC, true",
    "AC TLE* AC AC AC AC AC AC, true",
    "WA TLE* AC AC AC AC AC AC, false",
    "AC AC AC AC AC AC TLE* AC, false"
  })
  void aCloseCallIsFlaggedOnlyIfTheScoreHangsOnIt(String ran, boolean flagged) {
    assertThat(marked(ran, null, IntStream.range(0, 8).boxed().toList()).hangsOnACloseCall())
        .isEqualTo(flagged);
  }

  @ParameterizedTest
  @CsvSource({"AC TLE*, false", "WA TLE*, true", "WA AC*, true"})
  void aPackagesGraderDecidesWhetherACloseCallMatters(String ran, boolean flagged) {
    Tools.require("python3");
    problem =
        prepare(
            """
            == .timelimit
            1
            == problem.yaml
            type: scoring
            == data/secret/testdata.yaml
            {grading: custom, on_reject: continue, range: 0 5}
            == data/secret/1.in
            1
            == data/secret/1.ans
            == data/secret/2.in
            2
            == data/secret/2.ans
            == graders/any.py
            import sys
            print('AC', 5 if 'AC' in sys.stdin.read() else 0)
            """);
    assertThat(marked(ran, null, List.of(0, 1)).hangsOnACloseCall()).isEqualTo(flagged);
  }

  @Test
  void aRetryThatPassesMakesTheSkippedTestsDueAgain() {
    Marksheet sheet = sheet(GradeOptions.DEFAULT.with(Flag.FAIL_FAST));
    PreparedTest first = problem.tests().get(0);

    sheet.record(first, outcome("TLE"));
    assertThat(sheet.isSettled()).isTrue();
    sheet.record(first, outcome("AC*"));

    assertThat(sheet.untried()).hasSize(7);
  }

  @Test
  void aCompileErrorIsAZeroOnlyIfEveryScoredTestWasChosen() {
    Build.Failed failure = Build.Failed.of("';' expected");

    assertThat(sheet(GradeOptions.DEFAULT).compileError(failure).score()).contains(BigDecimal.ZERO);
    assertThat(
            sheet(GradeOptions.DEFAULT.withTests(problem.tests().subList(0, 5)))
                .compileError(failure)
                .score())
        .isEmpty();
  }

  @Test
  void aHiddenTestHasEvidenceOnlyIfItIsRevealed() {
    List<Integer> all = IntStream.range(0, 8).boxed().toList();
    String ran = "AC AC AC AC AC WA AC AC";

    assertThat(marked(ran, null, all).tests().get(5).evidence()).isEmpty();
    assertThat(marked(ran, Flag.REVEAL, all).tests().get(5).evidence()).isPresent();
  }
}
