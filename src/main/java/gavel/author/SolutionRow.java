package gavel.author;

import gavel.judge.Scorer;
import gavel.judge.result.GradeResult;
import gavel.judge.result.TestResult;
import gavel.problem.Problem;
import gavel.problem.Scoring;
import gavel.problem.TestGroup;
import gavel.problem.Verdict;
import gavel.run.sandbox.Usage;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How one solution fares on each group that counts. */
public record SolutionRow(String solution, Optional<BigDecimal> score, List<OnGroup> groups) {
  /** {@code slowest} is empty if none of its tests ran. */
  public record OnGroup(
      String group, Verdict verdict, BigDecimal score, Optional<Duration> slowest) {}

  static SolutionRow of(String solution, GradeResult result, Problem problem) {
    Scoring.Results results = Scorer.results(result.tests());
    return new SolutionRow(
        solution,
        result.score(),
        problem.groups().stream()
            .map(TestGroup::group)
            .filter(group -> !group.extra())
            .map(
                group -> {
                  List<TestResult> tests =
                      result.tests().stream()
                          .filter(test -> test.group().name().equals(group.name()))
                          .toList();
                  return new OnGroup(
                      group.name(),
                      result.verdict() == Verdict.CE ? Verdict.CE : Scorer.verdict(tests),
                      problem
                          .scoring()
                          .ofGroup(group.name())
                          .map(rule -> rule.score(results))
                          .orElse(BigDecimal.ZERO),
                      tests.stream()
                          .flatMap(test -> test.usage().map(Usage::time).stream())
                          .max(Comparator.naturalOrder()));
                })
            .toList());
  }
}
