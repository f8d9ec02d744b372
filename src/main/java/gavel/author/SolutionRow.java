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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How one solution fares on each group that counts. */
public record SolutionRow(String solution, Optional<BigDecimal> score, List<OnGroup> groups) {
  /** {@code slowest} is empty if none of its tests ran. */
  public record OnGroup(
      String group, Verdict verdict, BigDecimal score, Optional<Duration> slowest) {}

  static SolutionRow of(String solution, GradeResult result, Problem problem) {
    Scoring.Results results = result.forScoring();
    List<OnGroup> groups = new ArrayList<>();
    for (TestGroup group : problem.groups()) {
      String name = group.group().name();
      List<TestResult> tests =
          result.tests().stream().filter(test -> test.group().name().equals(name)).toList();
      if (!group.group().extra()) {
        Verdict verdict = result.verdict() == Verdict.CE ? Verdict.CE : Scorer.verdict(tests);
        Optional<BigDecimal> score =
            problem.scoring().ofGroup(name).map(rule -> rule.score(results));
        Stream<Duration> times =
            tests.stream().flatMap(test -> test.usage().map(Usage::time).stream());
        groups.add(
            new OnGroup(
                name, verdict, score.orElse(BigDecimal.ZERO), times.max(Duration::compareTo)));
      }
    }
    return new SolutionRow(solution, result.score(), groups);
  }
}
