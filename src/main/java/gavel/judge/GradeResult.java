package gavel.judge;

import gavel.problem.Promise;
import gavel.problem.Verdict;
import gavel.program.Build;
import gavel.program.Limits;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The one value from which every report is made.
 *
 * @param score to two decimals; empty under a judge error, or when counted tests were left out
 * @param judgeError why the submission could not even be compiled, if that is not its own fault
 * @param hangsOnACloseCall whether the score would be another had its close calls gone the other
 *     way
 */
public record GradeResult(
    String problem,
    String submission,
    String language,
    Limits limits,
    String sandbox,
    Verdict verdict,
    Optional<BigDecimal> score,
    BigDecimal maxScore,
    Optional<Build.Failed> compileFailure,
    Optional<String> judgeError,
    List<TestResult> tests,
    boolean hangsOnACloseCall) {
  public GradeResult {
    tests = List.copyOf(tests);
  }

  /** The test that set the verdict. */
  public Optional<TestResult> decisiveTest() {
    return verdict == Verdict.AC
        ? Optional.empty()
        : tests.stream().filter(test -> test.counted() && test.verdict() == verdict).findFirst();
  }

  /** What the submission uses that could have swayed a test in its own process. */
  public List<String> suspicions() {
    return tests.stream()
        .flatMap(
            test ->
                test.outcome() instanceof Outcome.Judged judged
                    ? judged.suspicion().stream()
                    : Stream.empty())
        .distinct()
        .toList();
  }

  public boolean keeps(Promise promise) {
    Map<String, Verdict> verdicts =
        tests.stream()
            .filter(TestResult::counted)
            .collect(Collectors.toMap(TestResult::name, TestResult::verdict));
    return promise.isKeptBy(new Promise.Observed(verdict, verdicts, score));
  }

  /** As a student may see it. */
  public GradeResult concealed() {
    List<TestResult> visible = tests.stream().map(TestResult::concealed).toList();
    return new GradeResult(
        problem,
        submission,
        language,
        limits,
        sandbox,
        verdict,
        score,
        maxScore,
        compileFailure,
        judgeError,
        visible,
        hangsOnACloseCall);
  }
}
