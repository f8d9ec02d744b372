package gavel.judge.kind.io;

import java.util.Iterator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** An answer that was copied from a terminal shows the typed input among the program's output. */
final class TypedInput {
  static final String HINT =
      "the output is right but for the input, which the answer shows too; unless the problem asks for that, its answer file was copied from a terminal, and its author should take out what was typed";

  private TypedInput() {}

  /**
   * Whether the answer is the output with each line of the input at the end of one of its lines.
   */
  static boolean explains(String input, String answer, String output) {
    String printed = StringUtils.deleteWhitespace(output);
    Iterator<String> typed = linesOf(input).iterator();
    int matched = 0;
    for (String line : linesOf(answer)) {
      String own = line;
      if (!printed.startsWith(line, matched)) {
        String next = typed.hasNext() ? typed.next() : "";
        if (!line.endsWith(next)) {
          return false;
        }
        own = line.substring(0, line.length() - next.length());
      }
      if (!printed.startsWith(own, matched)) {
        return false;
      }
      matched += own.length();
    }
    return !input.isBlank() && !typed.hasNext() && matched > 0 && matched == printed.length();
  }

  private static List<String> linesOf(String text) {
    return text.lines().map(StringUtils::deleteWhitespace).filter(line -> !line.isEmpty()).toList();
  }
}
