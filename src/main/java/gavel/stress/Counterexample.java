package gavel.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.checker.Checker;
import gavel.checker.Mismatch;
import gavel.core.JudgeException;
import gavel.judge.Evidence;
import gavel.judge.Outcome;
import gavel.prepare.PreparedTest;
import gavel.prepare.TestKind;
import gavel.problem.Verdict;
import gavel.program.Ending;
import gavel.store.Data;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/**
 * An input on which a program fails.
 *
 * @param output up to 1 MB of a wrong answer, and the start of any other output
 */
public record Counterexample(
    String input, Data expected, String output, Verdict verdict, Evidence evidence) {
  private static final int LONGEST_OUTPUT = 1 << 20;

  /** Nothing if the program passes the test. */
  static Optional<Counterexample> of(PreparedTest test, Function<PreparedTest, Outcome> judge) {
    // Only the checker is handed the whole output; the evidence has an excerpt.
    AtomicReference<String> wrongOutput = new AtomicReference<>();
    Outcome outcome =
        judge.apply(
            test.kind() instanceof TestKind.Streams streams
                ? test.withKind(streams.checkedBy(overhearing(streams.checker(), wrongOutput)))
                : test);
    if (outcome instanceof Outcome.JudgeError error) {
      throw new JudgeException(error.reason());
    }
    if (!(outcome instanceof Outcome.Judged judged && judged.failed())) {
      return Optional.empty();
    }
    Evidence evidence = judged.evidence().orElseThrow();
    String output = Objects.requireNonNullElse(wrongOutput.get(), evidence.output().text());
    return Optional.of(
        new Counterexample(test.input().text(), test.answer(), output, judged.verdict(), evidence));
  }

  /** The same verdict, and for a crash the same exception or signal. */
  boolean failsLike(Counterexample other) {
    return verdict == other.verdict && crashKind().equals(other.crashKind());
  }

  private Optional<String> crashKind() {
    return evidence.crash().map(Ending.Crashed::kind);
  }

  private static Checker overhearing(Checker checker, AtomicReference<String> wrongOutput) {
    return (input, answer, output) -> {
      Optional<Mismatch> mismatch = checker.check(input, answer, output);
      if (mismatch.isPresent()) {
        wrongOutput.set(new String(output.head(LONGEST_OUTPUT), UTF_8));
      }
      return mismatch;
    };
  }
}
