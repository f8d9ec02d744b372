package gavel.problem;

import gavel.base.JudgeException;
import gavel.base.Place;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How passed tests turn into points: a tree whose leaves are tests. */
public sealed interface Scoring {
  /** Each test's verdict and what the checker gave some of them, by name. */
  record Results(Function<String, Verdict> verdicts, Map<String, Award> awards, Graders graders) {
    public Predicate<String> passed() {
      return test -> verdicts.apply(test) == Verdict.AC;
    }
  }

  /** The points, and the verdict that the enclosing part sees. Stored results hold these. */
  record Tally(BigDecimal points, Verdict verdict) {
    public boolean accepted() {
      return verdict == Verdict.AC;
    }
  }

  /** Gives the ruling of a problem's own grader on the tallies of a group's parts. */
  @FunctionalInterface
  interface Graders {
    Graders NONE =
        (group, parts) -> {
          throw new JudgeException("only the problem's grader can score '" + group.group() + "'");
        };

    Tally grade(Custom group, List<Tally> parts);
  }

  /**
   * Adds up this part.
   *
   * @throws JudgeException if a checker gave a score that a test cannot have, or a grader failed
   */
  Tally tally(Results results);

  BigDecimal most();

  List<Scoring> parts();

  default BigDecimal score(Results results) {
    return rounded(tally(results).points());
  }

  default BigDecimal score(Predicate<String> passed) {
    return score(
        new Results(test -> passed.test(test) ? Verdict.AC : Verdict.WA, Map.of(), Graders.NONE));
  }

  /** 0 unless it {@link #isBounded}. */
  default BigDecimal maxScore() {
    return isBounded() ? rounded(most()) : BigDecimal.ZERO;
  }

  /** Whether there is a highest score. */
  default boolean isBounded() {
    return parts().stream().allMatch(Scoring::isBounded);
  }

  /** Whether no test after a failed one can change the tally. */
  default boolean endsAtFailure() {
    return false;
  }

