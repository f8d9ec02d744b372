package gavel.judge.checker;

import gavel.problem.Checking;
import java.io.IOException;
import java.util.Optional;

/** Token for token, in constant memory however long a token is. */
final class TokenChecker extends TextChecker {
  private final Checking.Tokens rules;
  private final Optional<NumberTolerance> closeness;

  TokenChecker(Checking.Tokens rules) {
    this.rules = rules;
    this.closeness = rules.tolerance().map(NumberTolerance::new);
  }

  @Override
  Optional<Mismatch> compare(Cursor answer, Cursor output) throws IOException {
    while (true) {
      // Two quick passes over the windows leave only their ends, and tokens that differ.
      answer.skipSharedTokens(output);
      if (!rules.exactSpace()) {
        answer.skipRespacedTokens(output);
      }
      if (!skipSpace(answer, output)) {
        return difference(answer, output, 0, "");
      }
      if (answer.peek() == Cursor.END && output.peek() == Cursor.END) {
        return Optional.empty();
      }
      Optional<Mismatch> mismatch = compareToken(answer, output);
      if (mismatch.isPresent()) {
        return mismatch;
      }
    }
  }

  /** Returns false if the white space had to be the same, and is not. */
  private boolean skipSpace(Cursor answer, Cursor output) throws IOException {
    if (!rules.exactSpace()) {
      answer.skipSpace();
      output.skipSpace();
      return true;
    }
    while (Cursor.isSpace(answer.peek()) && answer.peek() == output.peek()) {
      answer.skip(1);
      output.skip(1);
    }
    return !Cursor.isSpace(answer.peek()) && !Cursor.isSpace(output.peek());
  }

  Optional<Mismatch> compareToken(Cursor answer, Cursor output) throws IOException {
    for (boolean first = true; ; first = false) {
      int expected = answer.pieceLength();
      int actual = output.pieceLength();
      int shared = answer.agreement(output, Math.min(expected, actual), rules.ignoreCase());
      boolean whole = Math.max(expected, actual) < Cursor.LONGEST_PIECE;
      if (shared != expected || shared != actual) {
        if (!first
            || !whole
            || closeness.isEmpty()
            || !NumberTolerance.isNumber(answer.text(expected))) {
          return difference(answer, output, shared, "");
        }
        if (!closeness.get().accepts(answer.text(expected), output.text(actual))) {
          return difference(answer, output, 0, " (" + closeness.get() + ")");
        }
      }
      answer.skip(expected);
      output.skip(actual);
      if (whole) {
        return Optional.empty();
      }
    }
  }
}
