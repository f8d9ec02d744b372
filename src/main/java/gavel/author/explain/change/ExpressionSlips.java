package gavel.author.explain.change;

import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import gavel.author.explain.code.Variable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Undoes slips within one statement: a bound off by one, the wrong variable, a missing case. */
final class ExpressionSlips {
  private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
  private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");
  private static final List<String> BITWISE = List.of("&", "|", "^");
  private static final List<String> ASSIGNMENTS = List.of("=", "+=", "-=", "*=");

  /** What is written for another, most often all through a condition. */
  private static final Map<String, List<String>> CONFUSED =
      Map.of(
          "<", List.of("<=", ">"),
          "<=", List.of("<", ">="),
          ">", List.of(">=", "<"),
          ">=", List.of(">", "<="),
          "=", List.of("=="),
          "==", List.of("!="),
          "&&", List.of("||"),
          "||", List.of("&&"),
          "and", List.of("or"),
          "or", List.of("and"));

  /** In pairs. */
  private static final List<String> TWINS =
      List.of("any all append extend pop remove break continue floor ceil".split(" "));

  private final Draft draft;
  private final Code code;
  private final Clause clause;
  private final Span head;
  private final Optional<Span> condition;

  ExpressionSlips(Draft draft, Clause clause) {
    this.draft = draft;
    this.clause = clause;
    code = draft.code;
    head = new Span(clause.first(), clause.headEnd());
    condition = code.condition(clause);
  }

  void propose() {
    for (int i = head.first(); i < head.end(); i++) {
      int token = i;
      draft.variables.at(i).ifPresentOrElse(used -> variable(token, used), () -> other(token));
      if (code.is(i, "(", "[") && (code.isWord(i - 1) || code.is(i - 1, "]"))) {
        arguments(i);
      }
    }
    condition.ifPresent(this::condition);
    List<Span> sides = code.split(head, "=", "+=", "return");
    if (clause.isSimple() && sides.size() == 2) {
      value(new Span(sides.get(1).first(), head.end() - (code.isPython() ? 0 : 1)));
    }
  }

  private void variable(int token, Variable used) {
    if (used.declared() == token && !code.isPython()) {
      return;
    }
    for (Variable other : draft.variables.visibleAt(token)) {
      if (other.isLike(used) && !other.name().equals(used.name())) {
        draft.replace(3, token, other.name());
        everywhere(3.2, head, used.name(), other.name());
      }
    }
    boolean isAssigned =
        ASSIGNMENTS.contains(code.at(token + 1))
            || code.is(token + 1, "++", "--")
            || code.is(token - 1, "++", "--", "&", "for", ">>");
    if (!isAssigned && used.mayBeANumber() && !code.is(token + 1, "[", ".")) {
      offByOne(new Span(token, token + 1));
      Stream.of("0", "1").forEach(constant -> draft.replace(4.5, token, constant));
      if (code.is(token - 1, "[", ",") && code.is(token + 1, "]", ")")) {
        // An index or a last argument that lacks its offset. In a condition it may fit by accident.
        double cost = clause.isSimple() ? 5 : 5.5;
        for (String other : numbersAt(token).filter(name -> !name.equals(used.name())).toList()) {
          Stream.of(" - ", " + ")
              .forEach(sign -> draft.replace(cost, token, used.name() + sign + other));
        }
      }
    }
    if (used.type().equals("String") && code.is(token + 1, "==", "!=")) {
      Span other = new Span(token + 2, operandEnd(token + 2));
      String not = code.is(token + 1, "!=") ? "!" : "";
      draft.replace(
          1.2,
          new Span(token, other.end()),
          not + used.name() + ".equals(" + code.text(other) + ")");
    }
    if (code.isPython() && !isAssigned && code.is(token - 1, "in", "=")) {
      draft.replace(3, token, used.name() + "[:]");
    }
  }

