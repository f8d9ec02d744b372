package gavel.stress;

import gavel.prepare.Inputs;
import gavel.prepare.PreparedProblem;
import gavel.shape.guess.Guess;
import gavel.shape.guess.Guesser;
import gavel.store.Data;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a search takes its inputs from. Safe to call from several threads. */
public interface Supply {
  /** How well the legality of its inputs is known. */
  enum Maker {
    DECLARED_SHAPE,
    GENERATOR,
    GUESSED_SHAPE
  }

  /**
   * Makes one input.
   *
   * @throws JudgeException if it is broken
   */
  Inputs.Draw draw(long seed, int size);

  Maker maker();

  /** Present for a shape that is guessed. */
  default Optional<Guess> guess() {
    return Optional.empty();
  }

  default boolean growsWithSize() {
    return true;
  }

  /** The problem's own generator, or else its shape. */
  static Supply of(PreparedProblem problem) {
    return new Declared(problem);
  }

  /**
   * From the narrowest guess to the loosest; none if the tests show no shape. Large tests are not
   * read, as a search keeps to small inputs, unless they are among {@code more}.
   */
  static List<Supply> guessed(PreparedProblem problem, List<Data> more) {
    List<Data> all = problem.plainInputs();
    List<Data> small =
        all.stream()
            .filter(input -> input.head(Guessed.LARGEST_READ).length < Guessed.LARGEST_READ)
            .toList();
    return Guesser.fromTests(
            Stream.concat((small.isEmpty() ? all : small).stream(), more.stream()).toList())
        .stream()
        .<Supply>map(guess -> new Guessed(problem.inputs(), guess))
        .toList();
  }

  record Declared(PreparedProblem problem) implements Supply {
    @Override
    public Inputs.Draw draw(long seed, int size) {
      return maker() == Maker.GENERATOR
          ? new Inputs.Draw(problem.inputs().generate(seed, size), Optional.empty())
          : problem.inputs().draw(seed, size);
    }

    @Override
    public Maker maker() {
      return problem.problem().generator().isPresent() ? Maker.GENERATOR : Maker.DECLARED_SHAPE;
    }
  }

  /** Its values grow with the size, as large tests give it bounds that no one could trace. */
  record Guessed(Inputs inputs, Guess guessed) implements Supply {
    private static final int ATTEMPTS = 4;
    private static final int LARGEST_READ = 128 << 10;

    @Override
    public Inputs.Draw draw(long seed, int size) {
      return inputs.draw(guessed.shape()::generateModest, seed, size, ATTEMPTS);
    }

    @Override
    public Maker maker() {
      return Maker.GUESSED_SHAPE;
    }

    @Override
    public Optional<Guess> guess() {
      return Optional.of(guessed);
    }
  }
}
