package gavel.author.stress;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.ObjectUtils;

/** An endless, numbered series of random tests that one seed decides. Safe for several threads. */
public final class Samples {
  /** Sizes climb from 1 to the largest over this many tests, and then start again. */
  public static final int CLIMB = 200;

  /** For a solution that has once been too slow. */
  static final Duration SHORT_PATIENCE = Duration.ofSeconds(2);

  /** Growth that nobody asked for ends as soon as it makes the search slow. */
  private static final Duration GROWING_PATIENCE = Duration.ofSeconds(1);

  private static final Duration ANY_TIME = Duration.ofDays(1);
  private static final int LARGEST_KEPT = 16 << 10;
  private static final int MOST_KEPT = 5000;

  private final PreparedProblem problem;
  private final Supply supply;
  private final long seed;
  private final int climb;
  private final int largestSize;
  private final Map<Integer, Drawn> kept = new ConcurrentHashMap<>();
  private volatile Duration patience;

  /** Fewer than {@link #CLIMB} tests climb faster. */
  Samples(PreparedProblem problem, Supply supply, Stress.Plan plan) {
    this(
        problem,
        supply,
        plan.seed(),
        Math.min(plan.count(), CLIMB),
        plan.maxSize(),
        supply.guessed().filter(GuessedSupply::exceedsTheSamples).isPresent()
            ? GROWING_PATIENCE
            : ANY_TIME);
  }

  private Samples(
      PreparedProblem problem,
      Supply supply,
      long seed,
      int climb,
      int largestSize,
      Duration patience) {
    this.problem = problem;
    this.supply = supply;
    this.seed = seed;
    this.climb = climb;
    this.largestSize = largestSize;
    this.patience = patience;
  }

  Samples upTo(int size) {
    return new Samples(problem, supply, seed, climb, size, shortPatience());
  }

  Samples from(Supply other) {
    return new Samples(problem, other, seed, climb, largestSize, patience);
  }

  private Duration shortPatience() {
    return ObjectUtils.min(patience, SHORT_PATIENCE);
  }

  Supply supply() {
    return supply;
  }

  int largestSize() {
    return largestSize;
  }

  /** Small tests are remembered, since every surviving mutant meets the same ones. */
  Drawn at(int index) {
    Drawn known = kept.get(index);
    if (known != null) {
      return known;
    }
    Supply.Draw draw = supply.draw(seedAt(index), sizeAt(index));
    // A smaller size may help if a validator ran out of time, or rejects what a declared shape gives.
boolean isDeclared = supply.maker() == Supply.Maker.DECLARED_SHAPE;
Drawn sample = draw.objection().<Drawn>map(one -> new Drawn.Unusable(one.why(), isDeclared || one.exceededLimit())).orElseGet(() -> answered(draw.input(), index));
    if (index < MOST_KEPT
        && sample instanceof Drawn.Answered answered
        && isSmall(answered.test().input())
        && isSmall(answered.test().answer())) {
      kept.put(index, sample);
    }
    return sample;
  }

  /** Only a guess may be to blame for a failure, and only a stand-in may be slow. */
  private Drawn answered(Data input, int index) {
    if (supply.guessed().filter(guessed -> guessed.isTooLong(input)).isPresent()) {
      return new Drawn.Unusable("the input is longer than " + GuessedSupply.LONGEST_GROWN, true);
    }
    Drawn sample = Drawn.of(problem, input, patience);
    if (sample instanceof Drawn.Unusable unusable) {
      if (supply.guessed().isEmpty()
          && !(unusable.tooLarge() && problem.reference().isAStandIn())) {
        throw new JudgeException(
            "%s (on the input generated with seed %s and size %s)"
                .formatted(unusable.why(), seedAt(index), sizeAt(index)));
      }
      patience = unusable.tooLarge() ? shortPatience() : patience;
    }
    return sample;
  }

  private static boolean isSmall(Data data) {
    return data.head(LARGEST_KEPT).length < LARGEST_KEPT;
  }

  int sizeAt(int index) {
    return 1 + (index % climb) * (largestSize - 1) / Math.max(1, climb - 1);
  }

  /** A legal input from outside the numbered series. */
  Optional<String> spare(int number, int size) {
    Supply.Draw draw = supply.draw(seedAt(-1 - number), size);
    return Optional.of(draw)
        .filter(legal -> legal.objection().isEmpty())
        .map(legal -> legal.input().text());
  }

  /** Fits an int, as many generators assume. */
  private int seedAt(int index) {
    return new Random(seed + index * 0x9E3779B97F4A7C15L).nextInt(Integer.MAX_VALUE);
  }
}
