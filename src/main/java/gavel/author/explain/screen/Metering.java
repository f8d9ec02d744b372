package gavel.author.explain.screen;

import gavel.author.explain.change.Change;
import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import gavel.author.explain.code.Variable;
import gavel.author.explain.code.Variables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Makes a Java, C or C++ file count its calls and its loops' rounds, so that an endless loop is cut
 * short at the same point on every machine. It also gives each local variable a start value, and
 * eases the checks of Java's compiler that a {@link Schema} would fail. It keeps line numbers.
 */
final class Metering {
  private static final String C_PROLOGUE =
      " extern int gavel_on(int, int), gavel_step(void), gavel_junk; int gavel_entered = gavel_step();";

  private final Code code;
  private final String step;
  private final List<Change> changes = new ArrayList<>();

  private Metering(Code code) {
    this.code = code;
    step = code.isJava() ? "gavelscreen.Screen.step()" : "gavel_step()";
  }

  static String of(Code code) {
    return new Metering(code).text();
  }

  private String text() {
    insert(0, "");
    code.clauses().stream().filter(clause -> Site.runsLate(code, clause)).forEach(this::function);
    new Variables(code).all().forEach(this::startValue);
    for (int i = 0; i < code.size() && code.isJava(); i++) {
      if (code.is(i, "final") && !code.is(i - 1, "static") && !code.is(i + 1, "static", "class")) {
        changes.add(new Change(code, code.start(i), code.stop(i + 1), ""));
      } else if (code.is(i, "System") && code.is(i + 2, "exit")) {
        changes.add(new Change(code, code.start(i), code.stop(i + 1), "gavelscreen.Screen"));
      }
    }
    changes.sort(Comparator.comparingInt(Change::from).thenComparingInt(Change::to));
    return Change.applied(changes, 0, code.text().length());
  }

  private void function(Clause function) {
    int entry = code.stop(function.headEnd() + 1);
    List<String> head = code.words(function.first(), function.headEnd());
    if (!code.isJava()) {
      insert(entry, C_PROLOGUE);
    } else if (head.contains("void")) {
      insert(entry, step + ";");
    } else if (!isAConstructor(function, head)) {
      // A choice may lack the return that the original has.
      insert(entry, "if (" + step + ") {");
      insert(code.start(function.end() - 1), "} throw new Error();");
    }
    for (int i = function.headEnd(); i < function.end(); i++) {
      if (code.is(i, "while") && code.is(i + 1, "(")) {
        count(code.inside(i + 1));
      }
      code.loopParts(i).stream().skip(1).limit(1).forEach(this::count);
    }
  }

  private boolean isAConstructor(Clause function, List<String> head) {
    List<Clause> around = code.around(function.first());
    Clause owner = around.get(Math.max(0, around.size() - 2));
    return code.words(owner.first(), owner.headEnd())
        .contains(head.get(Math.max(0, head.lastIndexOf("(") - 1)));
  }

  private void count(Span condition) {
    insert(code.stop(condition.first()), condition.isEmpty() ? step : step + " && (");
    insert(code.start(condition.end()), condition.isEmpty() ? "" : ")");
  }

  private void startValue(Variable variable) {
    int name = variable.declared();
    if (variable.isParameter() || !code.is(name + 1, ",", ";")) {
      return;
    }
    List<Clause> around = code.around(name);
    if (around.stream().noneMatch(clause -> Site.runsLate(code, clause))
        || code.is(around.get(around.size() - 1).first(), "static", "extern", "typedef")) {
      return;
    }
    if (code.isJava()) {
      boolean isANumber = variable.type().matches("int|long|short|byte|char|float|double");
      insert(
          code.stop(name + 1),
          isANumber ? " = 0" : variable.type().equals("boolean") ? " = false" : " = null");
    } else if (variable.mayBeANumber()) {
      insert(code.stop(name + 1), " = gavel_junk");
    }
  }

  private void insert(int offset, String text) {
    changes.add(new Change(code, offset, offset, text));
  }
}