  private void other(int token) {
    String word = code.at(token);
    if (code.isNumber(token)) {
      Stream.of("0", "1").forEach(constant -> draft.replace(2.8, token, constant));
      numbersAt(token).forEach(name -> draft.replace(3.8, token, name));
    } else if (word.length() == 3 && word.startsWith("'")) {
      String bare = word.substring(1, 2);
      draft.replace(2, token, bare);
      everywhere(2, head, word, bare);
    } else if (TWINS.contains(word)) {
      draft.replace(2.5, token, TWINS.get(TWINS.indexOf(word) ^ 1));
    } else if (isUndefined(token)) {
      draft.variables.visibleAt(token).forEach(other -> draft.replace(1.5, token, other.name()));
    } else if (word.equals("length") && code.is(token - 1, ".") && !code.is(token + 1, "(")) {
      offByOne(new Span(operandStart(token), token + 1));
    } else if (code.is(token, ")", "]")
        && code.isWord(code.partner(token) - 1)
        && !isKeyword(code.partner(token) - 1)) {
      Span call = new Span(operandStart(token), token + 1);
      if (call.first() > head.first()
          && !declares(call.first() + 1)
          && !code.is(call.first(), "range", "enumerate")
          && !code.is(token + 1, "=", "+=", "-=", "*=", "[", ".", "++", "--")
          && !code.is(call.first() - 1, "&", "new")) {
        offByOne(call);
      }
    } else if ((code.isWord(token - 1) && !isKeyword(token - 1))
        || code.isNumber(token - 1)
        || code.is(token - 1, ")", "]")) {
      operator(token);
    }
  }

  /** Only Python lets a misspelt name get as far as a run. */
  private boolean isUndefined(int token) {
    return code.isPython()
        && code.isWord(token)
        && token > head.first() - (clause.isSimple() ? 1 : 0)
        && !code.is(token - 1, ".")
        && !code.is(token + 1, "(")
        && !code.at(token)
            .matches(
                "and|or|not|in|is|if|else|for|lambda|return|break|continue|pass|del|True|False|None|f");
  }

  private void operator(int token) {
    String written = code.at(token);
    if (code.isJava() && code.is(token, "<", ">") && condition.isEmpty()) {
      return;
    }
    for (List<String> family : List.of(COMPARISONS, ARITHMETIC, BITWISE, ASSIGNMENTS)) {
      if (family.contains(written) && !declares(token)) {
        family.forEach(
            other -> draft.replace(family.equals(COMPARISONS) ? 2.4 : 3.5, token, other));
      }
    }
    if (written.equals("==") && clause.isSimple()) {
      draft.replace(2, token, "=");
    }
    if (code.isPython() && code.is(token, "/", "//")) {
      draft.replace(1.5, token, written.equals("/") ? "//" : "/");
    }
    if (ARITHMETIC.contains(written) && !declares(token)) {
      Span left = new Span(operandStart(token - 1), token);
      Span right = new Span(token + 1, Math.min(head.end(), operandEnd(token + 1)));
      Span both = new Span(Math.max(head.first(), left.first()), right.end());
      draft.replace(code.is(token + 1, "1") ? 1.8 : 3.2, both, code.text(left));
      draft.replace(3.2, both, code.text(right));
      draft.replace(3.5, both, code.text(right) + " " + written + " " + code.text(left));
      if (code.is(token, "+", "-") && code.is(right.end(), "*", "/", "//", "%")) {
        draft.replace(2.2, both, "(" + code.text(both) + ")");
      }
    }
  }

  /** Whether an operator is part of a type, or gives a new variable its value. */
  private boolean declares(int operator) {
    return Stream.of(operator - 1, operator + 1)
        .anyMatch(
            token -> draft.variables.at(token).filter(one -> one.declared() == token).isPresent());
  }

  /** The first token of the operand whose last token this is. */
  private int operandStart(int last) {
    int first = Math.min(last, code.partner(last));
    boolean goesOn =
        code.is(first, "(", "[")
            ? code.is(first - 1, "]") || (code.isWord(first - 1) && !isKeyword(first - 1))
            : code.is(first - 1, ".", "->");
    return goesOn ? operandStart(first - (code.is(first, "(", "[") ? 1 : 2)) : first;
  }

  private boolean isKeyword(int token) {
    return code.is(
        token, "return", "if", "elif", "while", "for", "switch", "in", "and", "or", "not");
  }

  private int operandEnd(int first) {
    int end = code.after(first);
    while (code.is(end, "(", "[", ".", "->")) {
      end = code.is(end, "(", "[") ? code.after(end) : end + 2;
    }
    return end;
  }

  private void offByOne(Span operand) {
    boolean isABound = clause.is(Clause.Kind.LOOP);
    boolean bindsTighter =
        code.is(operand.first() - 1, "*", "/", "//", "%", "-")
            || code.is(operand.end(), "*", "/", "//", "%");
    for (String step : List.of(" + 1", " - 1")) {
      String moved = code.text(operand) + step;
      draft.replace(isABound ? 2 : 3.3, operand, bindsTighter ? "(" + moved + ")" : moved);
    }
  }

