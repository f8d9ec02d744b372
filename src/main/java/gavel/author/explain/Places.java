package gavel.author.explain;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import gavel.author.explain.Explanation.Place;
import gavel.author.explain.change.Change;
import gavel.author.explain.change.Fix;
import gavel.author.explain.change.Wording;
import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import java.util.List;
import java.util.stream.Collectors;

/** Describes a fix: for a student by its places, and for staff as a diff. */
final class Places {
  private static final int LINES_OF_CONTEXT = 2;

  private Places() {}

  /** The words depend only on the student's own code, and on where it is changed. */
  static List<Place> of(Fix fix) {
    return fix.changes().stream().map(Places::of).distinct().toList();
  }

  private static Place of(Change change) {
    Code code = change.file();
    int line = code.lineAt(change.from());
    if (change.addsStatements()) {
      String side = change.text().startsWith("\n") ? "after" : "before";
      return new Place(code.name(), line, "by adding code " + side + " it");
    }
    int first = code.tokenAt(change.from() == change.to() ? change.from() - 1 : change.from());
    int last = Math.max(first, code.tokenAt(change.to() - 1));
    List<Clause> around = code.around(first);
    Clause clause = around.get(around.size() - 1);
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
        if (inCondition || parts.isEmpty()) {
          yield inCondition ? "the loop's condition" : "the loop's head";
        }
        yield changed.end() <= parts.get(0).end()
            ? "the loop's start"
            : parts.get(2).contains(changed.first()) ? "the loop's step" : "the loop's head";
      }
      case BRANCH -> inCondition ? "the branch's condition" : "the branch's head";
      case FUNCTION -> "the function's head";
      case DECLARATION -> "a declaration";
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
      return "what is read";
    }
    return code.split(statement, "=", "+=", "-=", "*=", "/=", "//=", "%=").size() > 1
        ? "an assignment"
        : "a statement";
  }

  static String diff(Fix fix) {
    return fix.files().stream()
        .flatMap(
            file -> {
              List<String> before = file.text().lines().toList();
              return UnifiedDiffUtils.generateUnifiedDiff(
                  "a/" + file.name(),
                  "b/" + file.name(),
                  before,
                  DiffUtils.diff(before, fix.textOf(file).lines().toList()),
                  LINES_OF_CONTEXT)
                  .stream();
            })
        .collect(Collectors.joining("\n", "", "\n"));
  }
}
