package gavel.problem.format.project.gradle;

import java.util.List;

/** A position in a list of tokens. */
final class Tokens {
  private final List<Token> tokens;
  private int next;

  Tokens(List<Token> tokens) {
    this.tokens = tokens;
  }

  boolean hasNext() {
    return next < tokens.size();
  }

  Token peek(int ahead) {
    return next + ahead < tokens.size() ? tokens.get(next + ahead) : Token.END;
  }

  Token next() {
    Token token = peek(0);
    skip(1);
    return token;
  }

  void skip(int count) {
    next = Math.min(tokens.size(), next + count);
  }

  /** Skips the next token if it is one of these. */
  boolean take(String... texts) {
    boolean found = peek(0).is(texts);
    skip(found ? 1 : 0);
    return found;
  }

  /** Skips up to and including a symbol, and returns the first token before it, or else "". */
  String firstBefore(String closer) {
    String first = peek(0).is(closer) ? "" : peek(0).text();
    while (hasNext() && !take(closer)) {
      skip(1);
    }
    return first;
  }

  List<Token> rest() {
    return tokens.subList(next, tokens.size());
  }
}
