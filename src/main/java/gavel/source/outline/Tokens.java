package gavel.source.outline;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The tokens of a source file, without its comments. */
public final class Tokens {
  // In each pattern, group 1 matches what is skipped.
  private static final Pattern WORDS =
      Pattern.compile(
          "(//[^\\n]*+|/\\*.*?(?:\\*/|\\z))"
              + "|(\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+(?:\"\"\")?"
              + "|R\"(?<fence>\\w{0,16})\\(.*?(?:\\)\\k<fence>\"|\\z)"
              + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?|\\d[\\w.']*+)"
              + "|#(?:[^\\n\\\\/]++|\\\\.|/(?![/*]))*+|\\p{javaJavaIdentifierPart}++|::|\\S",
          Pattern.DOTALL);

  private static final String OPERANDS_AND_OPERATORS =
      "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'"
          + "|\\.?\\d(?:[eE][-+]|[\\w.]|'(?=\\d))*+|[\\p{L}_][\\p{L}\\d_]*+|->|:[:=]|<<=?|>>=?|[-+*/%&|^<>=!]=|\\S";
  private static final Pattern C =
      Pattern.compile(
          "(?s)(//[^\\n]*+|/\\*.*?\\*/|#(?:[^\\n\\\\]++|\\\\.)*+)|R\"(\\w*)\\(.*?\\)\\2\"|\\+\\+|--|&&|\\|\\||<=>"
              + OPERANDS_AND_OPERATORS);
  private static final Pattern PYTHON =
      Pattern.compile(
          "(?s)(#[^\\n]*+|\\\\\\n)|\"\"\".*?\"\"\"|'''.*?'''|//=?|\\*\\*=?|\\n"
              + OPERANDS_AND_OPERATORS);

  private final String text;
  private final List<MatchResult> matches;
  private final List<String> tokens;

  private Tokens(Pattern pattern, String text, Function<MatchResult, String> spelling) {
    this.text = text;
    matches = pattern.matcher(text).results().filter(match -> match.start(1) < 0).toList();
    tokens = matches.stream().map(spelling).toList();
  }

  /**
   * For outlines of C-like code, which may have errors. Each literal becomes one quotation mark, a
   * preprocessor directive is one token, and operators are split into characters.
   */
  static Tokens ofWords(String text) {
    return new Tokens(WORDS, text, match -> match.start(2) < 0 ? match.group() : "\"");
  }

  /** For changing C or C++. Literals and operators are whole, and directives are skipped. */
  public static Tokens ofC(String text) {
    return new Tokens(C, text, MatchResult::group);
  }

  /** As {@link #ofC}, but for Python, where a line break is a token. */
  public static Tokens ofPython(String text) {
    return new Tokens(PYTHON, text, MatchResult::group);
  }

  public int size() {
    return tokens.size();
  }

  /** The token at an index, or "" outside the text. */
  public String at(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : "";
  }

  boolean isWord(int index) {
    return !at(index).isEmpty() && Character.isJavaIdentifierStart(at(index).codePointAt(0));
  }

  boolean isAnyOf(int index, String... words) {
    return Arrays.asList(words).contains(at(index));
  }

  /** 1 for a directive that opens a condition, -1 for one that closes it, and otherwise 0. */
  int conditionChange(int index) {
    return at(index).matches("(?s)#\\s*if.*") ? 1 : at(index).matches("(?s)#\\s*endif.*") ? -1 : 0;
  }

  boolean holds(String... sequence) {
    return Collections.indexOfSubList(tokens, Arrays.asList(sequence)) >= 0;
  }

  boolean holdsAnyOf(String... words) {
    return !Collections.disjoint(tokens, Set.of(words));
  }

  /** The index after the bracket that closes the one at {@code index}, or the end. */
  int after(int index, String closing) {
    String opening = at(index);
    int next = index + 1;
    for (int depth = 1; next < size() && depth > 0; next++) {
      depth += at(next).equals(opening) ? 1 : at(next).equals(closing) ? -1 : 0;
    }
    return next;
  }

  public String join(int from, int to) {
    return String.join(" ", tokens.subList(from, Math.min(to, size())));
  }

  /** The offset in the text after a token; 0 before the first. */
  public int end(int index) {
    return index < 0 ? 0 : matches.get(index).end();
  }

  public int start(int index) {
    return matches.get(index).start();
  }

  public int line(int index) {
    return 1 + StringUtils.countMatches(text.substring(0, start(index)), '\n');
  }
}
