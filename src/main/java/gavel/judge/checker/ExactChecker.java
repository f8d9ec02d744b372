package gavel.judge.checker;

import gavel.problem.Checking;
import java.io.IOException;
import java.util.Optional;

/** Byte for byte. */
final class ExactChecker extends TextChecker {
  private final Checking.Exact rules;

  ExactChecker(Checking.Exact rules) {
    this.rules = rules;
  }

  @Override
  Optional<Mismatch> compare(Cursor answer, Cursor output) throws IOException {
    answer.skipShared(output);
    if (answer.peek() == output.peek()) {
      return Optional.empty();
    }
    Optional<Mismatch> mismatch = difference(answer, output, 0, "");
    if (rules.mayOmitLastLineBreak() && output.peek() == Cursor.END && answer.peek() == '\n') {
      answer.skip(1);
      return answer.peek() == Cursor.END ? Optional.empty() : mismatch;
    }
    return mismatch;
  }
}
