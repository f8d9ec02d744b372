package gavel.judge.result;

import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.problem.ExpectedResult;
import gavel.problem.Scoring;
import gavel.problem.Verdict;
import gavel.run.Build;
import gavel.run.CompileHints;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What came of one program on a problem's tests.
 *
 * @param score to two decimals; empty under a judge error, or when counted tests were left out
 * @param judgeError why the submission could not be compiled or scored, if that is not its own
 *     fault
 * @param hangsOnACloseCall whether the score would be another had its close calls gone the other
 *     way
 * @param unenforced the limits that this machine could not hold the program to
 * @param withheld how many hidden tests are left out, as their results may not be shown yet. The
 *     verdict is then that of the others, and there is no score
 * @param unbounded whether the problem has no highest score; {@code maxScore} is then 0
 * @param graded what the problem's own grader gave each group, by name, so that groups can be
 *     tallied again without running it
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
    boolean hangsOnACloseCall,
    List<String> unenforced,
    int withheld,
    boolean unbounded,
    Map<String, Scoring.Tally> graded) {
  public GradeResult {
    tests = List.copyOf(tests);
    // Results that a server stored before it read custom graders have none.
    graded = Map.copyOf(Objects.requireNonNullElse(graded, Map.of()));
  }

  /** Out of a maximum, and with nothing from a grader. */
  public GradeResult(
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
      boolean hangsOnACloseCall,
      List<String> unenforced,
      int withheld) {
    this(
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
        tests,
        hangsOnACloseCall,
        unenforced,
        withheld,
        false,
        Map.of());
  }

  /**
   * What any part of the problem's {@link Scoring} needs for a tally. No program runs: a group that
   * the problem's grader was never asked about counts as skipped.
   */
  public Scoring.Results forScoring() {
    Scoring.Tally skipped = new Scoring.Tally(BigDecimal.ZERO, Verdict.SKIPPED);
    return TestResult.forScoring(
        tests, (group, parts) -> graded.getOrDefault(group.group(), skipped));
  }

  /** The test that set the verdict. */
  public Optional<TestResult> decisiveTest() {
    return verdict == Verdict.AC
        ? Optional.empty()
        : tests.stream()
            .filter(test -> test.verdict() == verdict)
            .filter(test -> test.counted() || (test.onlyScores() && verdict == Verdict.JE))
            .findFirst();
  }

  /** Why a person should look at some of its tests. */
  public List<String> doubts() {
    return tests.stream()
        .flatMap(
            test ->
                test.outcome() instanceof Outcome.Judged judged
                    ? judged.doubt().stream()
                    : Stream.empty())
        .distinct()
        .toList();
  }

  /** What a submission that failed asks for and this machine lacks, such as "the module numpy". */
  public Optional<String> missing() {
    return compileFailure
        .flatMap(failure -> CompileHints.missingHeader(failure.messages()))
        .map(header -> "the header " + header)
        .or(
            () ->
                tests.stream()
                    .flatMap(
                        test ->
                            test.outcome() instanceof Outcome.Judged judged
                                ? judged.missing().stream()
                                : Stream.empty())
                    .findFirst());
  }

  public ExpectedResult.Observed observed() {
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    tests.stream()
        .filter(TestResult::counted)
        .forEach(test -> verdicts.put(test.name(), test.verdict()));
    return new ExpectedResult.Observed(verdict, verdicts, score, forScoring());
  }

  /** Whether every test passed, but the checker or the grader kept back some points. */
  public boolean isPartlyRight() {
    return verdict == Verdict.AC
        && !unbounded
        && score.filter(points -> points.compareTo(maxScore) < 0).isPresent()
        && (deductions().isEmpty()
            || tests.stream()
                .filter(TestResult::counted)
                .flatMap(test -> test.outcome().award().stream())
                .anyMatch(
                    award -> !award.isShare() || award.amount().compareTo(BigDecimal.ONE) < 0));
  }

  /** The failed tests that cost points and leave the verdict alone. */
  public List<TestResult> deductions() {
    return tests.stream().filter(test -> test.onlyScores() && test.outcome().failed()).toList();
  }

  /**
   * Without the evidence of hidden tests, and without the details of judge errors, which may quote
   * the problem's own programs.
   */
  public GradeResult concealed() {
    List<TestResult> visible =
        tests.stream().map(TestResult::concealed).map(GradeResult::withoutDetails).toList();
    return with(judgeError.map(JudgeException::summaryOf), visible);
  }

  /** The same verdict and score, with other details of the tests. */
  public GradeResult withTests(List<TestResult> others) {
    return with(judgeError, others);
  }

  private GradeResult with(Optional<String> error, List<TestResult> others) {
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
        error,
        others,
        hangsOnACloseCall,
        unenforced,
        withheld,
        unbounded,
        graded);
  }

  private static TestResult withoutDetails(TestResult test) {
    return test.outcome() instanceof Outcome.JudgeError error
        ? new TestResult(
            test.name(),
            test.group(),
            test.counted(),
            new Outcome.JudgeError(JudgeException.summaryOf(error.reason())),
            test.hint())
        : test;
  }
}
