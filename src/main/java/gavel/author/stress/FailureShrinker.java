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
import gavel.problem.shape.Shape;
import gavel.problem.shape.ShrinkStep;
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

/**
 * Shrinks one failure within a time limit. It gives {@link Shrinker} the steps to try, and runs the
 * program on each input that they lead to.
 */
final class FailureShrinker {
  private static final int OTHER_INPUTS_PER_ROUND = 150;
  private static final int OTHER_INPUTS_OF_A_GENERATOR = 50;
  private static final int CONFIRMATIONS = 3;
  private static final int LONGEST_EDITED_TEXT = 4 << 20;

  /** If the reference is too slow on an input this short, the length is not the cause. */
  private static final int SHORT_INPUT = 100;

  /** {@code edited} is false for an input that is exactly as a generator or a test gave it. */
  record Result(Counterexample example, SearchResult.Shrinking shrinking, boolean edited) {}

  private record OtherInput(String input, int size) {}

  private record Failing(PreparedTest test, Counterexample example) {}

  private final PreparedProblem problem;
  private final TestJudge judge;
  private final Stress.Plan plan;
  private final Stress.Listener listener;
  private final SearchPass.Stop.Failure first;
  private final Deadline deadline;
  private final Map<String, Failing> failing = new ConcurrentHashMap<>();

  /** The last few improvements, newest first. */
  private final Deque<PreparedTest> improvements = new ArrayDeque<>();

  /** The inputs that are exactly as a generator or a test gave them. */
  private final Set<Key> unedited = ConcurrentHashMap.newKeySet();

  /** Half of the shortest input whose answer took too long. */
  private final AtomicInteger longestAnswerable = new AtomicInteger(Integer.MAX_VALUE);

  FailureShrinker(
      PreparedProblem problem,
      TestJudge judge,
      Stress.Plan plan,
      Stress.Listener listener,
      SearchPass.Stop.Failure first,
      Deadline deadline) {
    this.problem = problem;
    this.judge = judge;
    this.plan = plan;
    this.listener = listener;
    this.first = first;
    this.deadline = deadline;
    unedited.add(Key.of(first.example().input()));
  }

  /** Editing can get stuck, so it starts again from any shorter random input that fails too. */
  Result shrink(Optional<RandomTests> tests) {
    listener.shrunkTo(first.example());
    Optional<Guess> guess =
        tests.map(RandomTests::source).flatMap(InputSource::guessed).map(GuessedInputs::resized);
    List<Shape> shapes =
        shapesToKeep(
            guess.or(() -> tests.flatMap(this::learn)), plan.mayGuess() || guess.isPresent());
    boolean editsText = problem.validation().hasValidator() && problem.problem().shape().isEmpty();
    Shrinker shrinker =
        new Shrinker(
            input -> steps(input, shapes, editsText),
            this::stillFails,
            this::improve,
            deadline::hasPassed,
            plan.jobs());
    Optional<OtherInput> start = Optional.of(new OtherInput(first.example().input(), first.size()));
    for (int round = 0; start.isPresent(); round++) {
      String best = shrinker.shrink(start.get().input());
      List<OtherInput> otherInputs =
          tests.isEmpty()
              ? List.of()
              : otherInputs(tests.get(), start.get().size(), round).stream()
                  .filter(otherInput -> otherInput.input().length() < best.length())
                  .toList();
      start =
          shrinker
              .firstFailing(otherInputs.stream().map(OtherInput::input).toList())
              .flatMap(
                  input ->
                      otherInputs.stream()
                          .filter(otherInput -> otherInput.input().equals(input))
                          .findFirst());
    }
    SearchResult.Shrinking shrinking =
        deadline.hasPassed()
            ? SearchResult.Shrinking.OUT_OF_TIME
            : editsText || !shapes.isEmpty()
                ? SearchResult.Shrinking.COMPLETE
                : SearchResult.Shrinking.SIZES_ONLY;
    Counterexample smallest = confirmed();
    return new Result(smallest, shrinking, !unedited.contains(Key.of(smallest.input())));
  }

