package gavel.source.mutation;

import gavel.source.outline.Tokens;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Makes the small mistakes that people make in C, C++ and Python. It has no parser, so a few
 * mutants will not compile.
 */
final class TokenMutations {
  private static final int TOKENS_QUOTED_AROUND = 5;
  private static final Pattern OPERAND =
      Pattern.compile(
          "(?s)(?!(return|case|else|in|if|elif|while|and|or|not|yield|import|lambda|operator)$)[\\p{L}\\w.\"'].*|[)\\]]|\\+\\+|--");
  private static final Pattern TYPE =
      Pattern.compile(
          "int|long|short|char|bool|float|double|void|auto|unsigned|const|string|ll|ull|ld|\\w+_t|\\p{Lu}\\p{Ll}\\w*|FILE");

  /** Declarations and set-up statements, which are not worth changing. */
  private static final Pattern INERT =
      Pattern.compile(
          "(?s)(using|typedef|import|from|static_assert|assert) .*|.*(sync_with_stdio|\\. tie|setrecursionlimit|stack_size|__name__).*|return 0");

  private static final Pattern DROPPABLE =
      Pattern.compile(
          "(?s)break|continue|(\\+\\+|--) .*|(?!(return|goto|delete|throw|if|elif|for|while|def|print|printf|puts|scanf|cin|cout|std :: c(in|out)) )[\\p{L}_][\\p{L}\\d_]*( (\\.|->|::) \\w+| \\[ .* \\])* ([-+*/%&|^]{0,2}=|\\+\\+|--|\\().*");
  private static final Map<String, String> OPPOSITES =
      Map.of(
          "min", "max", "max", "min", "true", "false", "false", "true", "True", "False", "False",
          "True");

  private final Tokens code;
  private final boolean python;
  private final BitSet inTemplates = new BitSet();
  private final List<TextEdit> found = new ArrayList<>();

  TokenMutations(Tokens code, boolean python) {
    this.code = code;
    this.python = python;
  }

  Stream<TextEdit> all() {
    IntStream.range(0, python ? 0 : code.size())
        .filter(i -> code.at(i).equals("<"))
        .forEach(this::markTemplate);
    for (int start = 0; start < code.size(); ) {
      int end = endOfStatement(start);
      mutate(start, end);
      start = end + (code.at(end).matches("[;{}:\n]") ? 1 : 0);
    }
    return found.stream();
  }

  /** Marks a template's arguments, so that its angle brackets are not taken for comparisons. */
  private void markTemplate(int open) {
    int depth = 1;
    int next = open + 1;
    for (; depth > 0 && code.at(next).matches("\\w+|::|>>|[<>,*&]"); next++) {
      depth += code.at(next).equals("<") ? 1 : -StringUtils.countMatches(code.at(next), '>');
    }
    if (depth <= 0) {
      inTemplates.set(open, next);
    }
  }

  /** The head of a loop or a branch counts as a statement of its own. */
  private int endOfStatement(int start) {
    if (!python
        && code.at(start).matches("if|for|while|switch")
        && code.at(start + 1).equals("(")) {
      return Math.min(closing(start + 1) + 1, code.size());
    }
    if (!python && code.at(start).matches("else|do")) {
      return start + 1;
    }
    int end = start;
    while (end < code.size() && !code.at(end).matches(python ? "[;:\n]" : "[;{}]")) {
      boolean holdsALambda =
          !python && code.at(end).equals("(") && code.join(end, closing(end)).contains(";");
      end = (code.at(end).matches("[(\\[{]") && !holdsALambda ? closing(end) : end) + 1;
    }
    return Math.min(end, code.size());
  }

  private void mutate(int start, int end) {
    String statement = code.join(start, end);
    if (INERT.matcher(statement).matches()) {
      return;
    }
    boolean streams = statement.matches("(?s).*\\b(cin|cout|cerr)\\b.*");
    for (int i = start; i < end; i++) {
      if (!inTemplates.get(i) && !(streams && code.at(i).matches("<<|>>"))) {
        for (String other : replacements(i, code.at(start).equals("for"))) {
          found.add(
              new TextEdit(
                  code.start(i),
                  code.end(i),
                  other,
                  code.start(Math.max(start, i - TOKENS_QUOTED_AROUND)),
                  code.end(Math.min(end - 1, i + TOKENS_QUOTED_AROUND)),
                  code.line(i),
                  Optional.empty()));
        }
      }
    }
    if (DROPPABLE.matcher(statement).matches()
        && code.at(end).matches(python ? "[;\n]?" : ";")
        && !isFirstAssignment(start)) {
      int to = code.end(python ? end - 1 : end);
      found.add(
          new TextEdit(
              code.start(start),
              to,
              python ? "pass" : ";",
              code.start(start),
              to,
              code.line(start),
              Optional.empty()));
    }
  }

  /** In Python the first assignment declares the name, so dropping it fails every test. */
  private boolean isFirstAssignment(int start) {
    return python
        && code.at(start + 1).equals("=")
        && IntStream.range(0, start).noneMatch(i -> code.at(i).equals(code.at(start)));
  }

  private List<String> replacements(int index, boolean inALoopsHead) {
    String token = code.at(index);
    if (token.matches("(0|[1-9]\\d{0,17})[lLuU]*")) {
      long value = Long.parseLong(token.replaceAll("\\D", ""));
      return Stream.of(value + 1, value - 1)
          .map(other -> (other < 0 ? "(" + other + ")" : other + token.replaceAll("\\d", "")))
          .toList();
    }
    if (OPPOSITES.containsKey(token) && (token.length() > 3 || code.at(index + 1).equals("("))) {
      return List.of(OPPOSITES.get(token));
    }
    if (token.matches("\\+\\+|--")) {
      // A loop that runs backwards fails every test, often only after the whole time limit.
      return inALoopsHead ? List.of() : List.of(token.equals("++") ? "--" : "++");
    }
    if (token.matches("!|not|~") || !OPERAND.matcher(code.at(index - 1)).matches()) {
      return token.matches("!|not|-|~") ? List.of("") : List.of();
    }
    boolean declares =
        !python
            && token.matches("[*&]|&&")
            && (TYPE.matcher(code.at(index - 1)).matches() || code.at(index - 2).equals("struct"));
    return declares
        ? List.of()
        : Operators.mistakenFor(token).stream()
            .map(other -> python && other.startsWith("/") ? "/" + other : other)
            .toList();
  }

  /** The index of the bracket that closes the one at {@code index}, or the size. */
  private int closing(int index) {
    int depth = 0;
    int next = index;
    for (; next < code.size(); next++) {
      depth += code.at(next).matches("[(\\[{]") ? 1 : code.at(next).matches("[)\\]}]") ? -1 : 0;
      if (depth <= 0) {
        break;
      }
    }
    return next;
  }
}
