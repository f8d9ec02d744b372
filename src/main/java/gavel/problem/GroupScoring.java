package gavel.problem;

import gavel.problem.Scoring.Aggregate;
import gavel.problem.Scoring.Awards;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The rule that groups declare: each one's points are shared among its tests, or need them all. */
public final class GroupScoring {
  private GroupScoring() {}

  static Scoring of(List<TestGroup> groups) {
    return of(
        groups,
        tests ->
            tests.group().allOrNothing()
                ? Scoring.worth(
                    tests.group().points(),
                    Aggregate.MIN,
                    Awards.UP_TO_ITS_POINTS,
                    tests.testNames())
                : shared(tests));
  }

  /** The sum of each group's {@code rule}, which counts only if the groups that it needs pass. */
  public static Scoring of(List<TestGroup> groups, Function<TestGroup, Scoring> rule) {
    List<Scoring> parts = new ArrayList<>();
    for (TestGroup tests : groups) {
      if (!tests.group().extra()) {
        List<String> needed =
            tests.neededIn(groups).stream().flatMap(one -> one.testNames().stream()).toList();
        Scoring conditional = new Scoring.Conditional(needed, rule.apply(tests));
        parts.add(new Scoring.Named(tests.group().name(), conditional));
      }
    }
    return Scoring.Combined.of(Aggregate.SUM, parts);
  }

  /** Where every test has points of its own, they are scaled to add up to the group's. */
  private static Scoring shared(TestGroup tests) {
    BigDecimal whole = tests.group().points();
    BigDecimal own = tests.ownPoints();
    long sharing = tests.shares().stream().filter(share -> share.points().isEmpty()).count();
    BigDecimal scale =
        sharing == 0 && own.signum() > 0
            ? whole.divide(own, MathContext.DECIMAL128)
            : BigDecimal.ONE;
    BigDecimal equalPart =
        whole
            .subtract(own)
            .divide(BigDecimal.valueOf(Math.max(1, sharing)), MathContext.DECIMAL128);
    List<Scoring> parts = new ArrayList<>();
    for (TestEntry.Share share : tests.shares()) {
      BigDecimal points = share.points().map(scale::multiply).orElse(equalPart);
      parts.add(Scoring.worth(points, Aggregate.SUM, Awards.UP_TO_ITS_POINTS, share.tests()));
    }
    return Scoring.Combined.of(Aggregate.SUM, parts);
  }
}