  /** The problem's own programs that score parts of this one. */
  default List<Tool> graders() {
    return parts().stream().flatMap(part -> part.graders().stream()).toList();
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

  private static List<Tally> tallies(List<Scoring> parts, boolean stopsAtFailure, Results results) {
    List<Tally> tallies = new ArrayList<>();
    for (Scoring part : parts) {
      Tally tally = part.tally(results);
      tallies.add(tally);
      if (stopsAtFailure && !tally.accepted()) {
        break;
      }
    }
    return tallies;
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

  /** Which of its parts' failures is the verdict of a whole that is not accepted. */
  enum Blame {
    FIRST,
    WORST;

    private static final List<Verdict> MILDEST_FIRST =
        List.of(Verdict.WA, Verdict.OLE, Verdict.TLE, Verdict.MLE, Verdict.RE, Verdict.JE);

    private Verdict among(List<Tally> tallies) {
      Stream<Verdict> failures =
          tallies.stream().filter(tally -> !tally.accepted()).map(Tally::verdict);
      return (this == FIRST
              ? failures.findFirst()
              : failures.max(Comparator.comparingInt(MILDEST_FIRST::indexOf)))
          .orElseThrow();
    }
  }

  /** What a checker may give a test. */
  enum Awards {
    NONE,
    UP_TO_ITS_POINTS,
    /** Up to the test's points, but the checker's number is a percentage. */
    PERCENT,
    /** Any score, bounded only by the range of its group. */
    ANY,
    /** Any points from 0 up. The test has none of its own, so the checker must give them. */
    REQUIRED
  }

  record Single(String test, BigDecimal ifPassed, BigDecimal ifFailed, Awards awards)
      implements Scoring {
    @Override
    public Tally tally(Results results) {
      Verdict verdict = results.verdicts().apply(test);
      boolean passed = verdict == Verdict.AC;
      Optional<Award> award = Optional.ofNullable(results.awards().get(test));
      if (passed && awards == Awards.REQUIRED) {
        return new Tally(requiredPoints(award), verdict);
      }
      return new Tally(award.map(this::points).orElse(passed ? ifPassed : ifFailed), verdict);
    }

    private BigDecimal requiredPoints(Optional<Award> award) {
      return award
          .filter(given -> !given.isShare() && given.amount().signum() >= 0)
          .orElseThrow(
              () ->
                  new JudgeException(
                      "the checker gave test '%s' %s, but a test with no maximum needs 0 or more points in score.txt"
                          .formatted(test, award.map(Award::describe).orElse("no score"))))
          .amount();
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
    public boolean endsAtFailure() {
      return true;
    }

    @Override
    public List<Scoring> parts() {
      return List.of();
    }
  }

  /** With {@code stopsAtFailure}, the parts after the first rejected one are not counted. */
  record Combined(
      Aggregate aggregate, Needs needs, Blame blame, boolean stopsAtFailure, List<Scoring> parts)
      implements Scoring {
    public Combined {
      parts = List.copyOf(parts);
    }

    public static Scoring of(Aggregate aggregate, List<Scoring> parts) {
      return new Combined(aggregate, Needs.ALL, Blame.FIRST, false, parts);
    }

    @Override
    public Tally tally(Results results) {
      List<Tally> tallies = tallies(parts, stopsAtFailure, results);
      boolean accepted =
          switch (needs) {
            case ALL -> tallies.stream().allMatch(Tally::accepted);
            case ANY -> tallies.isEmpty() || tallies.stream().anyMatch(Tally::accepted);
            case NONE -> true;
          };
      return new Tally(
          aggregate.of(tallies.stream().map(Tally::points).toList()),
          accepted ? Verdict.AC : blame.among(tallies));
    }

    @Override
    public BigDecimal most() {
      return aggregate.of(parts.stream().map(Scoring::most).toList());
    }

    @Override
    public boolean endsAtFailure() {
      return needs == Needs.ALL
          && (stopsAtFailure || parts.size() == 1)
          && graders().isEmpty()
          && parts.stream().allMatch(Scoring::endsAtFailure);
    }
  }

  /**
   * A group whose verdict and points come from a program. Only a {@link Ranged} around it can say
   * what it is worth.
   */
  record Custom(String group, Tool grader, boolean stopsAtFailure, List<Scoring> parts)
      implements Scoring {
    public Custom {
      parts = List.copyOf(parts);
    }

    @Override
    public Tally tally(Results results) {
      List<Tally> tallies = tallies(parts, stopsAtFailure, results);
      // A grader has no word for a test that was not judged.
      return tallies.stream()
          .map(Tally::verdict)
          .filter(verdict -> verdict == Verdict.SKIPPED || verdict == Verdict.JE)
          .findFirst()
          .map(verdict -> new Tally(BigDecimal.ZERO, verdict))
          .orElseGet(() -> results.graders().grade(this, tallies));
    }

    @Override
    public BigDecimal most() {
      return BigDecimal.ZERO;
    }

    /** With one inner group, the grader never learns which of its tests passed. */
    @Override
    public boolean endsAtFailure() {
      return parts.size() == 1 && parts.get(0).endsAtFailure();
    }

    @Override
    public List<Tool> graders() {
      return Stream.concat(Stream.of(grader), Scoring.super.graders().stream()).toList();
    }

    /** Without the grader's path, for the reason that {@link Ranged#toString} gives. */
    @Override
    public String toString() {
      return "Custom" + List.of(group, grader.arguments(), stopsAtFailure, parts);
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

    @Override
    default boolean endsAtFailure() {
      return part().endsAtFailure();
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
      return required.stream()
          .filter(results.passed().negate())
          .findFirst()
          .map(failed -> new Tally(BigDecimal.ZERO, results.verdicts().apply(failed)))
          .orElseGet(() -> part.tally(results));
    }
  }

  /** Worth nothing unless it is accepted. */
  record IfAccepted(Scoring part) implements Around {
    @Override
    public Tally tally(Results results) {
      Tally tally = part.tally(results);
      return tally.accepted() ? tally : new Tally(BigDecimal.ZERO, tally.verdict());
    }
  }

  /** It may earn any score, so {@link #most} says nothing of it. */
  record Unbounded(Scoring part) implements Around {
    @Override
    public Tally tally(Results results) {
      return part.tally(results);
    }

    @Override
    public boolean isBounded() {
      return false;
    }
  }

  /** An assignment's choice of full marks, for a part that has no highest score. */
  record Capped(BigDecimal most, Scoring part) implements Around {
    @Override
    public Tally tally(Results results) {
      Tally tally = part.tally(results);
      return new Tally(tally.points().min(most).max(BigDecimal.ZERO), tally.verdict());
    }

    @Override
    public boolean isBounded() {
      return true;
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
            "%s: the %s's scores come to %s, but the range is %s to %s"
                .formatted(
                    place,
                    graders().isEmpty() ? "checker" : "grader",
                    points,
                    rounded(least),
                    maxScore()));
      }
      return tally;
    }

    @Override
    public boolean isBounded() {
      return true;
    }

    /** Without the place, as shards compare this text and may keep the package in any folder. */
    @Override
    public String toString() {
      return "Ranged" + List.of(least, most, part);
    }
  }
}
