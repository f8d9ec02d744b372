package gavel.author.stress;

import static java.util.Objects.requireNonNull;

import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.base.store.Data;
import gavel.base.store.Key;
import gavel.judge.PreparedProblem;
import gavel.judge.TestJudge;
import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Outcome;
import gavel.problem.shape.guess.Guess;
import gavel.problem.shape.guess.Guesser;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns one failure into the smallest like it that can be found in a bounded time. */
final class Minimiser {
  private static final int SPARES_PER_ROUND = 150;
  private static final int SPARES_OF_A_GENERATOR = 50;
  private static final int CONFIRMATIONS = 3;

  /** If its answer takes too long, its length is not the cause. */
  private static final int SHORT_INPUT = 100;

  /** {@code edited} is false for an input that came as it is, from a generator or a test. */
  record Result(Counterexample example, HuntResult.Shrinking shrinking, boolean edited) {}

  private record Spare(String input, int size) {}

  private record Failing(PreparedTest test, Counterexample example) {}

  private final PreparedProblem problem;
  private final TestJudge judge;
  private final Stress.Plan plan;
  private final Stress.Listener listener;
  private final Hunt.Stop.Failure first;
  private final Deadline deadline;
  private final Map<String, Failing> failing = new ConcurrentHashMap<>();

  /** The last few improvements, newest first. */
  private final Deque<PreparedTest> improvements = new ArrayDeque<>();

  /** The inputs that came as they are, from a generator or a test. */
  private final Set<Key> unedited = ConcurrentHashMap.newKeySet();

  /** Half of the shortest input whose answer took too long. */
  private final AtomicInteger longestAnswerable = new AtomicInteger(Integer.MAX_VALUE);

  Minimiser(
      PreparedProblem problem,
      TestJudge judge,
      Stress.Plan plan,
      Stress.Listener listener,
      Hunt.Stop.Failure first,
      Deadline deadline) {
    this.problem = problem;
    this.judge = judge;
    this.plan = plan;
    this.listener = listener;
    this.first = first;
    this.deadline = deadline;
    unedited.add(Key.of(first.example().input()));
  }

  /** Edits can end where no single step helps, so smaller generated inputs get a chance as well. */
  Result minimise(Optional<Samples> samples) {
    listener.shrunkTo(first.example());
    Optional<Guess> guess =
        samples.map(Samples::supply).flatMap(Supply::guessed).map(GuessedSupply::resized);
    Editing editing =
        Editing.of(
            problem,
            guess.or(() -> samples.flatMap(this::learn)),
            plan.mayGuess() || guess.isPresent());
    Shrinker shrinker =
        new Shrinker(
            editing::reductions, this::stillFails, this::improve, deadline::hasPassed, plan.jobs());
    Optional<Spare> start = Optional.of(new Spare(first.example().input(), first.size()));
    for (int round = 0; start.isPresent(); round++) {
      String best = shrinker.shrink(start.get().input());
      List<Spare> spares =
          samples.isEmpty()
              ? List.of()
              : spares(samples.get(), start.get().size(), round).stream()
                  .filter(spare -> spare.input().length() < best.length())
                  .toList();
      start =
          shrinker
              .firstFailing(spares.stream().map(Spare::input).toList())
              .flatMap(
                  input ->
                      spares.stream().filter(spare -> spare.input().equals(input)).findFirst());
    }
    HuntResult.Shrinking shrinking =
        deadline.hasPassed()
            ? HuntResult.Shrinking.OUT_OF_TIME
            : editing.isPossible()
                ? HuntResult.Shrinking.COMPLETE
                : HuntResult.Shrinking.SIZES_ONLY;
    Counterexample smallest = confirmed();
    return new Result(smallest, shrinking, !unedited.contains(Key.of(smallest.input())));
  }

  private Optional<Guess> learn(Samples samples) {
    if (samples.supply().maker() != Supply.Maker.GENERATOR) {
      return Optional.empty();
    }
    return Guesser.fromGenerated(
        Stream.concat(
                spares(samples, Math.max(first.size(), Math.min(samples.largestSize(), 20)), -1)
                    .stream()
                    .map(Spare::input),
                Stream.of(first.example().input()))
            .map(Data::of)
            .toList());
  }

  /** Shortest first. Most are drawn at the smallest sizes. */
  private List<Spare> spares(Samples samples, int largestSize, int round) {
    int count =
        samples.supply().maker() == Supply.Maker.GENERATOR
            ? SPARES_OF_A_GENERATOR
            : SPARES_PER_ROUND;
    List<Optional<Spare>> drawn =
        Parallel.map(
            IntStream.range(0, count).boxed().toList(),
            plan.jobs(),
            i -> {
              int size = Math.min(samples.largestSize(), 1 + largestSize * i * i / (count * count));
              return deadline.hasPassed()
                  ? Optional.empty()
                  : orNothing(
                          () ->
                              samples.spare(
                                  (round < 0 ? Short.MAX_VALUE : round) * count + i, size))
                      .map(input -> new Spare(input, size));
            });
    List<Spare> spares =
        drawn.stream()
            .flatMap(Optional::stream)
            .sorted(Comparator.comparingInt(spare -> spare.input().length()))
            .toList();
    spares.forEach(spare -> unedited.add(Key.of(spare.input())));
    return spares;
  }

  private boolean stillFails(String input) {
    Optional<Failing> found =
        orNothing(() -> testOf(input))
            .flatMap(test -> failure(test, judge::run).map(example -> new Failing(test, example)));
    found.ifPresent(both -> failing.put(input, both));
    return found.isPresent();
  }

  /** Nothing if the input is illegal, or gets no answer. */
  private Optional<PreparedTest> testOf(String input) {
    Data data = Data.of(input);
    if (input.length() > longestAnswerable.get()
        || problem.validation().objectionToGuess(data).isPresent()) {
      return Optional.empty();
    }
    Drawn sample =
        Drawn.of(
            problem, data, Samples.SHORT_PATIENCE.multipliedBy(1 + first.answerTime().toSeconds()));
    if (sample instanceof Drawn.Unusable unusable
        && unusable.tooLarge()
        && 2L * input.length() < first.example().input().length()
        && input.length() > SHORT_INPUT) {
      longestAnswerable.accumulateAndGet(input.length() / 2, Math::min);
    }
    return sample instanceof Drawn.Answered answered
        ? Optional.of(answered.test())
        : Optional.empty();
  }

  private void improve(String input) {
    Failing best = requireNonNull(failing.get(input));
    failing.clear();
    improvements.push(best.test());
    if (improvements.size() > CONFIRMATIONS) {
      improvements.removeLast();
    }
    listener.shrunkTo(best.example());
  }

  /** A failure by a hair, or by chance, may not come again; then a larger input has to do. */
  private Counterexample confirmed() {
    return improvements.stream()
        .flatMap(test -> failure(test, judge::decide).stream())
        .findFirst()
        .orElse(first.example());
  }

  private Optional<Counterexample> failure(
      PreparedTest test, Function<PreparedTest, Outcome> judging) {
    return orNothing(() -> Counterexample.of(test, judging)).filter(first.example()::failsLike);
  }

  /**
   * A candidate that upsets one of the problem's own programs must not cost the failure in hand.
   */
  private static <T> Optional<T> orNothing(Supplier<Optional<T>> step) {
    try {
      return step.get();
    } catch (JudgeException e) {
      return Optional.empty();
    }
  }
}
