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

/**
 * An endless, numbered series of random tests, determined by one seed. Safe to call from several
 * threads.
 */
public final class RandomTests {
  /** Sizes rise from 1 to the largest over this many tests, and then start again. */
  public static final int SIZE_CYCLE = 200;

  /** The time for each answer, once the reference has been too slow on some input. */
  static final Duration SHORT_TIME = Duration.ofSeconds(2);

  /** The time for each answer while gavel, on its own, tries sizes beyond the samples. */
  private static final Duration TIME_WHILE_GROWING = Duration.ofSeconds(1);

  private static final Duration ANY_TIME = Duration.ofDays(1);
  private static final int LARGEST_KEPT = 16 << 10;
  private static final int MOST_KEPT = 5000;

  private final PreparedProblem problem;
  private final InputSource source;
  private final long seed;
  private final int cycle;
  private final int largestSize;
  private final Map<Integer, Candidate> kept = new ConcurrentHashMap<>();
  private volatile Duration timeAllowed;

  /** With fewer than {@link #SIZE_CYCLE} tests, the sizes rise faster. */
  RandomTests(PreparedProblem problem, InputSource source, Stress.Plan plan) {
    this(
        problem,
        source,
        plan.seed(),
        Math.min(plan.count(), SIZE_CYCLE),
        plan.maxSize(),
        source.guessed().filter(GuessedInputs::exceedsTheSamples).isPresent()
            ? TIME_WHILE_GROWING
            : ANY_TIME);
  }

  private RandomTests(
      PreparedProblem problem,
      InputSource source,
      long seed,
      int cycle,
      int largestSize,
      Duration timeAllowed) {
    this.problem = problem;
    this.source = source;
    this.seed = seed;
    this.cycle = cycle;
    this.largestSize = largestSize;
    this.timeAllowed = timeAllowed;
  }

  RandomTests upTo(int size) {
    return new RandomTests(problem, source, seed, cycle, size, shortTime());
  }

  RandomTests from(InputSource other) {
    return new RandomTests(problem, other, seed, cycle, largestSize, timeAllowed);
  }

  private Duration shortTime() {
    return ObjectUtils.min(timeAllowed, SHORT_TIME);
  }

  InputSource source() {
    return source;
  }

  int largestSize() {
    return largestSize;
  }

  /** Small tests are cached, because every surviving mutant is run on the same ones. */
  Candidate at(int index) {
    Candidate known = kept.get(index);
    if (known != null) {
      return known;
    }
    InputSource.Draw draw = source.draw(seedAt(index), sizeAt(index));
    // A smaller size may help if a validator ran out of time, or rejects what a declared shape
    // gives.
    boolean isDeclared = source.kind() == InputSource.Kind.DECLARED_SHAPE;
    Candidate candidate =
        draw.objection()
            .<Candidate>map(
                one -> new Candidate.Unusable(one.why(), isDeclared || one.exceededLimit()))
            .orElseGet(() -> answered(draw.input(), index));
    if (index < MOST_KEPT
        && candidate instanceof Candidate.Answered answered
        && isSmall(answered.test().input())
        && isSmall(answered.test().answer())) {
      kept.put(index, candidate);
    }
    return candidate;
  }

  /**
   * An input with no answer is skipped if its shape is a guess, or if the solution of --against is
   * too slow for it. In any other case it is a judge error.
   */
  private Candidate answered(Data input, int index) {
    if (source.guessed().filter(guessed -> guessed.isTooLong(input)).isPresent()) {
      return new Candidate.Unusable(
          "the input is longer than " + GuessedInputs.LONGEST_GROWN, true);
    }
    Candidate candidate = Candidate.of(problem, input, timeAllowed);
    if (candidate instanceof Candidate.Unusable unusable) {
      if (source.guessed().isEmpty()
          && !(unusable.tooLarge() && problem.reference().isAStandIn())) {
        throw new JudgeException(
            "%s (on the input generated with seed %s and size %s)"
                .formatted(unusable.why(), seedAt(index), sizeAt(index)));
      }
      timeAllowed = unusable.tooLarge() ? shortTime() : timeAllowed;
    }
    return candidate;
  }

  private static boolean isSmall(Data data) {
    return data.head(LARGEST_KEPT).length < LARGEST_KEPT;
  }

  int sizeAt(int index) {
    return 1 + (index % cycle) * (largestSize - 1) / Math.max(1, cycle - 1);
  }

  /** A legal input from outside the numbered series. */
  Optional<String> otherInput(int number, int size) {
    InputSource.Draw draw = source.draw(seedAt(-1 - number), size);
    return Optional.of(draw)
        .filter(legal -> legal.objection().isEmpty())
        .map(legal -> legal.input().text());
  }

  /** The seed fits an int, as many generators assume. */
  private int seedAt(int index) {
    return new Random(seed + index * 0x9E3779B97F4A7C15L).nextInt(Integer.MAX_VALUE);
  }
}