  private void arguments(int open) {
    List<Span> parts = code.split(code.inside(open), ",");
    for (int i = 1; i < parts.size() && !code.is(open - 1, "for"); i++) {
      Span left = parts.get(i - 1);
      Span right = parts.get(i);
      if (!code.isString(left.first()) && !(code.isJava() && code.text(left).matches(".*<\\w+"))) {
        draft.replace(
            2.8, new Span(left.first(), right.end()), code.text(right) + ", " + code.text(left));
      }
    }
    if (code.is(open, "[") && code.is(code.after(open), "[")) {
      int second = code.after(open);
      draft.replace(
          3,
          new Span(open, code.after(second)),
          code.text(second, code.after(second)) + code.text(open, second));
    }
    if (code.isPython() && code.is(open, "[") && code.split(code.inside(open), ":").size() > 1) {
      draft.replace(1.6, new Span(open, code.after(open)), "");
    }
    if (code.is(open - 1, "range") && parts.size() == 1) {
      draft.replace(2.2, parts.get(0), "1, " + code.text(parts.get(0)));
    }
  }

  private void condition(Span whole) {
    String text = code.text(whole);
    String or = code.isPython() ? " or " : " || ";
    String and = code.isPython() ? " and " : " && ";
    for (String written : code.words(whole.first(), whole.end()).stream().distinct().toList()) {
      CONFUSED.getOrDefault(written, List.of()).forEach(to -> everywhere(1.4, whole, written, to));
    }
    IntStream.range(whole.first(), whole.end())
        .filter(token -> code.is(token, "="))
        .forEach(token -> draft.replace(1, token, "=="));
    List<Span> terms = code.split(whole, "&&", "||", "and", "or");
    for (int i = 1; i < terms.size(); i++) {
      Span left = terms.get(i - 1);
      Span both = new Span(left.first(), terms.get(i).end());
      draft.replace(3, both, code.text(left));
      draft.replace(3, both, code.text(terms.get(i)));
    }
    draft.replace(3.4, whole, (code.isPython() ? "not (" : "!(") + text + ")");
    String grouped = code.split(whole, "||", "or").size() > 1 ? "(" + text + ")" : text;
    List<String> used = code.words(whole.first(), whole.end());
    for (Variable variable : draft.variables.visibleAt(whole.first())) {
      String name = variable.name();
      double cost = used.contains(name) ? 3.6 : variable.isParameter() ? 4.2 : 5.5;
      if (code.isPython() || (code.isJava() && !variable.mayBeANumber() && used.contains(name))) {
        draft.replace(
            cost, whole, (code.isPython() ? "not " + name : name + " == null") + or + text);
        draft.replace(cost, whole, (code.isPython() ? name : name + " != null") + and + grouped);
      }
      for (String edge : variable.mayBeANumber() ? List.of("0", "1") : List.<String>of()) {
        draft.replace(cost + 0.2, whole, text + or + name + " == " + edge);
        draft.replace(cost + 0.2, whole, grouped + and + name + " != " + edge);
      }
    }
  }

  /** What is assigned or returned. */
  private void value(Span value) {
    if (code.isPython()) {
      for (String around : List.of("list(%s)", "[%s]", "int(%s)", "abs(%s)")) {
        draft.replace(3.4, value, around.formatted(code.text(value)));
      }
      if (code.is(value.first(), "None", "(", "[") && code.after(value.first()) == value.end()) {
        Stream.of("0", "[]", "False").forEach(other -> draft.replace(3, value, other));
      }
    } else if (code.is(value.first(), "0") && value.end() == value.first() + 1) {
      Stream.of("-1000000000", "1000000000").forEach(far -> draft.replace(3.6, value, far));
    }
  }

  private Stream<String> numbersAt(int token) {
    return draft.variables.visibleAt(token).stream()
        .filter(Variable::mayBeANumber)
        .filter(variable -> variable.declared() < head.first())
        .map(Variable::name);
  }

  /** Replaces a token wherever it stands in a span, if that is more than once. */
  private void everywhere(double cost, Span span, String written, String other) {
    List<Change> changes =
        IntStream.range(span.first(), span.end())
            .filter(token -> code.at(token).equals(written))
            .mapToObj(token -> Change.of(code, token, token + 1, other))
            .toList();
    if (changes.size() > 1) {
      draft.add(cost, Change.joining(changes));
    }
  }
}
