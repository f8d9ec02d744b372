package gavel.source.mutation;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The tokens of a file in C, C++ or Python, with their places. Comments and directives are left
 * out.
 */
record Lexemes(String text, List<MatchResult> tokens) {
  private static final String COMMON =
      "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'"
          + "|\\.?\\d(?:[eE][-+]|[\\w.]|'(?=\\d))*+|[\\p{L}_][\\p{L}\\d_]*+|->|:[:=]|<<=?|>>=?|[-+*/%&|^<>=!]=|\\S";
  private static final Pattern C =
      Pattern.compile(
          "(?s)(//[^\\n]*+|/\\*.*?\\*/|#(?:[^\\n\\\\]++|\\\\.)*+)|R\"(\\w*)\\(.*?\\)\\2\"|\\+\\+|--|&&|\\|\\||<=>"
              + COMMON);
  private static final Pattern PYTHON =
      Pattern.compile(
          "(?s)(#[^\\n]*+|\\\\\\n)|\"\"\".*?\"\"\"|'''.*?'''|//=?|\\*\\*=?|\\n" + COMMON);

  static Lexemes ofC(String text) {
    return of(C, text);
  }

  /** A line break is a token. */
  static Lexemes ofPython(String text) {
    return of(PYTHON, text);
  }

  private static Lexemes of(Pattern pattern, String text) {
    return new Lexemes(
        text, pattern.matcher(text).results().filter(token -> token.group(1) == null).toList());
  }

  int size() {
    return tokens.size();
  }

  /** "" outside the text. */
  String at(int index) {
    return index >= 0 && index < size() ? tokens.get(index).group() : "";
  }

  int start(int index) {
    return tokens.get(index).start();
  }

  int end(int index) {
    return tokens.get(index).end();
  }

  int line(int index) {
    return 1 + StringUtils.countMatches(text.substring(0, start(index)), '\n');
  }

  /** With a space between any two. */
  String join(int from, int to) {
    return IntStream.range(from, to).mapToObj(this::at).collect(Collectors.joining(" "));
  }

  /** The index of the bracket that closes the one at {@code index}, or the size. */
  int closing(int index) {
    int depth = 0;
    int next = index;
    for (; next < size(); next++) {
      depth += at(next).matches("[(\\[{]") ? 1 : at(next).matches("[)\\]}]") ? -1 : 0;
      if (depth <= 0) {
        break;
      }
    }
    return next;
  }
}
