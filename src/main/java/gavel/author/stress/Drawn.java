package gavel.author.stress;

import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.Reference;
import gavel.problem.Group;
import java.time.Duration;

/** What came of drawing an input and asking for its answer. */
sealed interface Drawn {
  /** {@code time} is what its answer took. */
  record Answered(PreparedTest test, Duration time) implements Drawn {}

  /** {@code tooLarge} says that a smaller input would likely do. */
  record Unusable(String why, boolean tooLarge) implements Drawn {}

  /** The other solution, or the reference, gets no more than {@code patience}. */
  static Drawn of(PreparedProblem problem, Data input, Duration patience) {
    if (problem.problem().isInteractive()) {
      return new Answered(problem.inputTests().test("random", Group.RANDOM, input), Duration.ZERO);
    }
    Reference.Attempt attempt = problem.reference().attempt(input, patience);
    return attempt
        .answer()
        .<Drawn>map(
            answer ->
                new Answered(
                    problem.inputTests().test("random", Group.RANDOM, input, answer),
                    attempt.time()))
        .orElse(new Unusable(attempt.failure(), attempt.tooLarge()));
  }
}
