package gavel.judge.result;

import gavel.problem.Verdict;
import gavel.run.Ending;
import java.util.Optional;

/**
 * What a student may learn from failing a hidden test. It holds nothing of that test's content.
 *
 * @param crash the kind of crash, if it is one that {@link Advice} knows. A program could spell out
 *     the test in any other name
 */
public record Clue(Optional<String> crash, Optional<SmallInput> smallInput) {
  public static final Clue NONE = new Clue(Optional.empty(), Optional.empty());

  /** How the program failed on a small input that is none of the problem's tests. */
  public record SmallInput(Verdict verdict, Evidence evidence) {}

  public Clue {
    crash = crash.filter(kind -> Advice.onCrash(kind).isPresent());
  }

  public static Clue of(Outcome failure, Optional<SmallInput> smallInput) {
    return new Clue(
        failure
            .evidence()
            .filter(any -> failure.verdict() == Verdict.RE)
            .flatMap(Evidence::crash)
            .map(Ending.Crashed::kind),
        smallInput);
  }
}
