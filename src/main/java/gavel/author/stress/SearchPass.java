package gavel.author.stress;

import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.io.OutputCheck;
import gavel.judge.tools.Refusals;
import gavel.problem.shape.Sizes;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/**
 * Runs a program on one series of random tests until one fails. Workers take the tests in order and
 * finish those that they took, so the result does not depend on the number of workers.
 */
final class SearchPass {
  /** If an input up to this size takes too long, its size is not the cause. */
  private static final int TINY = 5;

  private static final String LENGTH = "the length in bytes";
  private static final int MOST_SLOW_ONES = 5;

  /** A pass gives up if fewer than one input in so many is usable. */
  private static final int RAREST_USABLE = 20;

  /** So many inputs are enough to show that a guessed shape is useless. */
  private static final int ENOUGH_TO_JUDGE_A_GUESS = 40;

  private static final int LONGEST_QUOTED = 1000;
  private static final Duration NOTICEABLY_SLOWER = Duration.ofMillis(500);

  /** Why a pass ended before its count or its time ran out. */
  sealed interface Stop {
    record Failure(Counterexample example, int size, Duration answerTime) implements Stop {}

    /** The input was too large. Sizes up to {@code safeSize} are probably usable. */
    record TooLarge(String why, int size, int safeSize) implements Stop {}

    record GaveUp(String why, boolean tooSlow) implements Stop {}
  }

  /**
   * What a pass found. {@code runs} counts the tests that were run; {@code drawn} also counts the
   * unusable inputs.
   *
   * @param passed the sizes of the tests that were passed
   * @param lastObjection why the last unusable input was unusable
   */
  record Result(
      int runs, int drawn, Sizes passed, Optional<String> lastObjection, Optional<Stop> stop) {}

  private final PreparedProblem problem;
  private final RandomTests tests;
  private final TestJudge judge;
  private final Stress.Listener listener;
  private final Refusals refusals;
  private final AtomicLong next = new AtomicLong();
  private final AtomicInteger passed = new AtomicInteger();
  private final AtomicInteger slowOnes = new AtomicInteger();
  private final ConcurrentSkipListMap<Integer, String> unusable = new ConcurrentSkipListMap<>();
  private final ConcurrentSkipListMap<Integer, Duration> slowestBySize =
      new ConcurrentSkipListMap<>();

  /**
   * By the index of the test. A judge error is kept here too, because a failure on an earlier test
   * takes precedence.
   */
  private final ConcurrentSkipListMap<Integer, Supplier<Stop>> stops =
      new ConcurrentSkipListMap<>();

  private Sizes covered = Sizes.NONE;

  SearchPass(
      PreparedProblem problem, RandomTests tests, TestJudge judge, Stress.Listener listener) {
    this.problem = problem;
    this.tests = tests;
    this.judge = judge;
    this.listener = listener;
    refusals = problem.inputs().refusals();
  }

  Result run(int count, Optional<Deadline> deadline, int jobs) {
    Parallel.forEach(Collections.nCopies(jobs, count), jobs, most -> work(most, deadline));
    Map.Entry<Integer, Supplier<Stop>> first = stops.firstEntry();
    int drawn = first == null ? passed.get() + unusable.size() : first.getKey() + 1;
    NavigableMap<Integer, String> refused = unusable.headMap(drawn, false);
    return new Result(
        drawn - refused.size(),
        drawn,
        covered(),
        Optional.ofNullable(refused.lastEntry()).map(Map.Entry::getValue),
        Optional.ofNullable(first).map(stop -> stop.getValue().get()));
  }

  private synchronized Sizes covered() {
    return covered;
  }

  private void cover(Data input) {
    Sizes sizes =
        tests
            .source()
            .guessed()
            .map(GuessedInputs::atAnySize)
            .or(problem.problem()::shape)
            .map(shape -> shape.sizesOf(input.text()))
            .orElse(Sizes.NONE)
            .plus(Sizes.of(LENGTH, input.head(Integer.MAX_VALUE).length));
    synchronized (this) {
      covered = covered.plus(sizes);
    }
  }

