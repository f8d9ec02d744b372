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
record RegexChecker(Checking.Regex rules) implements Checker {
  private static final ByteSize LARGEST = ByteSize.megabytes(8);

  @Override
  public Optional<Mismatch> check(Data input, Data answer, Data output) {
    byte[] printed = output.normalised().head((int) LARGEST.bytes());
    String scope = printed.length < LARGEST.bytes() ? "" : " in its first " + LARGEST;
    return new AnswerPattern(answer).isFoundIn(new String(printed, UTF_8), rules.ignoreCase())
        ? Optional.empty()
        : Optional.of(Mismatch.of("the output has no match of the pattern" + scope));
  }
}
