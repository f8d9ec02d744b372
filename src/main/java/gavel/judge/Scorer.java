package gavel.judge;

import gavel.problem.Problem;
import gavel.problem.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Turns the outcomes of tests into a submission's verdict and score. */
public final class Scorer {
  private Scorer() {}

  /** That of the first counted failure; a judge error on any counted test outranks it. */
  public static Verdict verdict(List<TestResult> tests) {
    List<Verdict> failures =
        tests.stream()
            .filter(test -> test.counted() && test.outcome().failed())
            .map(TestResult::verdict)
            .toList();
    return failures.contains(Verdict.JE)
        ? Verdict.JE
        : failures.stream().findFirst().orElse(Verdict.AC);
  }

  /** Empty under a judge error, or when tests that bear on the score did not run. */
  public static Optional<BigDecimal> score(Problem problem, List<TestResult> tests) {
    if (verdict(tests) == Verdict.JE) {
      return Optional.empty();
    }
    List<TestResult> scored = tests.stream().filter(test -> !test.group().extra()).toList();
    if (scored.stream().anyMatch(test -> test.group().drawn() && test.outcome().failed())) {
      return Optional.of(BigDecimal.ZERO);
    }
    if (!covers(problem, tests)
        || scored.stream().anyMatch(test -> test.verdict() == Verdict.SKIPPED)) {
      return Optional.empty();
    }
    Set<String> passed = names(scored, test -> test.verdict() == Verdict.AC);
    return Optional.of(problem.scoring().score(passed::contains));
  }

  static boolean hangsOnACloseCall(Problem problem, List<TestResult> tests) {
    Set<String> close = names(tests, test -> test.outcome().margin() != Margin.CLEAR);
    Set<String> passed = names(tests, test -> test.verdict() == Verdict.AC);
    return !close.isEmpty()
        && problem
                .scoring()
                .score(name -> passed.contains(name) || close.contains(name))
                .compareTo(
                    problem.scoring().score(name -> passed.contains(name) && !close.contains(name)))
            != 0;
  }

  private static Set<String> names(List<TestResult> tests, Predicate<TestResult> wanted) {
    return tests.stream().filter(wanted).map(TestResult::name).collect(Collectors.toSet());
  }

  /** Whether every test that is worth points is among these. */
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
