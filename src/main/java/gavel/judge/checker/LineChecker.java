package gavel.judge.checker;

import gavel.problem.Checking;
import java.io.IOException;
import java.util.Optional;

/** Line for line, apart from white space at the end of a line and at the very end. */
final class LineChecker extends TextChecker {
  private final Optional<TokenChecker> numbers;

  LineChecker(Checking.Lines rules) {
    numbers =
        rules
            .tolerance()
            .map(
                tolerance ->
                    new TokenChecker(new Checking.Tokens(false, true, Optional.of(tolerance))));
  }

  @Override
  Optional<Mismatch> compare(Cursor answer, Cursor output) throws IOException {
    while (true) {
      if (numbers.isEmpty()) {
        answer.skipShared(output);
      } else if (isInAToken(answer) && isInAToken(output)) {
        Optional<Mismatch> mismatch = numbers.get().compareToken(answer, output);
        if (mismatch.isPresent()) {
          return mismatch;
        }
        continue;
      } else if (answer.peek() == output.peek() && answer.peek() != Cursor.END) {
        answer.skip(1);
        output.skip(1);
        continue;
      }
      if (answer.peek() == Cursor.END || output.peek() == Cursor.END) {
        answer.skipSpace();
        output.skipSpace();
        return answer.peek() == output.peek()
            ? Optional.empty()
            : difference(answer, output, 0, "");
      }
      Optional<Mismatch> unlessBothEnd = difference(answer, output, 0, "");
      if (!skipToLineEnd(answer) || !skipToLineEnd(output)) {
        return unlessBothEnd;
      }
    }
  }

  /** Returns whether the rest of the line was blank. */
  private static boolean skipToLineEnd(Cursor text) throws IOException {
    while (text.peek() != '\n' && Cursor.isSpace(text.peek())) {
      text.skip(1);
    }
    return text.peek() == '\n' || text.peek() == Cursor.END;
  }

  private static boolean isInAToken(Cursor text) throws IOException {
    return text.peek() != Cursor.END && !Cursor.isSpace(text.peek());
  }
}
