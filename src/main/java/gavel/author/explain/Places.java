package gavel.author.explain;

import gavel.author.explain.Explanation.Place;
import gavel.author.explain.change.Change;
import gavel.author.explain.change.Fix;
import gavel.author.explain.change.Wording;
import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import java.util.List;

/** Describes a fix for a student, by its places. */
final class Places {
  private Places() {}

  /** The words depend only on the student's own code, and on where it is changed. */
  static List<Place> of(Fix fix) {
    return fix.changes().stream().map(Places::of).distinct().toList();
  }

  private static Place of(Change change) {
    Code code = change.file();
    int line = code.lineAt(change.from());
    String was = code.text().substring(change.from(), change.to());
    // A body without braces gets them along with its second statement.
    boolean after = change.text().startsWith(change.addsStatements() ? "\n" : "{ " + was + " ");
    if (after || change.addsStatements() || change.text().endsWith("; " + was + " }")) {
      return new Place(code.name(), line, "by adding code " + (after ? "after" : "before") + " it");
    }
    int first = code.tokenAt(change.from() == change.to() ? change.from() - 1 : change.from());
    int last = Math.max(first, code.tokenAt(change.to() - 1));
    List<Clause> around = code.around(first);
    Clause clause = around.get(around.size() - 1);
    if (change.text().matches(";?|pass") && first == clause.first() && last + 1 >= clause.end()) {
      return new Place(code.name(), line, "by removing code");
    }
    int lines = code.lineAt(code.start(last)) - code.lineAt(code.start(first)) + 1;
    String reason =
        last < clause.headEnd()
            ? part(code, clause, new Span(first, last + 1))
            : lines > 1 ? "the " + lines + " lines that start there" : "a statement";
    return new Place(code.name(), code.lineAt(code.start(first)), "in " + reason);
  }

  private static String part(Code code, Clause clause, Span changed) {
    boolean inCondition =
        code.condition(clause)
            .filter(span -> span.contains(changed.first()) && span.contains(changed.end() - 1))
            .isPresent();
    List<Span> parts = code.loopParts(clause.first());
    return switch (clause.kind()) {
      case LOOP -> {
        if (inCondition) {
          yield "the loop's condition";
        }
        if (!parts.isEmpty() && changed.end() <= parts.get(0).end()) {
          yield "the loop's start value";
        }
        yield !parts.isEmpty() && parts.get(2).contains(changed.first())
            ? "the loop's update step"
            : "what the loop goes through";
      }
      case BRANCH -> inCondition ? "the 'if' condition" : "the use of 'if' or 'else'";
      case FUNCTION -> "the function's first line";
      case DECLARATION -> "a variable's declaration";
      case STATEMENT -> statement(code, new Span(clause.first(), clause.end()));
      case TYPE, BLOCK, LABEL -> "a statement";
    };
  }

  private static String statement(Code code, Span statement) {
    if (code.is(statement.first(), "return")) {
      return "the return statement";
    }
    if (Wording.prints(code, statement)) {
      return "what is printed";
    }
    if (code.is(statement.first(), "scanf", "cin")) {
      return "how the input is read";
    }
    return code.split(statement, "=", "+=", "-=", "*=", "/=", "//=", "%=").size() > 1
        ? "how a variable is set"
        : "a statement";
  }
}
