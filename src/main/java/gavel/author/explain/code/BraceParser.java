package gavel.author.explain.code;

import gavel.author.explain.code.Clause.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds the clauses of Java, C and C++. */
record BraceParser(Code code) {
  List<Clause> parse() {
    return members(new Span(0, code.size()));
  }

  private List<Clause> members(Span span) {
    List<Clause> found = new ArrayList<>();
    for (int i = span.first(); i < span.end(); i = found.get(found.size() - 1).end()) {
      found.add(member(i, span.end()));
    }
    return found;
  }

  private Clause member(int first, int limit) {
    Kind kind = Kind.DECLARATION;
    for (int i = first; i < limit && !code.is(i, ";", "="); i = code.after(i)) {
      if (code.is(i, "{")) {
        List<Clause> body =
            switch (kind) {
              case TYPE -> members(code.inside(i));
              case FUNCTION -> statements(code.inside(i));
              default -> List.of();
            };
        return new Clause(kind, first, i, code.after(i), body, true, false);
      }
      if (code.is(i, "class", "struct", "interface", "enum", "namespace", "union", "record")) {
        kind = Kind.TYPE;
      } else if (code.is(i, "(") && !(code.isJava() && kind == Kind.TYPE)) {
        kind = Kind.FUNCTION;
      }
    }
    return Clause.simple(Kind.DECLARATION, first, past(first, limit, ";"));
  }

  private List<Clause> statements(Span span) {
    List<Clause> found = new ArrayList<>();
    for (int i = span.first(); i < span.end(); ) {
      i = statement(i, span.end(), false, found);
    }
    return found;
  }

  /** Adds the clauses of one statement, and returns where it ends. */
  private int statement(int first, int limit, boolean continues, List<Clause> found) {
    int headEnd = headEnd(first);
    if (headEnd < 0 || headEnd >= limit) {
      found.add(simple(first, limit));
      return found.get(found.size() - 1).end();
    }
    boolean hasBlock = code.is(headEnd, "{");
    List<Clause> body = hasBlock ? statements(code.inside(headEnd)) : new ArrayList<>();
    int end = hasBlock ? code.after(headEnd) : statement(headEnd, limit, false, body);
    Kind kind =
        code.is(first, "for", "while", "do")
            ? Kind.LOOP
            : code.is(first, "if", "else") ? Kind.BRANCH : Kind.BLOCK;
    found.add(new Clause(kind, first, headEnd, end, body, hasBlock, continues));
    if (code.is(first, "do") && code.is(end, "while") && end < limit) {
      int last = past(end, limit, ";");
      found.add(new Clause(Kind.LOOP, end, last, last, List.of(), false, true));
      return last;
    }
    boolean goesOn =
        kind == Kind.BRANCH
            ? code.is(end, "else") && (code.is(first, "if") || headEnd > first + 1)
            : code.is(first, "try", "catch") && code.is(end, "catch", "finally");
    return goesOn && end < limit ? statement(end, limit, true, found) : end;
  }

  /** -1 for a statement with no body. A call before a brace is a macro that loops. */
  private int headEnd(int first) {
    if (code.is(first, "{")) {
      return first;
    }
    if (code.is(first, "else")) {
      return code.is(first + 1, "if") ? code.after(first + 2) : first + 1;
    }
    if (code.isWord(first)
        && code.is(first + 1, "(")
        && (code.is(first, "if", "for", "while") || code.is(code.after(first + 1), "{"))) {
      return code.after(first + 1);
    }
    return code.is(first, "do", "try", "finally") ? first + 1 : -1;
  }

  private Clause simple(int first, int limit) {
    if (code.is(first, "case", "default") || (code.isWord(first) && code.is(first + 1, ":"))) {
      return Clause.simple(Kind.LABEL, first, past(first, limit, ":", "->"));
    }
    return Clause.simple(
        Variables.firstDeclared(code, first) < 0 ? Kind.STATEMENT : Kind.DECLARATION,
        first,
        past(first, limit, ";"));
  }

  private int past(int first, int limit, String... ends) {
    int next = first;
    while (next < limit && !code.is(next, ends)) {
      next = code.after(next);
    }
    return Math.min(limit, next + 1);
  }
}
