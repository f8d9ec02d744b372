package gavel.author.stress;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.tools.Validation;
import gavel.problem.shape.Bound;
import gavel.problem.shape.Shape;
import gavel.problem.shape.Sizes;
import gavel.problem.shape.guess.Guess;
import gavel.problem.shape.guess.Guesser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Random inputs of one guessed shape, for one stage of the search. Their values grow with the size,
 * because bounds that are guessed from large tests give numbers that nobody can trace.
 *
 * @param samples the sizes of the tests that it was guessed from
 * @param shape what the inputs are drawn from
 * @param atAnySize the same shape, but allowing sizes below those of the samples
 */
public record GuessedInputs(
    PreparedProblem problem, Guess guess, Stage stage, Sizes samples, Shape shape, Shape atAnySize)
    implements InputSource {
  static final ByteSize LONGEST_GROWN = ByteSize.megabytes(1);
  private static final int ATTEMPTS = 4;
  private static final int LARGEST_READ = 128 << 10;

  /** The stages of a search, each with its own range of sizes. */
  enum Stage {
    SAMPLES(0),
    LARGER(100),
    LARGEST(100_000),
    SMALLER(0);

    /** What counts and lengths may grow to. */
    final long ceiling;

    Stage(long ceiling) {
      this.ceiling = ceiling;
    }
  }

  /**
   * Returns the sources to search, starting with those whose inputs are most likely to be legal.
   * The list is empty if no shape can be guessed. Large tests are not read, unless they are in
   * {@code more}.
   *
   * @throws BadInputException if no input can keep to the bounds
   */
  public static List<InputSource> all(
      PreparedProblem problem, List<Data> tests, List<Data> more, List<Bound> bounds) {
    List<Data> small =
        tests.stream().filter(input -> input.head(LARGEST_READ).length < LARGEST_READ).toList();
    List<Guess> guesses =
        Guesser.fromTests(
            Stream.concat((small.isEmpty() ? tests : small).stream(), more.stream()).toList());
    if (guesses.isEmpty()) {
      return List.of();
    }
    Guess narrowest = guesses.get(0);
    Guess loosest = guesses.get(guesses.size() - 1);
    Sizes samples =
        small.stream()
            .map(input -> narrowest.shape().sizesOf(input.text()))
            .reduce(Sizes.NONE, Sizes::plus);
    List<InputSource> all = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    BiConsumer<Guess, Stage> add =
        (guess, stage) -> {
          Shape grown = guess.shape().reaching(stage.ceiling);
          Shape atSampleSize = grown.atLeast(samples).with(bounds, true);
          Shape whole = grown.with(bounds, true);
          boolean isSmaller = stage == Stage.SMALLER;
          Shape shape = isSmaller ? whole : atSampleSize;
          if (!(isSmaller && whole.toString().equals(atSampleSize.toString()))
              && seen.add(shape.toString())
              && shape.whyImpossible().isEmpty()) {
            all.add(new GuessedInputs(problem, guess, stage, samples, shape, whole));
          }
        };
    add.accept(narrowest, Stage.SAMPLES);
    guesses.forEach(guess -> add.accept(guess, Stage.LARGER));
    add.accept(loosest, Stage.LARGEST);
    guesses.forEach(guess -> add.accept(guess, Stage.SMALLER));
    if (all.isEmpty()) {
      throw new BadInputException(
          "no input of the guessed shape keeps to --bound: "
              + loosest.shape().with(bounds, true).whyImpossible().orElse("the bounds clash"));
    }
    return all;
  }

  /** A guess cannot know what the validators want, so it gets a few tries. */
  @Override
  public Draw draw(long seed, int size) {
    Random retries = new Random(seed);
    for (int attempt = 1; ; attempt++) {
      Data input;
      try {
        input = Data.of(shape.generateScaled(attempt == 1 ? seed : retries.nextLong(), size));
      } catch (JudgeException e) {
        // Changed sizes may clash with the rest of a guess, which is no fault of the problem.
        return Draw.of(Data.EMPTY, Optional.of(e.reason()));
      }
      Optional<Validation.Objection> objection = problem.validation().objectionToGuess(input);
      if (objection.isEmpty() || objection.get().exceededLimit() || attempt == ATTEMPTS) {
        return new Draw(input, objection);
      }
      problem.inputs().refusals().count(objection.map(Validation.Objection::why));
    }
  }

  @Override
  public Kind kind() {
    return Kind.GUESSED_SHAPE;
  }

  @Override
  public Optional<GuessedInputs> guessed() {
    return Optional.of(this);
  }

  /** The guess, with its bounds changed to the sizes of this stage. */
  Guess resized() {
    return new Guess(guess.text(), shape, guess.doubtful());
  }

  GuessedInputs belowTheSamplesToo() {
    return new GuessedInputs(problem, guess, stage, samples, atAnySize, atAnySize);
  }

  boolean exceedsTheSamples() {
    return stage.ceiling > 0;
  }

  boolean isTooLong(Data input) {
    int most = (int) LONGEST_GROWN.bytes();
    return exceedsTheSamples() && input.head(most + 1).length > most;
  }
}
