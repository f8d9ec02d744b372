package gavel.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.ByteSize;
import gavel.base.store.Data;
import gavel.problem.AnswerPattern;
import gavel.problem.Checking;
import java.util.Optional;

/**
 * Looks for a match of the answer in the output. RE2 never backtracks, so the time is linear in the
 * output.
 */
final class RegexChecker implements Checker {
  private static final ByteSize LARGEST = ByteSize.megabytes(8);

  private final Checking.Regex rules;

  RegexChecker(Checking.Regex rules) {
    this.rules = rules;
  }

  @Override
  public Optional<Mismatch> check(Data input, Data answer, Data output) {
    byte[] printed = output.normalised().head((int) LARGEST.bytes());
    return new AnswerPattern(answer).isFoundIn(new String(printed, UTF_8), rules.ignoreCase())
        ? Optional.empty()
        : Optional.of(
            new Mismatch(
                "the output has no match of the pattern"
                    + (printed.length < LARGEST.bytes() ? "" : " in its first " + LARGEST),
                Optional.empty()));
  }
}
