package gavel.checker;

import java.io.IOException;
import java.util.Optional;

/** Byte for byte. */
final class ExactChecker extends TextChecker {
  @Override
  Optional<Mismatch> compare(Cursor answer, Cursor output) throws IOException {
    answer.skipShared(output);
    return answer.peek() == output.peek() ? Optional.empty() : difference(answer, output, 0, "");
  }
}
