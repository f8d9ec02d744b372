package gavel.author.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.judge.checker.Checker;
import gavel.judge.checker.Mismatch;
import gavel.judge.kind.PreparedTest;
import gavel.judge.kind.io.OutputCheck;
import gavel.judge.result.Evidence;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Ending;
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

  /** Returns nothing if the program passes the test. */
  static Optional<Counterexample> of(PreparedTest test, Function<PreparedTest, Outcome> judge) {
    // Only the checker is handed the whole output; the evidence has an excerpt.
    AtomicReference<String> wrongOutput = new AtomicReference<>();
    Outcome outcome =
        judge.apply(
            test.check() instanceof OutputCheck streams
                ? test.withCheck(streams.checkedBy(recording(streams.checker(), wrongOutput)))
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

  private static Checker recording(Checker checker, AtomicReference<String> wrongOutput) {
    return (input, answer, output) -> {
      Optional<Mismatch> mismatch = checker.check(input, answer, output);
      if (mismatch.isPresent()) {
        wrongOutput.set(new String(output.head(LONGEST_OUTPUT), UTF_8));
      }
      return mismatch;
    };
  }
}
