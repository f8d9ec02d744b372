package gavel.author.explain.code;

import java.util.List;
import java.util.stream.Stream;

/**
 * A simple statement, or a head with its body. An {@code else}, a {@code catch} and the {@code
 * while} of a do loop are clauses of their own, which continue the one before. Positions are
 * indexes of tokens, and ends are exclusive.
 *
 * @param hasBlock whether the body is in braces or, in Python, on lines of its own
 */
public record Clause(
    Kind kind,
    int first,
    int headEnd,
    int end,
    List<Clause> body,
    boolean hasBlock,
    boolean continues) {
  /** What a clause is. */
  public enum Kind {
    TYPE,
    FUNCTION,
    LOOP,
    BRANCH,
    /** Any other head with a body, such as {@code switch} or {@code try}. */
    BLOCK,
    LABEL,
    DECLARATION,
    STATEMENT
  }

  static Clause simple(Kind kind, int first, int end) {
    return new Clause(kind, first, end, end, List.of(), false, false);
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  public boolean isSimple() {
    return is(Kind.STATEMENT) || is(Kind.DECLARATION);
  }

  public boolean contains(int token) {
    return first <= token && token < end;
  }

  /** This clause and all within it, in the order of the text. */
  public Stream<Clause> flattened() {
    return Stream.concat(Stream.of(this), body.stream().flatMap(Clause::flattened));
  }
}
