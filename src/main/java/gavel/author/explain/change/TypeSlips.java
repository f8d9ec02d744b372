package gavel.author.explain.change;

import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import gavel.author.explain.code.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Undoes slips in Java, C and C++ with types: one too small, no start value, a missing {@code &}.
 */
final class TypeSlips {
  private static final Pattern CONVERSION = Pattern.compile("(%[-+\\d.]*)(l*[a-z])");

  /** A larger type, with what printf, scanf and a Scanner need for it. */
  private record Wider(String type, String conversion, String reader) {}

  private final Draft draft;
  private final Code code;

  TypeSlips(Draft draft) {
    this.draft = draft;
    code = draft.code;
  }

  void propose() {
    Wider longer = new Wider(code.isJava() ? "long" : "long long", "lld", "nextLong");
    Wider real = new Wider("double", "lf", "nextDouble");
    for (int i = 0; i < code.size(); i++) {
      if (code.is(i, "int", "short") && !code.is(i + 1, "main") && !code.is(i - 1, "long")) {
        widen(2.5, i, longer);
        widen(4.3, i, real);
      } else if (code.is(i, "float")) {
        widen(2.5, i, real);
      } else if (code.is(i, "*", "/")
          && draft.runs(i)
          && !code.is(i - 1, "(", "=", ";", "{", ",")) {
        boolean divides = code.is(i, "/");
        if (code.isNumber(i - 1)
            || code.is(i - 1, ")", "]")
            || draft.variables.at(i - 1).isPresent()) {
          draft.replace(2.9, i, divides ? "* 1.0 /" : code.isJava() ? "* 1L *" : "* 1LL *");
        }
      } else if (code.is(i, "scanf")) {
        addresses(i + 1);
      }
    }
    draft.variables.all().stream().filter(one -> !one.isParameter()).forEach(this::declaration);
  }

  private void declaration(Variable variable) {
    int name = variable.declared();
    if (variable.mayBeANumber() && code.is(name + 1, ",", ";") && !code.isJava()) {
      draft.replace(2.3, name, variable.name() + " = 0");
      draft.replace(3.9, name, variable.name() + " = 1");
    } else if (code.is(name + 1, "[") && code.isNumber(name + 2)) {
      draft.replace(3.3, name + 2, code.at(name + 2) + "0");
    }
  }

  private void addresses(int open) {
    for (Span argument : code.split(code.inside(open), ",")) {
      if (code.isWord(argument.first())) {
        draft.replace(1.2, argument, "&" + code.text(argument));
      }
    }
  }

  /** With the formats and the readers of the variables that the type declares. */
  private void widen(double cost, int type, Wider wider) {
    List<Clause> around = code.around(type);
    Clause declaration = around.get(around.size() - 1);
    List<Change> own = new ArrayList<>(List.of(Change.of(code, type, type + 1, wider.type())));
    for (int i = type + 1; i < declaration.headEnd() && declaration.isSimple(); i++) {
      if (code.is(i, "nextInt") || (code.is(i, code.at(type)) && code.is(i - 1, "new"))) {
        own.add(Change.of(code, i, i + 1, code.is(i, "nextInt") ? wider.reader() : wider.type()));
      }
    }
    Set<Variable> declared =
        draft.variables.all().stream()
            .filter(one -> one.declared() > type && one.declared() < declaration.headEnd())
            .filter(one -> declaration.isSimple() || one.declared() == type + 1)
            .collect(Collectors.toSet());
    List<Change> changes = new ArrayList<>(List.of(Change.joining(own)));
    for (int i = type; i < code.size() && !code.isJava(); i++) {
      if (code.is(i, "scanf", "printf") && code.isString(i + 2)) {
        String format = format(i + 1, declared, wider.conversion());
        if (!format.equals(code.at(i + 2)) && !(code.is(type, "float") && code.is(i, "printf"))) {
          changes.add(Change.of(code, i + 2, i + 3, format));
        }
      }
    }
    draft.add(cost, changes);
  }

  private String format(int open, Set<Variable> widened, String conversion) {
    List<Span> arguments = code.split(code.inside(open), ",");
    List<MatchResult> conversions = CONVERSION.matcher(code.at(open + 1)).results().toList();
    StringBuilder format = new StringBuilder(code.at(open + 1));
    for (int i = Math.min(conversions.size(), arguments.size() - 1); i > 0; i--) {
      int first = arguments.get(i).first();
      if (draft
          .variables
          .at(first + (code.is(first, "&") ? 1 : 0))
          .filter(widened::contains)
          .isPresent()) {
        format.replace(conversions.get(i - 1).start(2), conversions.get(i - 1).end(2), conversion);
      }
    }
    return format.toString();
  }
}
