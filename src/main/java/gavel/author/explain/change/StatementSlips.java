package gavel.author.explain.change;

import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Clause.Kind;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import gavel.author.explain.code.Variable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Undoes slips with whole statements: one too many, one missing, one in the wrong block. */
final class StatementSlips {
  private final Draft draft;
  private final Code code;

  StatementSlips(Draft draft) {
    this.draft = draft;
    code = draft.code;
  }

  void propose() {
    if (code.isPython()) {
      body(code.top());
    }
    for (Clause clause : code.clauses()) {
      if (!clause.is(Kind.TYPE) && !clause.body().isEmpty()) {
        body(clause.body());
        ends(clause);
      }
    }
  }

  private void body(List<Clause> body) {
    List<Span> statements = Code.statements(body);
    for (int i = 0; i < statements.size(); i++) {
      Span statement = statements.get(i);
      Clause clause = clauseAt(statement.first());
      if (clause.is(Kind.FUNCTION) || clause.is(Kind.TYPE) || clause.is(Kind.LABEL)) {
        continue;
      }
      if (!clause.is(Kind.DECLARATION)) {
        draft.add(
            clause.isSimple() ? (Wording.prints(code, statement) ? 2 : 3.1) : 4.4,
            draft.remove(statement));
      }
      Optional<Span> before = Optional.of(i - 1).filter(k -> k >= 0).map(statements::get);
      Optional<Span> next =
          Optional.of(i + 1).filter(k -> k < statements.size()).map(statements::get);
      next.ifPresent(other -> move(3.6, statement, other, true));
      if (!clause.isSimple() && !clause.body().isEmpty()) {
        across(clause, statement, before, next);
      } else if (code.is(statement.first(), "print") && code.isPython()) {
        draft.replace(2, statement, "return " + code.text(code.inside(statement.first() + 1)));
      } else if (code.isPython() && code.split(statement, "=", "+=", "return").size() == 1) {
        draft.replace(3.5, statement, "return " + code.text(statement));
      }
    }
    body.stream()
        .filter(clause -> clause.is(Kind.BRANCH) && clause.first() > 0)
        .forEach(clause -> branch(clause, body));
  }

  /** A statement on the wrong side of a brace, or with the wrong indentation. */
  private void across(Clause clause, Span whole, Optional<Span> before, Optional<Span> next) {
    List<Span> inner = Code.statements(clause.body());
    Span first = inner.get(0);
    Span last = inner.get(inner.size() - 1);
    before.ifPresent(outer -> move(2.6, outer, first, false));
    next.ifPresent(outer -> move(2.8, outer, last, true));
    if (inner.size() > 1) {
      move(2.8, first, whole, false);
      move(2, last, whole, true);
    }
    if (code.is(first.first(), ";") && !clause.hasBlock() && next.isPresent()) {
      draft.add(1, Change.of(code, first.first(), first.end(), ""));
    }
    Clause tail = clauseAt(last.end() - 1, clause);
    if (clause.is(Kind.LOOP) && tail.continues() && tail.body().size() == 1) {
      // As in "else: return -1" within the loop of a search.
      Clause only = tail.body().get(0);
      draft
          .insert(Draft.unindented(code, new Span(only.first(), only.end())), whole, true)
          .ifPresent(
              added -> draft.add(2, List.of(Change.of(code, tail.first(), tail.end(), ""), added)));
    }
    if (clause.is(Kind.LOOP)) {
      startValues(whole, first, last);
      // A loop over the input must read again what was read before it.
      before
          .map(outer -> Draft.unindented(code, outer))
          .filter(text -> Fix.reads(text) > 0 && clauseAt(before.get().first()).is(Kind.STATEMENT))
          .flatMap(text -> draft.insert(text, last, true))
          .ifPresent(added -> draft.add(2.5, added));
    }
  }

  private void startValues(Span loop, Span first, Span last) {
    List<String> words = code.words(loop.first(), loop.end());
    for (Variable variable : draft.variables.visibleAt(loop.first())) {
      String name = variable.name();
      if (!words.contains(name) || variable.declared() >= loop.first()) {
        continue;
      }
      int declared = variable.declared();
      if (code.is(declared + 1, "=") && code.is(declared + 3, ",", ";")) {
        insert(2.7, name + " = " + code.at(declared + 2), first, false);
      }
      if (variable.mayBeANumber()) {
        insert(2.9, name + " = 0", loop, false);
        insert(3, name + " = 0", first, false);
        insert(4.2, name + " = 0", last, true);
        insert(4.2, name + " = 1", first, false);
        insert(3.8, name + " += 1", last, true);
        insert(4.6, name + " -= 1", last, true);
      }
      for (Variable other : draft.variables.visibleAt(last.first())) {
        if (other.isLike(variable) && !other.equals(variable) && words.contains(other.name())) {
          for (Span statement : Code.statements(clauseAt(loop.first()).body())) {
            insert(6, name + " = " + other.name(), statement, false);
          }
        }
      }
    }
  }

