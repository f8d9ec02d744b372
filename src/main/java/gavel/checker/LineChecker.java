package gavel.checker;

import java.io.IOException;
import java.util.Optional;

/** Line for line, apart from white space at the end of a line and at the very end. */
final class LineChecker extends TextChecker {
  @Override
  Optional<Mismatch> compare(Cursor answer, Cursor output) throws IOException {
    while (true) {
      answer.skipShared(output);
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
}
