package gavel.author.explain.screen;

import gavel.author.explain.change.Change;
import gavel.author.explain.code.Clause;
import gavel.author.explain.code.Clause.Kind;
import gavel.author.explain.code.Code;
import gavel.author.explain.code.Span;
import gavel.author.explain.code.Variables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A part of a Java, C or C++ file for which another text can be chosen while the program runs. */
final class Site {
  /** What the part is, which decides how the choice is written. */
  enum Form {
    /** It only holds other sites. */
    HOLDER,
    BLOCK,
    STATEMENT,
    /** The space between two statements. */
    GAP,
    CONDITION,
    VALUE
  }

  final Form form;
  final int from;
  final int to;
  final List<Site> inner;

  private Site(Form form, int from, int to, List<Site> inner) {
    this.form = form;
    this.from = from;
    this.to = to;
    this.inner =
        inner.stream()
            .sorted(
                Comparator.comparingInt((Site site) -> site.from).thenComparingInt(site -> site.to))
            .toList();
  }

  /** The whole file. Directly inside it are the functions' bodies, and Java's fields' values. */
  static Site of(Code code) {
    List<Site> sites = new ArrayList<>();
    members(code, code.top(), sites);
    return new Site(Form.HOLDER, 0, code.text().length(), sites);
  }

  /** A function that the compiler may run itself can neither choose nor count steps. */
  static boolean runsLate(Code code, Clause clause) {
    return clause.is(Kind.FUNCTION)
        && code.words(clause.first(), clause.headEnd()).stream()
            .noneMatch(word -> word.startsWith("conste"));
  }

  private static void members(Code code, List<Clause> members, List<Site> sites) {
    for (Clause member : members) {
      if (runsLate(code, member)) {
        sites.add(body(code, member));
      } else if (member.is(Kind.TYPE)) {
        members(code, member.body(), sites);
      } else if (code.isJava()) {
        sites.addAll(values(code, new Span(member.first(), member.end() - 1)));
      }
    }
  }

  private static Site body(Code code, Clause owner) {
    List<Site> sites = new ArrayList<>();
    for (Span statement : Code.statements(owner.body())) {
      List<Clause> clauses =
          owner.body().stream().filter(clause -> statement.contains(clause.first())).toList();
      sites.add(statement(code, statement, clauses));
      if (owner.hasBlock()) {
        sites.add(gap(code.start(statement.first())));
        sites.add(gap(code.stop(statement.end())));
      }
    }
    if (!owner.hasBlock()) {
      return new Site(Form.HOLDER, code.stop(owner.headEnd()), code.stop(owner.end()), sites);
    }
    boolean isFixed =
        code.is(owner.first(), "switch") || callsAConstructor(code, owner.headEnd() + 1);
    return new Site(
        isFixed ? Form.HOLDER : Form.BLOCK,
        code.stop(owner.headEnd() + 1),
        code.start(owner.end() - 1),
        sites);
  }

  private static boolean callsAConstructor(Code code, int first) {
    return code.is(first, "super", "this") && code.is(first + 1, "(");
  }

  private static Site gap(int offset) {
    return new Site(Form.GAP, offset, offset, List.of());
  }

  private static Site statement(Code code, Span whole, List<Clause> clauses) {
    List<Site> sites = new ArrayList<>();
    // A pattern's variable and a loop's label would not reach past the choice.
    boolean isFixed =
        callsAConstructor(code, whole.first())
            || (code.is(whole.first() - 1, ":") && !clauses.get(0).isSimple());
    for (Clause clause : clauses) {
      boolean binds = code.words(clause.first(), clause.headEnd()).contains("instanceof");
      isFixed |= binds || clause.is(Kind.DECLARATION) || clause.is(Kind.LABEL);
      code.condition(clause)
          .filter(any -> !binds)
          .ifPresent(span -> sites.add(leaf(code, Form.CONDITION, span)));
      code.loopParts(clause.first()).stream()
          .limit(1)
          .forEach(start -> sites.addAll(values(code, start)));
      if (clause.is(Kind.DECLARATION) && (code.isJava() || !code.is(clause.first(), "static"))) {
        sites.addAll(values(code, new Span(clause.first(), clause.end() - 1)));
      } else if (!clause.body().isEmpty()) {
        sites.add(body(code, clause));
      }
    }
    return new Site(
        isFixed ? Form.HOLDER : Form.STATEMENT,
        code.start(whole.first()),
        code.stop(whole.end()),
        sites);
  }

  /** The start values in a declaration, apart from those of arrays and constants. */
  private static List<Site> values(Code code, Span declaration) {
    List<String> words = code.words(declaration.first(), declaration.end());
    List<Site> sites = new ArrayList<>();
    if (words.contains("const") || words.contains("constexpr") || words.contains("<")) {
      return sites;
    }
    for (Span part : code.split(declaration, ",")) {
      List<Span> sides = code.split(part, "=");
      if (sides.size() == 2
          && !sides.get(1).isEmpty()
          && !code.is(sides.get(1).first(), "{")
          && (code.isJava() || !code.is(sides.get(0).end() - 1, "]"))) {
        sites.add(leaf(code, Form.VALUE, sides.get(1)));
      }
    }
    return sites;
  }

  private static Site leaf(Code code, Form form, Span span) {
    return new Site(form, code.start(span.first()), code.stop(span.end()), List.of());
  }

  /** The sites from this one down to the smallest that can take a change; empty if none can. */
  List<Site> pathTo(Change change) {
    if (change.from() < from || to < change.to()) {
      return List.of();
    }
    for (Site site : inner) {
      List<Site> rest = site.pathTo(change);
      if (!rest.isEmpty()) {
        List<Site> path = new ArrayList<>(List.of(this));
        path.addAll(rest);
        return path;
      }
    }
    return takes(change) ? List.of(this) : List.of();
  }

  private boolean takes(Change change) {
    return switch (form) {
      case HOLDER -> false;
      case BLOCK -> true;
      case CONDITION, VALUE -> !change.addsStatements();
      case GAP -> change.addsStatements() && standsAlone(change);
      case STATEMENT -> !change.addsStatements() && (change.from() > from || standsAlone(change));
    };
  }

  /** A declaration must be seen by what follows it, and an else needs what comes before. */
  private static boolean standsAlone(Change change) {
    Code text = change.file().with(change.text());
    return !text.is(0, "else") && Variables.firstDeclared(text, 0) < 0;
  }
}
