package gavel.author.stress;
import java.util.Random;
import gavel.judge.tools.Validation;

import gavel.base.BadInputException;
import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.problem.shape.Bound;
import gavel.problem.shape.Shape;
import gavel.problem.shape.Sizes;
import gavel.problem.shape.guess.Guess;
import gavel.problem.shape.guess.Guesser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Inputs of one guessed shape, at one range of sizes. Their values grow with the size, as large
 * tests give a guess bounds that no one could trace.
 *
 * @param samples the sizes of the tests that it was guessed from
 * @param shape what the inputs are drawn from
 * @param withoutFloors the same, but with sizes below those of the samples too
 */
public record GuessedSupply(
    PreparedProblem problem, Guess guess, Reach reach, Sizes samples, Shape shape, Shape withoutFloors)
    implements Supply {
  static final ByteSize LONGEST_GROWN = ByteSize.megabytes(1);
  private static final int ATTEMPTS = 4;
  private static final int LARGEST_READ = 128 << 10;

  /** Which sizes it draws. */
  enum Reach {
    SAMPLES(0),
    LARGER(100),
    LARGEST(100_000),
    SMALLER(0);

    /** What counts and lengths may grow to. */
    final long ceiling;

    Reach(long ceiling) {
      this.ceiling = ceiling;
    }
  }

  /**
   * In the order to search them, with those whose inputs are the most likely to be legal first.
   * None if the tests show no shape. Large tests are not read, unless they are among {@code more}.
   *
   * @throws BadInputException if no input can keep to the bounds
   */
  public static List<Supply> all(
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
    List<Supply> all = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    BiConsumer<Guess, Reach> add =
        (guess, reach) -> {
          Shape grown = guess.shape().reaching(reach.ceiling);
          Shape floored = grown.atLeast(samples).with(bounds, true);
          Shape whole = grown.with(bounds, true);
          boolean isSmaller = reach == Reach.SMALLER;
          Shape shape = isSmaller ? whole : floored;
          if (!(isSmaller && whole.toString().equals(floored.toString()))
              && seen.add(shape.toString())
              && shape.whyImpossible().isEmpty()) {
            all.add(new GuessedSupply(problem, guess, reach, samples, shape, whole));
          }
        };
    add.accept(narrowest, Reach.SAMPLES);
    guesses.forEach(guess -> add.accept(guess, Reach.LARGER));
    add.accept(loosest, Reach.LARGEST);
    guesses.forEach(guess -> add.accept(guess, Reach.SMALLER));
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
try { input = Data.of(shape.generateModest(attempt == 1 ? seed : retries.nextLong(), size)); }
catch (JudgeException e) {
// Changed sizes may clash with the rest of a guess, which is no fault of the problem.
return Draw.of(Data.EMPTY, Optional.of(e.reason()));
}
Optional<Validation.Objection> objection = problem.validation().objectionToGuess(input);
if (objection.isEmpty() || objection.get().exceededLimit() || attempt == ATTEMPTS) { return new Draw(input, objection); }
problem.inputs().refusals().count(objection.map(Validation.Objection::why));
}
}

  @Override
  public Maker maker() {
    return Maker.GUESSED_SHAPE;
  }

  @Override
  public Optional<GuessedSupply> guessed() {
    return Optional.of(this);
  }

  /** The guess, with the sizes that are drawn. */
  Guess resized() {
    return new Guess(guess.text(), shape, guess.doubtful());
  }

  GuessedSupply belowTheSamplesToo() {
    return new GuessedSupply(problem, guess, reach, samples, withoutFloors, withoutFloors);
  }

  boolean exceedsTheSamples() {
    return reach.ceiling > 0;
  }

  boolean isTooLong(Data input) {
    int most = (int) LONGEST_GROWN.bytes();
    return exceedsTheSamples() && input.head(most + 1).length > most;
  }
}
