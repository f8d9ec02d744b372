package gavel.source.outline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words and signs of a text in Java's or C's syntax. Comments are dropped, and a literal is one
 * quote.
 */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//[^\\n]*+|/\\*.*?(?:\\*/|\\z))"
              + "|(?<literal>\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+(?:\"\"\")?"
              + "|R\"(?<fence>\\w{0,16})\\(.*?(?:\\)\\k<fence>\"|\\z)"
              + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?|\\d[\\w.']*+)"
              + "|#(?:[^\\n\\\\/]++|\\\\.|/(?![/*]))*+|\\p{javaJavaIdentifierPart}++|::|\\S",
          Pattern.DOTALL);

  private final List<String> tokens = new ArrayList<>();
  private final List<Integer> ends = new ArrayList<>();

  /** A directive of C's preprocessor is one token. */
  Tokens(String text) {
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      if (token.start("comment") < 0) {
        tokens.add(token.start("literal") < 0 ? token.group() : "\"");
        ends.add(token.end());
      }
    }
  }

  int size() {
    return tokens.size();
  }

  /** "" outside the text. */
  String at(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : "";
  }

  boolean isWord(int index) {
    return !at(index).isEmpty() && Character.isJavaIdentifierStart(at(index).codePointAt(0));
  }

  boolean isAnyOf(int index, String... words) {
    return Arrays.asList(words).contains(at(index));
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

  String join(int from, int to) {
    return String.join(" ", tokens.subList(from, to));
  }

  /** The offset in the text after a token; 0 before the first. */
  int end(int index) {
    return index < 0 ? 0 : ends.get(index);
  }
}