  /**
   * Ignores the deadline until one test has passed, so that an empty search never looks like
   * success.
   */
  private void work(int count, Optional<Deadline> deadline) {
    while (stops.isEmpty()
        && (passed.get() == 0 || deadline.filter(Deadline::hasPassed).isEmpty())) {
      long index = next.getAndIncrement();
      if (index >= count) {
        break;
      }
      try {
        attempt((int) index).ifPresent(stop -> stops.put((int) index, () -> stop));
      } catch (RuntimeException e) {
        stops.put(
            (int) index,
            () -> {
              throw e;
            });
      }
    }
  }

  private Optional<Stop> attempt(int index) {
    int size = tests.sizeAt(index);
    Candidate candidate =
        problem.cores().inTurn(problem.problem().limits().usual(), () -> tests.at(index));
    if (candidate instanceof Candidate.Unusable refused) {
      return skip(index, size, refused);
    }
    Candidate.Answered answered = (Candidate.Answered) candidate;

    slowestBySize.merge(size, answered.time(), BinaryOperator.maxBy(Comparator.naturalOrder()));
    Optional<Counterexample> failure;
    try {
      failure = Counterexample.of(answered.test(), judge::decide);
    } catch (JudgeException e) {
      if (isGuessed() && breaksTheChecker(answered.test())) {
        return skip(index, size, new Candidate.Unusable(e.reason(), false));
      }
      throw withItsInput(e, answered.test().input());
    }
    refusals.count(Optional.empty());
    if (failure.isEmpty()) {
      cover(answered.test().input());
      listener.tried(passed.incrementAndGet() + unusable.size());
    }
    return failure.map(example -> new Stop.Failure(example, size, answered.time()));
  }

  private boolean isGuessed() {
    return tests.source().guessed().isPresent();
  }

  /**
   * Whether the checker fails even on the expected answer. If it does not, then the program's
   * output broke it, and skipping the input could hide a failure.
   */
  private static boolean breaksTheChecker(PreparedTest test) {
    try {
      if (test.check() instanceof OutputCheck check) {
        check.checker().check(test.input(), test.answer(), test.answer());
      }
      return false;
    } catch (JudgeException e) {
      return true;
    }
  }

  private JudgeException withItsInput(JudgeException fault, Data input) {
    String doubt =
        isGuessed() && !problem.validation().runsAllValidators()
            ? "The shape is a guess, so the input may be illegal. "
            : "";
    return new JudgeException(
        fault.reason()
            + "\n"
            + doubt
            + "The input:\n"
            + StringUtils.abbreviate(input.text(), LONGEST_QUOTED).stripTrailing());
  }

  private Optional<Stop> skip(int index, int size, Candidate.Unusable refused) {
    unusable.put(index, refused.why());
    if (refused.tooLarge() && size > TINY && tests.source().growsWithSize()) {
      return Optional.of(new Stop.TooLarge(refused.why(), size, safeSizeBelow(size)));
    }
    refusals.count(Optional.of(refused.why()));
    int slow = slowOnes.addAndGet(refused.tooLarge() ? 1 : 0);
    if (refused.tooLarge() && slow == 1) {
      listener.notice("skipping inputs like one on which " + refused.why());
    }
    boolean tooSlow = slow >= MOST_SLOW_ONES && slow > passed.get();
    int trial = isGuessed() ? ENOUGH_TO_JUDGE_A_GUESS : RandomTests.SIZE_CYCLE;
    boolean tooRare = index >= trial && passed.get() < index / RAREST_USABLE;
    return tooSlow || tooRare
        ? Optional.of(new Stop.GaveUp(refused.why(), tooSlow))
        : Optional.empty();
  }

  /** A size below the first at which the reference became noticeably slower. */
  private int safeSizeBelow(int size) {
    Duration slow =
        slowestBySize.values().stream()
            .min(Comparator.naturalOrder())
            .orElse(Duration.ZERO)
            .plus(NOTICEABLY_SLOWER);
    int firstSlow =
        slowestBySize.entrySet().stream()
            .filter(entry -> entry.getValue().compareTo(slow) > 0)
            .mapToInt(Map.Entry::getKey)
            .findFirst()
            .orElse(size);
    return Math.max(TINY, Math.min(firstSlow - 1, size * 4 / 5));
  }
}
