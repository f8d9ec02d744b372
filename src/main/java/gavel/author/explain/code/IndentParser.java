package gavel.author.explain.code;

import gavel.author.explain.code.Clause.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds the clauses of Python. */
final class IndentParser {
  private final Code code;
  private int next;

  IndentParser(Code code) {
    this.code = code;
  }

  List<Clause> parse() {
    return deeperThan(-1);
  }

  private List<Clause> deeperThan(int depth) {
    List<Clause> found = new ArrayList<>();
    while (next < code.size() && code.indent(next).length() > depth) {
      found.add(clause());
    }
    return found;
  }

  private Clause clause() {
    int first = next;
    do {
      next = code.after(next);
    } while (next < code.size() && !code.followsALineBreak(next));
    Kind kind =
        switch (code.at(first)) {
          case "class" -> Kind.TYPE;
          case "def", "async" -> Kind.FUNCTION;
          case "for", "while" -> Kind.LOOP;
          case "if", "elif", "else" -> Kind.BRANCH;
          case "try", "except", "finally", "with" -> Kind.BLOCK;
          default -> code.is(next - 1, ":") ? Kind.BLOCK : Kind.STATEMENT;
        };
    if (kind == Kind.STATEMENT) {
      return Clause.simple(kind, first, next);
    }
    boolean hasBlock = code.is(next - 1, ":");
    int headEnd =
        hasBlock ? next : Math.min(next, code.split(new Span(first, next), ":").get(0).end() + 1);
    List<Clause> body =
        headEnd == next
            ? deeperThan(code.indent(first).length())
            : List.of(Clause.simple(Kind.STATEMENT, headEnd, next));
    boolean continues = code.is(first, "elif", "else", "except", "finally");
    return new Clause(kind, first, headEnd, next, body, hasBlock, continues);
  }
}
