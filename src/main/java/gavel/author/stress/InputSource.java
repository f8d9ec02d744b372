package gavel.author.stress;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.tools.Inputs;
import gavel.judge.tools.Validation;
import java.util.Optional;

/** Where a search takes its inputs from. Safe to call from several threads. */
public interface InputSource {
  /** What makes the inputs, which decides how sure it is that they are legal. */
  enum Kind {
    DECLARED_SHAPE,
    GENERATOR,
    GUESSED_SHAPE
  }

  /** An input, and why it cannot be used if it cannot. */
  record Draw(Data input, Optional<Validation.Objection> objection) {
    static Draw of(Data input, Optional<String> whyIllegal) {
      return new Draw(input, whyIllegal.map(why -> new Validation.Objection(why, false)));
    }
  }

  /**
   * Makes one input.
   *
   * @throws JudgeException if it is broken
   */
  Draw draw(long seed, int size);

  Kind kind();

  /** Present if the inputs come from a guessed shape. */
  default Optional<GuessedInputs> guessed() {
    return Optional.empty();
  }

  default boolean growsWithSize() {
    return true;
  }

  /** The problem's own generator, or else its shape. */
  static InputSource of(PreparedProblem problem) {
    return new Declared(problem);
  }

  record Declared(PreparedProblem problem) implements InputSource {
    @Override
    public Draw draw(long seed, int size) {
      if (kind() == Kind.GENERATOR) {
        return new Draw(problem.inputs().generate(seed, size), Optional.empty());
      }
      Inputs.Draw drawn = problem.inputs().draw(seed, size);
      return Draw.of(drawn.input(), drawn.objection());
    }

    @Override
    public Kind kind() {
      return problem.problem().generator().isPresent() ? Kind.GENERATOR : Kind.DECLARED_SHAPE;
    }
  }
}
