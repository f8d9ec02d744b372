package gavel.problem;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How passed tests turn into points: a tree whose leaves are tests. */
public sealed interface Scoring {
  /** The points, and whether the enclosing part sees this one as accepted. */
  record Tally(BigDecimal points, boolean accepted) {}

  Tally tally(Predicate<String> passed);

  /** To two decimals, given which tests passed, by name. */
  default BigDecimal score(Predicate<String> passed) {
    BigDecimal rounded =
        tally(passed).points().setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
    return rounded.setScale(Math.max(0, rounded.scale()), RoundingMode.UNNECESSARY);
  }

  /** Each group's points are shared among its tests, or need them all. */
  static Scoring of(List<TestGroup> groups) {
    return Combined.of(
        Aggregate.SUM,
        groups.stream()
            .filter(tests -> !tests.group().extra())
            .map(
                tests ->
                    tests.group().allOrNothing()
                        ? worth(tests.group().points(), Aggregate.MIN, tests.testNames())
                        : shared(tests))
            .toList());
  }

  /** Where every test has points of its own, they are scaled to add up to the group's. */
  private static Scoring shared(TestGroup tests) {
    BigDecimal whole = tests.group().points();
    BigDecimal own = tests.ownPoints();
    List<Scoring> sharing =
        tests.shares().stream()
            .filter(share -> share.points().isEmpty())
            .map(share -> worth(whole.subtract(own), Aggregate.AVG, share.tests()))
            .toList();
    BigDecimal scale =
        sharing.isEmpty() && own.signum() > 0
            ? whole.divide(own, MathContext.DECIMAL128)
            : BigDecimal.ONE;
    Stream<Scoring> fixed =
        tests.shares().stream()
            .flatMap(
                share ->
                    share
                        .points()
                        .map(points -> worth(points.multiply(scale), Aggregate.AVG, share.tests()))
                        .stream());
    return Combined.of(
        Aggregate.SUM,
        Stream.concat(Stream.of(Combined.of(Aggregate.AVG, sharing)), fixed).toList());
  }

  /** Combines tests of which each is worth {@code points}. */
  static Scoring worth(BigDecimal points, Aggregate aggregate, List<String> tests) {
    return Combined.of(
        aggregate,
        tests.stream().<Scoring>map(name -> new Single(name, points, BigDecimal.ZERO)).toList());
  }

  enum Aggregate {
    SUM,
    AVG,
    MIN,
    MAX;

    private BigDecimal of(List<BigDecimal> points) {
      if (points.isEmpty()) {
        return BigDecimal.ZERO;
      }
      return switch (this) {
        case SUM -> points.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        case AVG ->
            SUM.of(points).divide(BigDecimal.valueOf(points.size()), MathContext.DECIMAL128);
        case MIN -> Collections.min(points);
        case MAX -> Collections.max(points);
      };
    }
  }

  /** Which of its parts must be accepted for the whole to be. */
  enum Needs {
    ALL,
    ANY,
    NONE
  }

  record Single(String test, BigDecimal ifPassed, BigDecimal ifFailed) implements Scoring {
    @Override
    public Tally tally(Predicate<String> passed) {
      return passed.test(test) ? new Tally(ifPassed, true) : new Tally(ifFailed, false);
    }
  }

  /** With {@code stopsAtFailure}, the parts after the first rejected one are not counted. */
  record Combined(Aggregate aggregate, Needs needs, boolean stopsAtFailure, List<Scoring> parts)
      implements Scoring {
    public Combined {
      parts = List.copyOf(parts);
    }

    public static Scoring of(Aggregate aggregate, List<Scoring> parts) {
      return new Combined(aggregate, Needs.ALL, false, parts);
    }

    @Override
    public Tally tally(Predicate<String> passed) {
      List<Tally> tallies = new ArrayList<>();
      for (Scoring part : parts) {
        Tally tally = part.tally(passed);
        tallies.add(tally);
        if (stopsAtFailure && !tally.accepted()) {
          break;
        }
      }
      boolean accepted =
          switch (needs) {
            case ALL -> tallies.stream().allMatch(Tally::accepted);
            case ANY -> tallies.isEmpty() || tallies.stream().anyMatch(Tally::accepted);
            case NONE -> true;
          };
      return new Tally(aggregate.of(tallies.stream().map(Tally::points).toList()), accepted);
    }
  }

  /** Worth nothing unless other tests have passed too. */
  record Conditional(List<String> required, Scoring part) implements Scoring {
    public Conditional {
      required = List.copyOf(required);
    }

    @Override
    public Tally tally(Predicate<String> passed) {
      return required.stream().allMatch(passed)
          ? part.tally(passed)
          : new Tally(BigDecimal.ZERO, false);
    }
  }
}
