package gavel.author.explain.code;

import gavel.author.explain.code.Clause.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The variables of a file, and where each can be used. */
public final class Variables {
  private static final Set<String> NO_TYPES =
      Set.of(
          "return else throw new delete goto assert yield break continue case sizeof".split(" "));

  private final Code code;
  private final List<Variable> all = new ArrayList<>();

  public Variables(Code code) {
    this.code = code;
    collect(code.top(), new Span(0, code.size()), false);
  }

  public List<Variable> all() {
    return all;
  }

  public List<Variable> visibleAt(int token) {
    Map<String, Variable> visible = new LinkedHashMap<>();
    all.stream()
        .filter(variable -> variable.scope().contains(token))
        .forEach(variable -> visible.put(variable.name(), variable));
    return List.copyOf(visible.values());
  }

  /** The variable that a token names. */
  public Optional<Variable> at(int token) {
    return !code.isWord(token) || code.is(token - 1, ".", "->") || code.is(token + 1, "(")
        ? Optional.empty()
        : all.stream()
            .filter(one -> one.scope().contains(token) && one.name().equals(code.at(token)))
            .reduce((outer, inner) -> inner);
  }

  /** The first name that a declaration in Java, C or C++ declares; -1 if none starts here. */
  public static int firstDeclared(Code code, int first) {
    int last = -1;
    int next = first;
    while (code.isWord(next) && !NO_TYPES.contains(code.at(next))) {
      last = next == first ? -1 : next;
      next++;
      while (code.is(next, ".", "::") && code.isWord(next + 1)) {
        next += 2;
      }
      next = pastTypeArguments(code, next);
      while (code.is(next, "*", "&") || (code.is(next, "[") && code.is(next + 1, "]"))) {
        next = code.after(next);
      }
    }
    return last;
  }

  private static int pastTypeArguments(Code code, int open) {
    int depth = 0;
    int next = open;
    do {
      depth += code.is(next, "<") ? 1 : code.is(next, ">") ? -1 : code.is(next, ">>") ? -2 : 0;
      if (!code.isWord(next)
          && !code.isNumber(next)
          && !code.is(next, "<", ">", ">>", ",", "::", ".", "?", "[", "]", "*")) {
        return open;
      }
      next++;
    } while (depth > 0);
    return code.is(open, "<") ? next : open;
  }

  /** The tokens that a declaration's names stand at. */
  public static List<Integer> declaredIn(Code code, Span declaration) {
    int first = firstDeclared(code, declaration.first());
    List<Integer> names = new ArrayList<>();
    if (first >= 0 && first < declaration.end()) {
      for (Span part : code.split(new Span(first, declaration.end()), ",")) {
        int name = part.first() + (code.is(part.first(), "*", "&") ? 1 : 0);
        if (code.isWord(name) && code.is(name + 1, "=", ",", ";", "[", "(", ")", ":", "{")) {
          names.add(name);
        }
      }
    }
    return names;
  }

  private void collect(List<Clause> body, Span scope, boolean areMembers) {
    for (Clause clause : body) {
      Span whole = new Span(clause.first(), clause.end());
      if (clause.is(Kind.FUNCTION)) {
        parameters(clause, whole);
      } else if (code.isPython()) {
        targets(clause, scope);
      } else if (clause.is(Kind.DECLARATION)
          && !code.is(clause.first(), "package", "import", "using", "typedef")) {
        declare(whole, areMembers ? scope : new Span(clause.first(), scope.end()), false);
      } else if (code.is(clause.first(), "for")) {
        declare(code.split(code.inside(clause.first() + 1), ";").get(0), whole, false);
      }
      boolean opensAScope = !code.isPython() || clause.is(Kind.FUNCTION) || clause.is(Kind.TYPE);
      collect(clause.body(), opensAScope ? whole : scope, clause.is(Kind.TYPE));
    }
  }

  private void parameters(Clause function, Span scope) {
    int open = function.first() + code.words(function.first(), function.headEnd()).indexOf("(");
    Span list = code.inside(open);
    for (Span part : code.split(list, ",")) {
      if (code.isPython()) {
        name(part.first(), scope, true);
      } else {
        // A comma may be inside type arguments, so the declaration says where it ends.
        int name = firstDeclared(code, part.first());
        declare(new Span(part.first(), Math.min(list.end(), name + 1)), scope, true);
      }
    }
  }

  private void declare(Span declaration, Span scope, boolean isParameter) {
    List<Integer> names = declaredIn(code, declaration);
    for (int name : names) {
      int typeEnd = names.get(0) - (code.is(names.get(0) - 1, "*", "&") ? 1 : 0);
      StringBuilder type =
          new StringBuilder(
              code.isWord(typeEnd - 1)
                  ? code.at(typeEnd - 1)
                  : String.join("", code.words(declaration.first(), typeEnd)));
      type.append(code.is(name - 1, "*") ? "[]" : "");
      for (int i = name + 1; code.is(i, "["); i = code.after(i)) {
        type.append("[]");
      }
      if (!code.is(name + 1, "(") || code.around(name).size() > 1) {
        all.add(new Variable(code.at(name), type.toString(), name, scope, isParameter));
      }
    }
  }

  private void targets(Clause clause, Span scope) {
    Span head = new Span(clause.first(), clause.headEnd());
    List<Span> sides = code.split(head, "=");
    for (Span side : sides.subList(0, sides.size() - 1)) {
      code.split(side, ",").stream()
          .filter(target -> target.end() == target.first() + 1)
          .forEach(target -> name(target.first(), scope, false));
    }
    for (int i = head.first(); i < head.end(); i++) {
      if (code.is(i, "for")) {
        for (int target = i + 1; target < head.end() && !code.is(target, "in"); target++) {
          name(target, i == head.first() ? scope : head, false);
        }
      }
    }
  }

  private void name(int token, Span scope, boolean isParameter) {
    if (code.isWord(token)
        && all.stream()
            .noneMatch(one -> one.name().equals(code.at(token)) && one.scope().equals(scope))) {
      all.add(new Variable(code.at(token), "", token, scope, isParameter));
    }
  }
}
