package gavel.problem.statement;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in LaTeX text, which expands the text's own macros as it moves on. */
final class TexText {
  /** A macro may call itself. */
  private static final int MOST_EXPANSIONS = 2000;

  private static final int LONGEST = 1 << 20;

  private static final Pattern COMMAND = Pattern.compile("(?s)\\\\([a-zA-Z]+\\*?|.)");
  private static final Pattern SPACE = Pattern.compile("\\s*+");
  private static final Pattern OPTION = Pattern.compile("\\h*\\[([^]]*)]");

  private final Map<String, Macro> macros = new HashMap<>();
  private String text;
  private int at;
  private int expansions;

  private record Macro(int parameters, String body) {}

  TexText(String text) {
    this.text = text;
  }

  boolean hasMore() {
    return at < text.length();
  }

  char next() {
    return text.charAt(at++);
  }

  boolean take(String expected) {
    boolean isThere = text.startsWith(expected, at);
    at += isThere ? expected.length() : 0;
    return isThere;
  }

  Optional<MatchResult> take(Pattern expected) {
    Matcher matcher = expected.matcher(text).region(at, text.length()).useAnchoringBounds(false);
    if (!matcher.lookingAt()) {
      return Optional.empty();
    }
    at = matcher.end();
    return Optional.of(matcher.toMatchResult());
  }

  /** The name of the command that comes next. */
  Optional<String> command() {
    return take(COMMAND).map(found -> found.group(1));
  }

  /** In square brackets; "" if there is none. */
  String option() {
    return take(OPTION).map(found -> found.group(1)).orElse("");
  }

  /** A group without its braces, a command, or one character. */
  String argument() {
    take(SPACE);
    if (!take("{")) {
      return take(COMMAND)
          .map(MatchResult::group)
          .orElseGet(() -> hasMore() ? String.valueOf(next()) : "");
    }
    int start = at;
    for (int depth = 1; hasMore(); ) {
      char sign = next();
      at += sign == '\\' ? 1 : 0;
      depth += sign == '{' ? 1 : sign == '}' ? -1 : 0;
      if (depth == 0) {
        return text.substring(start, at - 1);
      }
    }
    at = text.length();
    return text.substring(start);
  }

  /** As it is written, up to {@code end}, which is passed over. */
  String literally(String end) {
    int stop = text.indexOf(end, at);
    String found = text.substring(at, stop < 0 ? text.length() : stop);
    at = stop < 0 ? text.length() : stop + end.length();
    return found;
  }

  /** As {@link #literally}, with its macros expanded. */
  String formula(String end) {
    StringBuilder tex = new StringBuilder();
    while (hasMore() && !take(end)) {
      Optional<String> name = command();
      if (name.isEmpty()) {
        tex.append(next());
      } else if (!expand(name.get())) {
        tex.append('\\').append(name.get());
      }
    }
    return tex.toString();
  }

  /** Reads what follows a \newcommand. */
  void define() {
    String name = argument().strip().replace("\\", "");
    String parameters = option();
    macros.put(
        name, new Macro(parameters.matches("\\d") ? Integer.parseInt(parameters) : 0, argument()));
  }

  /** Returns false if the command that was just read is no macro. */
  boolean expand(String name) {
    Macro macro = macros.get(name);
    if (macro == null || ++expansions > MOST_EXPANSIONS || text.length() > LONGEST) {
      return false;
    }
    String body = macro.body();
    for (int i = 1; i <= macro.parameters() && body.length() < LONGEST; i++) {
      body = body.replace("#" + i, argument());
    }
    insert("{" + body + "}");
    return true;
  }

  /** It is read next. */
  void insert(String more) {
    text = more + text.substring(at);
    at = 0;
  }
}
