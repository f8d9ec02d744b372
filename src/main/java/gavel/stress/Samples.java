package gavel.stress;

import gavel.core.JudgeException;
import gavel.prepare.Inputs;
import gavel.prepare.PreparedProblem;
import gavel.prepare.PreparedTest;
import gavel.problem.Group;
import gavel.store.Data;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** An endless, numbered series of random tests that one seed decides. Safe for several threads. */
public final class Samples {
  /** Sizes climb from 1 to 100 over this many tests, and then start again. */
  public static final int CLIMB = 200;

  private static final int LARGEST_KEPT = 16 << 10;
  private static final int MOST_KEPT = 5000;

  private final Inputs inputs;
  private final Function<Data, PreparedTest> answered;
  private final long seed;
  private final int climb;
  private final Map<Integer, PreparedTest> kept = new ConcurrentHashMap<>();

  /**
   * @param answered makes a test of an input
   * @param count how many will be used at most; fewer than {@link #CLIMB} climb faster
   */
  public Samples(Inputs inputs, Function<Data, PreparedTest> answered, long seed, int count) {
    this.inputs = inputs;
    this.answered = answered;
    this.seed = seed;
    climb = Math.min(count, CLIMB);
  }

  /** With the reference's answers. */
  public static Samples of(PreparedProblem problem, long seed, int count) {
    return new Samples(
        problem.inputs(), input -> problem.test("random", Group.RANDOM, input), seed, count);
  }

  /** Small tests are remembered, since every surviving mutant meets the same ones. */
  public PreparedTest at(int index) {
    PreparedTest known = kept.get(index);
    if (known != null) {
      return known;
    }
    Data input = inputs.generate(seedAt(index), sizeAt(index));
    PreparedTest test;
    try {
      test = answered.apply(input);
    } catch (JudgeException e) {
      throw new JudgeException(
          "%s (on the input generated with seed %s and size %s)"
              .formatted(e.reason(), seedAt(index), sizeAt(index)));
    }
    if (index < MOST_KEPT && isSmall(test.input()) && isSmall(test.answer())) {
      kept.put(index, test);
    }
    return test;
  }

  private static boolean isSmall(Data data) {
    return data.head(LARGEST_KEPT).length < LARGEST_KEPT;
  }

  int sizeAt(int index) {
    return 1 + (index % climb) * (Inputs.LARGEST_SIZE - 1) / Math.max(1, climb - 1);
  }

  /** An input from outside the numbered series. */
  String spare(int number, int size) {
    return inputs.generate(seedAt(-1 - number), size).text();
  }

  /** Nothing if the input is illegal. */
  Optional<PreparedTest> testOf(String input) {
    Data data = Data.of(input);
    return inputs.violation(data).isPresent()
        ? Optional.empty()
        : Optional.of(answered.apply(data));
  }

  /** Fits an int, as many generators assume. */
  private int seedAt(int index) {
    return new Random(seed + index * 0x9E3779B97F4A7C15L).nextInt(Integer.MAX_VALUE);
  }
}
