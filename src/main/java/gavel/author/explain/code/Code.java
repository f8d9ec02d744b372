package gavel.author.explain.code;

import gavel.source.outline.Syntax;
import gavel.source.outline.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** One source file, as tokens and clauses. Comments and line breaks are no tokens. */
public final class Code {
  private final String name;
  private final String text;
  private final Syntax syntax;
  private final Tokens tokens;
  private final int[] kept;
  private final int[] partners;
  private final List<Clause> top;
  private final List<Clause> clauses;

  public Code(String name, String text, Syntax syntax) {
    this.name = name;
    this.text = text;
    this.syntax = syntax;
    Tokens all = syntax == Syntax.PYTHON ? Tokens.ofPython(text) : Tokens.ofC(text);
    tokens = all;
    kept = IntStream.range(0, all.size()).filter(i -> !all.at(i).equals("\n")).toArray();
    partners = pairBrackets();
    top = isPython() ? new IndentParser(this).parse() : new BraceParser(this).parse();
    clauses = top.stream().flatMap(Clause::flattened).toList();
  }

  /** The same file with another text. */
  public Code with(String other) {
    return new Code(name, other, syntax);
  }

  private int[] pairBrackets() {
    int[] found = IntStream.range(0, size()).toArray();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < size(); i++) {
      if (is(i, "(", "[", "{")) {
        open.push(i);
      } else if (is(i, ")", "]", "}") && !open.isEmpty()) {
        found[i] = open.pop();
        found[found[i]] = i;
      }
    }
    return found;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public boolean isPython() {
    return syntax == Syntax.PYTHON;
  }

  public boolean isJava() {
    return syntax == Syntax.JAVA;
  }

  /** The clauses that are inside no other. */
  public List<Clause> top() {
    return top;
  }

  /** Every clause, in the order of the text. */
  public List<Clause> clauses() {
    return clauses;
  }

  public int size() {
    return kept.length;
  }

  /** The token at an index, or "" outside the text. */
  public String at(int index) {
    return index >= 0 && index < kept.length ? tokens.at(kept[index]) : "";
  }

  public boolean is(int index, String... anyOf) {
    return Arrays.asList(anyOf).contains(at(index));
  }

  public boolean isWord(int index) {
    return !at(index).isEmpty() && Character.isJavaIdentifierStart(at(index).charAt(0));
  }

  public boolean isNumber(int index) {
    return !at(index).isEmpty() && Character.isDigit(at(index).charAt(0));
  }

  public boolean isString(int index) {
    return at(index).length() > 1
        && (at(index).startsWith("\"") || (isPython() && at(index).startsWith("'")));
  }

  /** The bracket that pairs with this one. Any other token is its own partner. */
  public int partner(int index) {
    return index >= 0 && index < size() ? partners[index] : index;
  }

  /** The index after a token or, if it opens a bracket, after the closing one. */
  public int after(int index) {
    return Math.max(index, partner(index)) + 1;
  }

  /** The offset in the text at which a token starts. */
  public int start(int index) {
    return index < size() ? tokens.start(kept[index]) : text.length();
  }

  /** The offset in the text just past the token before {@code end}. */
  public int stop(int end) {
    return end <= 0 ? 0 : tokens.end(kept[Math.min(end, size()) - 1]);
  }

  public String text(int first, int end) {
    return first < end ? text.substring(start(first), stop(end)) : "";
  }

  public String text(Span span) {
    return text(span.first(), span.end());
  }

  public List<String> words(int first, int end) {
    return IntStream.range(first, end).mapToObj(this::at).toList();
  }

  /** The first token that ends after an offset, or the size. */
  public int tokenAt(int offset) {
    int low = 0;
    for (int high = size(); low < high; ) {
      int middle = (low + high) / 2;
      if (stop(middle + 1) > offset) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  public int lineAt(int offset) {
    return 1 + StringUtils.countMatches(text.substring(0, offset), '\n');
  }

  /** The blanks at the start of a token's line. */
  public String indent(int index) {
    int from = text.lastIndexOf('\n', start(index) - 1) + 1;
    int to = from;
    while (to < text.length() && (text.charAt(to) == ' ' || text.charAt(to) == '\t')) {
      to++;
    }
    return text.substring(from, to);
  }

  boolean followsALineBreak(int index) {
    return kept[index] == 0 || tokens.at(kept[index] - 1).equals("\n");
  }

  /** The parts between the separators that are in no bracket. */
  public List<Span> split(Span span, String... separators) {
    List<Span> parts = new ArrayList<>();
    int first = span.first();
    for (int i = first; i < span.end(); i = after(i)) {
      if (is(i, separators)) {
        parts.add(new Span(first, i));
        first = i + 1;
      }
    }
    parts.add(new Span(first, span.end()));
    return parts;
  }

  /** What lies between a bracket and its partner. */
  public Span inside(int open) {
    return new Span(open + 1, Math.max(open + 1, partner(open)));
  }

  /** The start, the condition and the step of a for loop that has all three; else nothing. */
  public List<Span> loopParts(int keyword) {
    List<Span> parts =
        is(keyword, "for") && is(keyword + 1, "(") ? split(inside(keyword + 1), ";") : List.of();
    return parts.size() == 3 ? parts : List.of();
  }

  /** What a branch or a loop tests. */
  public Optional<Span> condition(Clause clause) {
    int keyword = clause.first() + (is(clause.first(), "else") && !isPython() ? 1 : 0);
    Optional<Span> found =
        keyword < clause.headEnd() && !clause.isSimple() && is(keyword, "if", "elif", "while")
            ? Optional.of(
                isPython() ? new Span(keyword + 1, clause.headEnd() - 1) : inside(keyword + 1))
            : loopParts(clause.first()).stream().skip(1).findFirst();
    return found.filter(span -> !span.isEmpty());
  }

  /** The clauses that hold a token, from the outermost to the innermost. */
  public List<Clause> around(int token) {
    List<Clause> path = new ArrayList<>();
    List<Clause> level = top;
    for (int i = 0; i < level.size(); i++) {
      if (level.get(i).contains(token)) {
        path.add(level.get(i));
        level = level.get(i).body();
        i = -1;
      }
    }
    return path;
  }

  /** The whole statements of a body: each clause with those that continue it. */
  public static List<Span> statements(List<Clause> body) {
    List<Span> whole = new ArrayList<>();
    for (Clause clause : body) {
      boolean joins = clause.continues() && !whole.isEmpty();
      whole.add(
          new Span(joins ? whole.remove(whole.size() - 1).first() : clause.first(), clause.end()));
    }
    return whole;
  }
}
