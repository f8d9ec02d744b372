package gavel.stress;

import gavel.core.JudgeException;
import gavel.core.Parallel;
import gavel.judge.Outcome;
import gavel.judge.TestJudge;
import gavel.prepare.PreparedTest;
import gavel.shape.Reduction;
import gavel.stress.HuntResult.Shrinking;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Turns one failure into the smallest like it that can be found in a bounded time. */
final class Minimiser {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int SPARES_PER_ROUND = 150;
  private static final int LONGEST_EDITED = 4 << 20;
  private static final int CONFIRMATIONS = 3;

  private final Hunt hunt;
  private final TestJudge judge;
  private final Counterexample first;
  private final Deadline deadline = new Deadline(PATIENCE);
  private final Shrinker shrinker;

  /** The last few improvements, newest first. */
  private final Deque<PreparedTest> improvements = new ArrayDeque<>();

  private record Spare(String input, int size) {}

  Minimiser(Hunt hunt, TestJudge judge, Counterexample first) {
    this.hunt = hunt;
    this.judge = judge;
    this.first = first;
    shrinker = new Shrinker(this::reductions, this::stillFails, deadline::hasPassed);
  }

  /**
   * Edits can end where no single step helps, so smaller generated inputs get a chance as well.
   *
   * @param size the generator's size at which the first failure came
   */
  HuntResult.Find minimise(int size) {
    hunt.listener().shrunkTo(first);
    Optional<Spare> start = Optional.of(new Spare(first.input(), size));
    for (int round = 0; start.isPresent(); round++) {
      String best = shrinker.shrink(start.get().input());
      List<Spare> spares = shorterSpares(best, start.get().size(), round);
      start =
          shrinker
              .firstFailing(spares.stream().map(Spare::input))
              .flatMap(input -> spares.stream().filter(s -> s.input().equals(input)).findFirst());
    }
    Shrinking reach =
        hunt.problem().inputs().canValidate() ? Shrinking.COMPLETE : Shrinking.SIZES_ONLY;
    Shrinking shrinking = deadline.hasPassed() ? Shrinking.OUT_OF_TIME : reach;
    return new HuntResult.Find(confirmed(), first.input().length(), shrinking);
  }

  private List<Reduction> reductions(String input) {
    if (!hunt.problem().inputs().canValidate() || input.length() > LONGEST_EDITED) {
      return List.of();
    }
    return hunt.problem()
        .problem()
        .shape()
        .map(shape -> shape.reductions(input))
        .orElseGet(() -> TextReducer.reductions(input));
  }

  /** Shortest first. Most are drawn at the smallest sizes. */
  private List<Spare> shorterSpares(String best, int largestSize, int round) {
    List<Optional<Spare>> drawn =
        Parallel.map(
            IntStream.range(0, SPARES_PER_ROUND).boxed().toList(),
            hunt.jobs(),
            i -> {
              int size = 1 + largestSize * i * i / (SPARES_PER_ROUND * SPARES_PER_ROUND);
              return spare(round * SPARES_PER_ROUND + i, size)
                  .filter(spare -> spare.input().length() < best.length());
            });
    return drawn.stream()
        .flatMap(Optional::stream)
        .sorted(Comparator.comparingInt(spare -> spare.input().length()))
        .toList();
  }

  private Optional<Spare> spare(int number, int size) {
    return deadline.hasPassed()
        ? Optional.empty()
        : orNothing(() -> Optional.of(new Spare(hunt.samples().spare(number, size), size)));
  }

  private boolean stillFails(String input) {
    Optional<PreparedTest> test = orNothing(() -> hunt.samples().testOf(input));
    Optional<Counterexample> failure = test.flatMap(legal -> failure(legal, judge::run));
    if (failure.isPresent()) {
      improvements.push(test.orElseThrow());
      if (improvements.size() > CONFIRMATIONS) {
        improvements.removeLast();
      }
      hunt.listener().shrunkTo(failure.get());
    }
    return failure.isPresent();
  }

  /** A failure by a hair, or by chance, may not come again; then a larger input has to do. */
  private Counterexample confirmed() {
    return improvements.stream()
        .flatMap(test -> failure(test, judge::decide).stream())
        .findFirst()
        .orElse(first);
  }

  private Optional<Counterexample> failure(
      PreparedTest test, Function<PreparedTest, Outcome> judging) {
    return orNothing(() -> Counterexample.of(test, judging)).filter(first::failsLike);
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