  /**
   * The shapes that edits keep to. A generator's inputs may have patterns that the declared shape
   * lacks, such as a permutation, so a shape that is guessed from them comes first.
   */
  private List<Shape> shapesToKeep(Optional<Guess> guess, boolean mayGuess) {
    Optional<Shape> declared = problem.problem().shape();
    boolean validates = problem.validation().hasValidator();
    Optional<Shape> guessed =
        guess
            .filter(one -> declared.isPresent() ? one.hasPatterns() : validates || mayGuess)
            .map(Guess::shape);
    return Stream.concat(
            guessed.stream(), declared.filter(any -> validates || guessed.isEmpty()).stream())
        .toList();
  }

  private static List<ShrinkStep> steps(String input, List<Shape> shapes, boolean editsText) {
    List<ShrinkStep> steps =
        shapes.stream().flatMap(shape -> shape.shrinkSteps(input).stream()).toList();
    // Edits of the bare text are the last resort, as they find every gap in a validator.
    return editsText && steps.isEmpty() && input.length() <= LONGEST_EDITED_TEXT
        ? TextShrinkSteps.shrinkSteps(input)
        : steps;
  }

  private Optional<Guess> learn(RandomTests tests) {
    if (tests.source().kind() != InputSource.Kind.GENERATOR) {
      return Optional.empty();
    }
    int size = Math.max(first.size(), Math.min(tests.largestSize(), 20));
    Stream<String> generated = otherInputs(tests, size, -1).stream().map(OtherInput::input);
    return Guesser.fromGenerated(
        Stream.concat(generated, Stream.of(first.example().input())).map(Data::of).toList());
  }

  /** Further random inputs, shortest first. Most are drawn at the smallest sizes. */
  private List<OtherInput> otherInputs(RandomTests tests, int largestSize, int round) {
    int count =
        tests.source().kind() == InputSource.Kind.GENERATOR
            ? OTHER_INPUTS_OF_A_GENERATOR
            : OTHER_INPUTS_PER_ROUND;
    int firstNumber = (round < 0 ? Short.MAX_VALUE : round) * count;
    Function<Integer, Optional<OtherInput>> draw =
        i -> {
          int size = Math.min(tests.largestSize(), 1 + largestSize * i * i / (count * count));
          return deadline.hasPassed()
              ? Optional.empty()
              : orNothing(() -> tests.otherInput(firstNumber + i, size))
                  .map(input -> new OtherInput(input, size));
        };
    List<Optional<OtherInput>> drawn =
        Parallel.map(IntStream.range(0, count).boxed().toList(), plan.jobs(), draw);
    List<OtherInput> otherInputs =
        drawn.stream()
            .flatMap(Optional::stream)
            .sorted(Comparator.comparingInt(otherInput -> otherInput.input().length()))
            .toList();
    otherInputs.forEach(otherInput -> unedited.add(Key.of(otherInput.input())));
    return otherInputs;
  }

  private boolean stillFails(String input) {
    Optional<Failing> found =
        orNothing(() -> testOf(input))
            .flatMap(test -> failure(test, judge::run).map(example -> new Failing(test, example)));
    found.ifPresent(both -> failing.put(input, both));
    return found.isPresent();
  }

  /** Returns nothing if the input is illegal, or if the reference gives no answer. */
  private Optional<PreparedTest> testOf(String input) {
    Data data = Data.of(input);
    if (input.length() > longestAnswerable.get()
        || problem.validation().objectionToGuess(data).isPresent()) {
      return Optional.empty();
    }
    Candidate candidate =
        Candidate.of(
            problem, data, RandomTests.SHORT_TIME.multipliedBy(1 + first.answerTime().toSeconds()));
    if (candidate instanceof Candidate.Unusable unusable
        && unusable.tooLarge()
        && 2L * input.length() < first.example().input().length()
        && input.length() > SHORT_INPUT) {
      longestAnswerable.accumulateAndGet(input.length() / 2, Math::min);
    }
    return candidate instanceof Candidate.Answered answered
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

  /**
   * Runs the best inputs again. A narrow or random failure may not repeat, and then a larger input
   * is reported.
   */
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
   * If a candidate breaks one of the problem's own programs, skip it and keep the failure found so
   * far.
   */
  private static <T> Optional<T> orNothing(Supplier<Optional<T>> step) {
    try {
      return step.get();
    } catch (JudgeException e) {
      return Optional.empty();
    }
  }
}
