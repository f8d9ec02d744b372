package gavel.judge;

import gavel.base.JudgeException;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Margin;
import gavel.judge.result.TestResult;
import gavel.problem.Award;
import gavel.problem.Problem;
import gavel.problem.Scoring;
import gavel.problem.TestGroup;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Turns the outcomes of tests into a submission's verdict and score. */
public final class Scorer {
  private Scorer() {}

  /**
   * That of the first counted failure. A judge error outranks it, on any test that counts or earns
   * points.
   */
  public static Verdict verdict(List<TestResult> tests) {
    List<Verdict> failures =
        tests.stream()
            .filter(
                test ->
                    test.counted()
                        ? test.outcome().failed()
                        : test.verdict() == Verdict.JE && test.onlyScores())
            .map(TestResult::verdict)
            .toList();
    return failures.contains(Verdict.JE)
        ? Verdict.JE
        : failures.stream().findFirst().orElse(Verdict.AC);
  }

  /** Empty under a judge error, or when tests that bear on the score did not run. */
  static Optional<BigDecimal> score(
      Problem problem, List<TestResult> tests, boolean stopsInGroups, Scoring.Graders graders) {
    if (verdict(tests) == Verdict.JE) {
      return Optional.empty();
    }
    List<TestResult> scored = tests.stream().filter(test -> !test.group().extra()).toList();
    if (scored.stream().anyMatch(test -> test.group().drawn() && test.outcome().failed())) {
      return Optional.of(BigDecimal.ZERO);
    }
    Set<String> lost =
        scored.stream()
            .filter(test -> test.group().allOrNothing() && test.outcome().failed() && stopsInGroups)
            .map(test -> test.group().name())
            .collect(Collectors.toSet());
    if (!covers(problem, tests)
        || scored.stream()
            .anyMatch(
                test -> test.verdict() == Verdict.SKIPPED && !lost.contains(test.group().name()))) {
      return Optional.empty();
    }
    return Optional.of(problem.scoring().score(TestResult.forScoring(scored, graders)));
  }

  /**
   * The points of each of the problem's groups, by its name. Empty unless the score is their sum.
   */
  public static Map<String, BigDecimal> subtasks(Problem problem, GradeResult result) {
    Map<String, BigDecimal> points = new HashMap<>();
    Scoring.Results results = result.forScoring();
    try {
      for (TestGroup tests : problem.groups()) {
        String name = tests.group().name();
        problem
            .scoring()
            .ofGroup(name)
            .ifPresent(part -> points.put(name, part.tally(results).points()));
      }
    } catch (JudgeException aGroupThatTheScoreNeverReached) {
      return Map.of();
    }
    BigDecimal sum = points.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    return result
            .score()
            .filter(score -> score.subtract(sum).abs().compareTo(new BigDecimal("0.01")) < 0)
            .isPresent()
        ? points
        : Map.of();
  }

  /**
   * For a problem with no grader of its own. {@link GradeResult#forScoring} serves every problem.
   */
  public static Scoring.Results results(List<TestResult> tests) {
    return TestResult.forScoring(tests, Scoring.Graders.NONE);
  }

  static boolean hangsOnACloseCall(
      Problem problem, List<TestResult> tests, Scoring.Graders graders) {
    Set<String> close = names(tests, test -> test.outcome().margin() != Margin.CLEAR);
    if (close.isEmpty()) {
      return false;
    }
    Scoring.Results actual = TestResult.forScoring(tests, graders);
    Map<String, Award> clearAwards = new HashMap<>(actual.awards());
    clearAwards.keySet().removeAll(close);
    Function<Verdict, BigDecimal> scoreIfAllGot =
        verdict ->
            problem
                .scoring()
                .score(
                    new Scoring.Results(
                        name -> close.contains(name) ? verdict : actual.verdicts().apply(name),
                        verdict == Verdict.AC ? actual.awards() : clearAwards,
                        graders));
    try {
      return scoreIfAllGot.apply(Verdict.AC).compareTo(scoreIfAllGot.apply(Verdict.TLE)) != 0;
    } catch (JudgeException unknown) {
      // A run that was too slow has no score from the checker, and some rules cannot do without it.
      return true;
    }
  }

  private static Set<String> names(List<TestResult> tests, Predicate<TestResult> wanted) {
    return tests.stream().filter(wanted).map(TestResult::name).collect(Collectors.toSet());
  }

  /** Whether these include every test of the problem's that is worth points. */
  static boolean covers(Problem problem, List<TestResult> tests) {
    Map<String, Set<String>> present =
        tests.stream()
            .filter(test -> !test.group().drawn())
            .collect(
                Collectors.groupingBy(
                    test -> test.group().name(),
                    Collectors.mapping(TestResult::name, Collectors.toSet())));
    return problem.groups().stream()
        .allMatch(
            listed ->
                listed.group().extra()
                    || present
                        .getOrDefault(listed.group().name(), Set.of())
                        .containsAll(listed.testNames()));
  }
}
