package gavel.author.stress;

import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.PreparedTest;
import gavel.judge.tools.Reference;
import gavel.problem.Group;
import java.time.Duration;

/** A random input that is ready to be run as a test, or the reason why it cannot be one. */
sealed interface Candidate {
  /** {@code time} is how long the reference took to answer. */
  record Answered(PreparedTest test, Duration time) implements Candidate {}

  /** {@code tooLarge} means that a smaller input would probably be usable. */
  record Unusable(String why, boolean tooLarge) implements Candidate {}

  /** Asks the reference, or the solution of --against, for the answer. */
  static Candidate of(PreparedProblem problem, Data input, Duration timeAllowed) {
    if (problem.problem().isInteractive()) {
      return new Answered(problem.inputTests().test("random", Group.RANDOM, input), Duration.ZERO);
    }
    Reference.Attempt attempt = problem.reference().attempt(input, timeAllowed);
    return attempt
        .answer()
        .<Candidate>map(
            answer ->
                new Answered(
                    problem.inputTests().test("random", Group.RANDOM, input, answer),
                    attempt.time()))
        .orElse(new Unusable(attempt.failure(), attempt.tooLarge()));
  }
}