  private void branch(Clause clause, List<Clause> siblings) {
    int first = clause.first();
    boolean followsAnIf =
        siblings.stream()
            .anyMatch(
                other ->
                    other.end() == first
                        && code.condition(other).isPresent()
                        && other.is(Kind.BRANCH));
    if (code.is(first, "if") && followsAnIf) {
      draft.replace(2.6, first, code.isPython() ? "elif" : "else if");
    } else if (code.is(first, "elif") || (code.is(first, "else") && !code.isPython())) {
      draft.replace(3.2, first, code.isPython() ? "if" : "");
    }
    if (code.is(first, "if") && !code.is(clause.end(), "else", "elif")) {
      draft.replace(4.4, first, "while");
    }
    if (!clause.body().isEmpty()
        && code.around(first).stream().anyMatch(outer -> outer.is(Kind.LOOP))) {
      List<Span> inner = Code.statements(clause.body());
      insert(3.7, "break", inner.get(inner.size() - 1), true);
    }
  }

  /** A function that lacks its last return, or a special case at its start. */
  private void ends(Clause function) {
    if (!function.is(Kind.FUNCTION)
        || code.words(function.first(), function.headEnd()).contains("void")) {
      return;
    }
    List<Span> statements = Code.statements(function.body());
    Span last = statements.get(statements.size() - 1);
    List<Variable> visible = draft.variables.visibleAt(last.first());
    List<String> results =
        code.isPython()
            ? List.of("0", "1", "[]", "False", "True")
            : code.words(function.first(), function.headEnd()).contains("boolean")
                ? List.of("false", "true")
                : code.isJava() && !code.is(name(function) - 1, "int", "long", "double")
                    ? List.of()
                    : List.of("0", "1");
    if (!code.is(last.first(), "return") && !code.isJava()) {
      Stream.concat(visible.stream().map(Variable::name), results.stream())
          .forEach(result -> insert(2.7, "return " + result, last, true));
    }
    for (Variable parameter : visible.stream().filter(Variable::isParameter).toList()) {
      String name = parameter.name();
      Stream<String> cases =
          Stream.concat(
              Stream.of(name + " == 0", name + " == 1").filter(any -> parameter.mayBeANumber()),
              Stream.of("not " + name).filter(any -> code.isPython()));
      String guard = code.isPython() ? "if %s:\n    return %s" : "if (%s) return %s";
      cases.forEach(
          edge ->
              results.forEach(
                  result -> insert(3.4, guard.formatted(edge, result), statements.get(0), false)));
    }
  }

  private int name(Clause function) {
    return function.first() + code.words(function.first(), function.headEnd()).indexOf("(") - 1;
  }

  private void insert(double cost, String text, Span beside, boolean after) {
    draft.insert(draft.statement(text), beside, after).ifPresent(added -> draft.add(cost, added));
  }

  /** A move over a short distance is one place. */
  private void move(double cost, Span statement, Span beside, boolean after) {
    if (clauseAt(statement.first()).is(Kind.FUNCTION)) {
      return;
    }
    Change removed = draft.remove(statement);
    draft
        .insert(Draft.unindented(code, statement), beside, after)
        .flatMap(added -> Fix.of(List.of(removed, added), cost))
        .ifPresent(
            both -> {
              Change joined = Change.joining(both.changes());
              boolean isShort = code.lineAt(joined.to()) - code.lineAt(joined.from()) < 2;
              draft.add(cost, isShort ? List.of(joined) : both.changes());
            });
  }

  private Clause clauseAt(int first) {
    List<Clause> around = code.around(first);
    return around.stream()
        .filter(clause -> clause.first() == first)
        .findFirst()
        .orElse(around.get(around.size() - 1));
  }

  /** The clause of a body that holds a token. */
  private static Clause clauseAt(int token, Clause parent) {
    return parent.body().stream().filter(child -> child.contains(token)).findFirst().orElse(parent);
  }
}
