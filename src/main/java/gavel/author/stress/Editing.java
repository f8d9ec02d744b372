package gavel.author.stress;

import gavel.judge.PreparedProblem;
import gavel.problem.shape.Reduction;
import gavel.problem.shape.Shape;
import gavel.problem.shape.guess.Guess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a failing input is made simpler.
 *
 * @param shapes whose reductions are tried, in order
 * @param freely whether, in an input that fits none of them, any lines and words may go; a
 *     validator then judges
 */
record Editing(List<Shape> shapes, boolean freely) {
  private static final int LONGEST_FREELY_EDITED = 4 << 20;

  /**
   * A generator's inputs may have patterns that no shape declares, such as a permutation. Edits
   * keep to those.
   *
   * @param learnt the shape of some generated inputs
   * @param mayGuess whether an input may be edited where nothing says what is legal
   */
  static Editing of(PreparedProblem problem, Optional<Guess> learnt, boolean mayGuess) {
    Optional<Shape> declared = problem.problem().shape();
    boolean validates = problem.validation().hasValidator();
    Optional<Shape> guessed =
        learnt
            .filter(guess -> declared.isPresent() ? guess.hasPatterns() : validates || mayGuess)
            .map(Guess::shape);
    return new Editing(
        Stream.concat(
                guessed.stream(), declared.filter(any -> validates || guessed.isEmpty()).stream())
            .toList(),
        validates && declared.isEmpty());
  }

  boolean isPossible() {
    return freely || !shapes.isEmpty();
  }

  List<Reduction> reductions(String input) {
    List<Reduction> all = new ArrayList<>();
    shapes.forEach(shape -> all.addAll(shape.reductions(input)));
    // Free edits come last of all, as they find every gap in a validator.
    if (freely && all.isEmpty() && input.length() <= LONGEST_FREELY_EDITED) {
      all.addAll(TextReducer.reductions(input));
    }
    return all;
  }
}
