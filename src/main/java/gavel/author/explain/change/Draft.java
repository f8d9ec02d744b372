package gavel.author.explain.change;

import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import gavel.author.explain.code.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects the fixes for one file, and knows how its language adds and removes a statement. */
final class Draft {
  private static final double FOR_EACH_FURTHER_PLACE = 1;

  final Code code;
  final Variables variables;
  private final List<Fix> fixes = new ArrayList<>();

  Draft(Code code) {
    this.code = code;
    variables = new Variables(code);
  }

  List<Fix> fixes() {
    return fixes;
  }

  void add(double cost, List<Change> changes) {
    Fix.of(changes, cost + FOR_EACH_FURTHER_PLACE * (changes.size() - 1)).ifPresent(fixes::add);
  }

  void add(double cost, Change change) {
    add(cost, List.of(change));
  }

  void replace(double cost, int token, String text) {
    replace(cost, new Span(token, token + 1), text);
  }

  void replace(double cost, Span span, String text) {
    if (!span.isEmpty() && !code.text(span).equals(text)) {
      add(cost, Change.of(code, span.first(), span.end(), text));
    }
  }

  /** A simple statement as the language writes it. */
  String statement(String text) {
    return code.isPython() ? text : text + ";";
  }

  /** The text of some statements, with its later lines indented relative to its first. */
  static String unindented(Code code, Span span) {
    return code.text(span).replace("\n" + code.indent(span.first()), "\n");
  }

  String indented(String text, int token) {
    return text.replace("\n", "\n" + code.indent(token));
  }

  /** Empty for a Python body on its head's line. */
  Optional<Change> insert(String text, Span beside, boolean after) {
    int first = beside.first();
    if (isInABlock(first)) {
      int offset = after ? code.stop(beside.end()) : code.start(first);
      return Optional.of(
          new Change(code, offset, offset, indented(after ? "\n" + text : text + "\n", first)));
    }
    String own = code.text(beside);
    String both = after ? own + " " + text : text + " " + own;
    return Optional.of(Change.of(code, first, beside.end(), "{ " + both + " }"))
        .filter(any -> !code.isPython());
  }

  Change remove(Span statements) {
    boolean isAllOfABody =
        parent(statements.first())
            .filter(parent -> parent.body().get(0).first() == statements.first())
            .filter(parent -> parent.body().get(parent.body().size() - 1).end() == statements.end())
            .filter(parent -> code.isPython() || !parent.hasBlock())
            .isPresent();
    String nothing = code.isPython() ? "pass" : ";";
    return Change.of(code, statements.first(), statements.end(), isAllOfABody ? nothing : "");
  }

  boolean isInABlock(int first) {
    return parent(first).map(Clause::hasBlock).orElse(true);
  }

  /** The clause in whose body a statement starts. */
  private Optional<Clause> parent(int first) {
    return code.around(first).stream()
        .filter(clause -> clause.first() < first)
        .reduce((outer, inner) -> inner);
  }

  /** Whether a token is in code that runs, as opposed to a declaration outside any function. */
  boolean runs(int token) {
    return code.isPython()
        || code.around(token).stream()
            .anyMatch(clause -> clause.is(Clause.Kind.FUNCTION) && token >= clause.headEnd());
  }
}
