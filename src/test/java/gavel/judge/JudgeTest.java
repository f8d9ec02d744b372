package gavel.judge;

import static gavel.judge.GradeOptions.Flag.FAIL_FAST;
import static gavel.judge.GradeOptions.Flag.REVEAL;
import static gavel.judge.GradeOptions.Flag.STRICT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Key;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.ResultJson;
import gavel.problem.Verdict;
import gavel.run.RunnerKind;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest extends ProblemFixture {
  private static final String ECHO =
      HEADER
          + """
          reference: echo.py
          input: [{line: {n: 100..999}}]
          groups:
            - {name: open, points: 40, tests: [{name: a, input: 1, answer: 1}, {name: b, input: 2, answer: 2}]}
            - {name: closed, points: 60, hidden: true, tests: [{name: c, input: 31337, answer: 31337}]}
            - {name: beyond, extra: true, tests: [{name: d, input: 4, answer: 4}, {name: e, input: 5, answer: 5}]}
          == echo.py
          print(input())
          """;

  private static String wrongOn(String inputs) {
    return "n = int(input())\nprint(0 if n in " + inputs + " else n)";
  }

  @Test
  void firstFailureInDescriptorOrderSetsTheVerdictThoughItEndsLast() {
    GradeResult result =
        grade(
            prepare(ECHO),
            "import time\nn = int(input())\ntime.sleep(0.3 * (n == 1))\nprint(n // (n - 2) if n < 3 else n)");

    assertThat(verdicts(result)).isEqualTo("WA RE AC AC AC");
    assertThat(result.verdict()).isEqualTo(Verdict.WA);
    assertThat(result.score()).contains(BigDecimal.valueOf(60));
  }

  @Test
  void extraGroupStopsAtItsFirstFailureAndCountsOnlyWhenStrictOrAlone() {
    PreparedProblem problem = prepare(ECHO);
    GradeResult lenient = grade(problem, wrongOn("[4]"));
    GradeResult strict = grade(problem, wrongOn("[4]"), STRICT);
    GradeResult alone =
        Bench.grade(
            problem,
            python(wrongOn("[4]")),
            GradeOptions.DEFAULT.withTests(problem.tests().subList(3, 4)));

    assertThat(verdicts(lenient)).isEqualTo("AC AC AC WA SKIPPED");
    assertThat(
            Stream.of(lenient, strict, alone)
                .map(result -> result.verdict() + " " + result.score()))
        .containsExactly("AC Optional[100]", "WA Optional[100]", "WA Optional.empty");
  }

  @Test
  void failFastSkipsTheRestAndLeavesNoScore() {
    GradeResult result = grade(prepare(ECHO), wrongOn("[2]"), FAIL_FAST);

    assertThat(verdicts(result)).isEqualTo("AC WA SKIPPED SKIPPED SKIPPED");
    assertThat(ResultJson.of(result))
        .contains("\"score\":null,\"maxScore\":100", "\"verdict\":\"SKIPPED\",\"cpuMs\":null");
  }

  @Test
  void hiddenTestShowsNothingUntilRevealed() {
    PreparedProblem problem = prepare(ECHO);
    String telltale = "n = input()\nassert len(n) == 1, 'leak' + n\nprint(n)";

    assertThat(grade(problem, telltale).toString()).contains("RE").doesNotContain("leak");
    assertThat(ResultJson.of(grade(problem, telltale, REVEAL))).contains("leak31337");
  }

  @Test
  void failedRandomTestMakesTheScoreZero() {
    PreparedProblem problem = prepare(ECHO);
    List<PreparedTest> tests =
        Stream.concat(problem.tests().stream(), problem.inputTests().randomTests(2, 1).stream())
            .toList();

    GradeResult result =
        Bench.grade(
            problem, python(wrongOn("range(100, 1000)")), GradeOptions.DEFAULT.withTests(tests));

    assertThat(verdicts(result)).isEqualTo("AC AC AC AC AC WA WA");
    assertThat(result.score()).contains(BigDecimal.ZERO);
  }

  @Test
  void compileErrorScoresZeroAndRunsNothing() {
    GradeResult result = grade(prepare(ECHO), "def");

    assertThat(result.verdict()).isEqualTo(Verdict.CE);
    assertThat(result.score()).contains(BigDecimal.ZERO);
    assertThat(result.tests()).hasSize(5).allMatch(test -> test.verdict() == Verdict.SKIPPED);
  }

  @Test
  void judgeErrorOnACountedTestOutranksAnEarlierFailure() {
    GradeResult result =
        grade(
            prepare(
                HEADER
                    + "checker: {program: c.py}\ntests: [{input: 43, answer: x}, {input: 9, answer: x}]\n== c.py\nimport sys\nsys.exit(int(input()))"),
            "print(input())");

    assertThat(verdicts(result)).isEqualTo("WA JE");
    assertThat(result.verdict()).isEqualTo(Verdict.JE);
    assertThat(result.score()).isEmpty();
  }

  @Test
  void nothingIsBuiltWhileTheMemoKnowsEveryOutcome() {
    PreparedProblem problem = prepare(ECHO);
    Map<Key, Outcome.Judged> known = new ConcurrentHashMap<>();
    GradeOptions remembering =
        GradeOptions.DEFAULT.withMemo(
            new OutcomeMemo() {
              @Override
              public Optional<Outcome.Judged> recall(PreparedTest test) {
                return Optional.ofNullable(known.get(test.key().get()));
              }

              @Override
              public void remember(PreparedTest test, Outcome.Judged outcome) {
                known.put(test.key().get(), outcome);
              }
            });
    GradeResult first = Bench.grade(problem, python(wrongOn("[2, 4]")), remembering);

    assertThat(Bench.grade(problem, python("this would not compile"), remembering))
        .isEqualTo(first);
  }

  @Test
  @Tag("slow")
  void hundredMegabyteTestIsStreamed() throws IOException, InterruptedException {
    Path folder =
        folder(
            HEADER.replace("1s", "10s")
                + "tests: [{files: big.in}]\n== cat.py\nimport shutil, sys\nshutil.copyfileobj(sys.stdin.buffer, sys.stdout.buffer)\n");
    try (OutputStream out = Files.newOutputStream(folder.resolve("big.in"))) {
      for (int megabyte = 0; megabyte < 100; megabyte++) {
        out.write("1234567\n".repeat(1 << 17).getBytes(UTF_8));
      }
    }
    Files.createLink(folder.resolve("big.ans"), folder.resolve("big.in"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder smallGrader =
        new ProcessBuilder(
            java,
            "-Xmx32m",
            "-cp",
            System.getProperty("java.class.path"),
            "gavel.cli.Main",
            "grade",
            folder.toString(),
            folder.resolve("cat.py").toString());
    smallGrader.environment().putAll(Cli.defaultEnvironment());

    Process grader = smallGrader.redirectErrorStream(true).start();
    String said = new String(grader.getInputStream().readAllBytes(), UTF_8);

    assertThat(grader.waitFor()).as(said).isZero();
  }

  @Test
  void aGroupOfTheProblemsOwnMayBeNamedRandom() {
    PreparedProblem problem =
        prepare(
            HEADER
                + "groups: [{name: main, points: 100, tests: [{input: 1, answer: 1}]}, {name: random, points: 0, scoring: all, tests: [{input: 2, answer: 2}]}]");

    assertThat(grade(problem, wrongOn("[2]")).score()).contains(BigDecimal.valueOf(100));
  }

  @ParameterizedTest
  @CsvSource({"3\\n, AC AC", "3, AC WA", "3\\n\\n, WA WA", "'3 ', WA WA"})
  void anExactAnswerThatIsTypedInlineMayEndItsLineOrNot(String printed, String verdicts) {
    PreparedProblem problem =
        prepare(
            HEADER
                + "checker: exact\ntests: [{input: 1, answer: 3}, {input: 2, answer: \"3\\n\"}]");

    assertThat(verdicts(grade(problem, "print(end='" + printed + "')"))).isEqualTo(verdicts);
  }

  @Test
  void testsSavedByPowerShellAreTheSameTests() throws IOException {
    Path folder = folder(HEADER + "checker: exact\ntests: [{files: '*.in'}]");
    Files.writeString(folder.resolve("1.in"), "\uFEFF1 2\r\n", StandardCharsets.UTF_16LE);
    Files.writeString(folder.resolve("1.ans"), "\uFEFF3\r\n", StandardCharsets.UTF_16BE);

    assertThat(verdicts(grade(prepare(load(folder)), SUM))).isEqualTo("AC");
  }

  @Test
  @Tag("slow")
  void aProgramThatIsRightByChanceGetsNoSecondTry() {
    PreparedProblem problem =
        prepare(HEADER + "tests:\n" + "  - {input: 1, answer: 0}\n".repeat(40));
    String byChance = "import time\nprint(time.time_ns() // 1000 % 2)\n";

    List<GradeResult> results =
        Stream.generate(() -> grade(problem, byChance, GradeOptions.Flag.FAIL_FAST))
            .limit(25)
            .toList();

    // A test that passed in a process of its own would have had a second try.
    assertThat(results)
        .allMatch(result -> result.verdict() == Verdict.WA)
        .flatMap(GradeResult::tests)
        .filteredOn(
            test ->
                test.outcome() instanceof Outcome.Judged judged
                    && judged.runner() == RunnerKind.FRESH)
        .noneMatch(test -> test.verdict() == Verdict.AC);
    assertThat(results)
        .flatMap(GradeResult::doubts)
        .anyMatch(doubt -> doubt.contains("depend on chance"));
  }
}
