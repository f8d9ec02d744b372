package gavel.judge.kind.unit;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the statements that only fill a variable, such as "edge = 7;" or "CASES.append(7)". */
final class Assignments {
  private static final Pattern BEFORE =
      Pattern.compile("(?:[;{}\\n]|\\A)[ \\t]*((?:(?:this|self|cls)\\.)?)\\z");
  private static final Pattern AFTER =
      Pattern.compile(
          "\\s*(?:\\+?=(?!=)|\\[|\\.(?:add|put|append|extend|update|insert|push)\\w*\\()");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)\"\"\".*?\"\"\"|'''.*?'''|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|\\\\\\n|[()\\[\\]{};\\n]");
  private static final int LONGEST_LEAD = 200;

  /** Offsets in a file's text. The end comes before any semicolon. */
  record Statement(int start, int end) {}

  private Assignments() {}

  /** The statement, if the name between these offsets starts one that fills it. */
  static Optional<Statement> at(CharSequence text, int from, int to, boolean isPython) {
    Matcher before = BEFORE.matcher(text).region(Math.max(0, from - LONGEST_LEAD), from);
    if (!before.find() || !AFTER.matcher(text).region(to, text.length()).lookingAt()) {
      return Optional.empty();
    }
    Matcher token = TOKEN.matcher(text).region(to, text.length());
    for (int depth = 0; depth >= 0 && token.find(); ) {
      depth += token.group().matches("[(\\[{]") ? 1 : token.group().matches("[)\\]}]") ? -1 : 0;
      if (depth == 0 && (token.group().equals(";") || (isPython && token.group().equals("\n")))) {
        return Optional.of(new Statement(before.start(1), token.start()));
      }
    }
    return Optional.empty();
  }
}
