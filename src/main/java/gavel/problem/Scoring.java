package gavel.problem;

import gavel.base.JudgeException;
import gavel.base.Place;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How passed tests turn into points: a tree whose leaves are tests. */
public sealed interface Scoring {
  /** Which tests passed, and what the checker gave some of those, by name. */
  record Results(Predicate<String> passed, Map<String, Award> awards) {}

  /** The points, and whether the enclosing part sees this one as accepted. */
  record Tally(BigDecimal points, boolean accepted) {}

  /**
   * Adds up this part.
   *
   * @throws JudgeException if a checker gave a score that a test cannot have
   */
  Tally tally(Results results);

  BigDecimal most();

  List<Scoring> parts();

  default BigDecimal score(Results results) {
    return rounded(tally(results).points());
  }

  default BigDecimal score(Predicate<String> passed) {
    return score(new Results(passed, Map.of()));
  }

  default BigDecimal maxScore() {
    return rounded(most());
  }

  /** The part that scores one group. */
  default Optional<Scoring> ofGroup(String name) {
    return this instanceof Named named && named.group().equals(name)
        ? Optional.of(this)
        : parts().stream().flatMap(part -> part.ofGroup(name).stream()).findFirst();
  }

  default Stream<Single> tests() {
    return this instanceof Single test ? Stream.of(test) : parts().stream().flatMap(Scoring::tests);
  }

  /** Rounds to two decimals. Rounding to 16 digits first lets three thirds add up to a whole. */
  private static BigDecimal rounded(BigDecimal points) {
    BigDecimal rounded =
        points.round(MathContext.DECIMAL64).setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
    return rounded.setScale(Math.max(0, rounded.scale()), RoundingMode.UNNECESSARY);
  }

  static Scoring of(List<TestGroup> groups) {
    return GroupScoring.of(groups);
  }

  /**
   * Scores tests that are worth {@code points} together. In a sum each test has an equal share; in
   * a minimum each has all the points.
   */
  static Scoring worth(BigDecimal points, Aggregate aggregate, Awards awards, List<String> tests) {
    BigDecimal each =
        aggregate == Aggregate.SUM
            ? points.divide(BigDecimal.valueOf(Math.max(1, tests.size())), MathContext.DECIMAL128)
            : points;
    return Combined.of(
        aggregate,
        tests.stream()
            .<Scoring>map(name -> new Single(name, each, BigDecimal.ZERO, awards))
            .toList());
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

  /** What a checker may give a test. */
  enum Awards {
    NONE,
    UP_TO_ITS_POINTS,
    /** Up to the test's points, but the checker's number is a percentage. */
    PERCENT,
    /** Any score, bounded only by the range of its group. */
    ANY
  }

  record Single(String test, BigDecimal ifPassed, BigDecimal ifFailed, Awards awards)
      implements Scoring {
    @Override
    public Tally tally(Results results) {
      boolean passed = results.passed().test(test);
      return new Tally(
          Optional.ofNullable(results.awards().get(test))
              .map(this::points)
              .orElse(passed ? ifPassed : ifFailed),
          passed);
    }

    private BigDecimal points(Award award) {
      String given = "the checker gave test '" + test + "' " + award.describe() + ", but ";
      if (awards == Awards.NONE) {
        throw new JudgeException(given + "that test only passes or fails");
      }
      BigDecimal points =
          award.isShare()
              ? ifPassed.multiply(award.amount())
              : awards == Awards.PERCENT
                  ? ifPassed.multiply(award.amount()).movePointLeft(2)
                  : award.amount();
      // A sample stays worth nothing even if the checker, which cannot recognise it, awards
      // points.
      if (awards != Awards.ANY
          && ifPassed.signum() > 0
          && (points.signum() < 0 || rounded(points).compareTo(maxScore()) > 0)) {
        throw new JudgeException(
            given + "its range is 0 to " + (awards == Awards.PERCENT ? "100" : maxScore()));
      }
      return awards == Awards.ANY ? points : points.min(ifPassed);
    }

    @Override
    public BigDecimal most() {
      return ifPassed;
    }

    @Override
    public List<Scoring> parts() {
      return List.of();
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
    public Tally tally(Results results) {
      List<Tally> tallies = new ArrayList<>();
      for (Scoring part : parts) {
        Tally tally = part.tally(results);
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

    @Override
    public BigDecimal most() {
      return aggregate.of(parts.stream().map(Scoring::most).toList());
    }
  }

  /** A rule on top of one other part. */
  sealed interface Around extends Scoring {
    Scoring part();

    @Override
    default BigDecimal most() {
      return part().most();
    }

    @Override
    default List<Scoring> parts() {
      return List.of(part());
    }
  }

  record Named(String group, Scoring part) implements Around {
    @Override
    public Tally tally(Results results) {
      return part.tally(results);
    }
  }

  /** Worth nothing unless other tests have passed too. */
  record Conditional(List<String> required, Scoring part) implements Around {
    public Conditional {
      required = List.copyOf(required);
    }

    @Override
    public Tally tally(Results results) {
      return required.stream().allMatch(results.passed())
          ? part.tally(results)
          : new Tally(BigDecimal.ZERO, false);
    }
  }

  /** Worth nothing unless it is accepted. */
  record IfAccepted(Scoring part) implements Around {
    @Override
    public Tally tally(Results results) {
      Tally tally = part.tally(results);
      return tally.accepted() ? tally : new Tally(BigDecimal.ZERO, false);
    }
  }

  /** Its tests get any scores, which must come to a stated range. */
  record Ranged(Place place, BigDecimal least, BigDecimal most, Scoring part) implements Around {
    @Override
    public Tally tally(Results results) {
      Tally tally = part.tally(results);
      BigDecimal points = rounded(tally.points());
      if (tally.accepted()
          && (points.compareTo(rounded(least)) < 0 || points.compareTo(maxScore()) > 0)) {
        throw new JudgeException(
            "%s: the checker's scores come to %s, but the range is %s to %s"
                .formatted(place, points, rounded(least), maxScore()));
      }
      return tally;
    }

    /** Without the place, as shards compare this text and may keep the package in any folder. */
    @Override
    public String toString() {
      return "Ranged" + List.of(least, most, part);
    }
  }
}
