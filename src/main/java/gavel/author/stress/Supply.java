package gavel.author.stress;

import gavel.judge.PreparedProblem;
import gavel.judge.tools.Inputs;
import java.util.Optional;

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
  default Optional<GuessedSupply> guessed() {
    return Optional.empty();
  }

  default boolean growsWithSize() {
    return true;
  }

  /** The problem's own generator, or else its shape. */
  static Supply of(PreparedProblem problem) {
    return new Declared(problem);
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
}
