package gavel.problem.format.project.gradle;

import gavel.base.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Works out a statement's arguments, as far as they are strings, variables, lists and maps. */
final class Expressions {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\$\\{([^}]*)}|\\$(\\w+)((?:\\.\\w+)*+)");
  private static final Pattern LIST_MAKER =
      Pattern.compile("(list|set|array|map|mutableList|mutableSet)Of|Arrays\\.asList|List\\.of");

  /** Calls that stand for their arguments. */
  private static final Set<String> WRAPPERS =
      Set.of(
          "file",
          "project.file",
          "uri",
          "extra",
          "JavaLanguageVersion.of",
          "JavaVersion.toVersion");

  /** Calls that stand for the value that they are called on. */
  private static final Set<String> CONVERSIONS = Set.of("get", "toString", "toInt", "toInteger");

  private static final Set<String> LOOKUPS =
      Set.of("property", "findProperty", "gradleProperty", "get");

  private final Tokens tokens;
  private final Variables variables;

  private Expressions(List<Token> tokens, Variables variables) {
    this.tokens = new Tokens(tokens);
    this.variables = variables;
  }

  static List<Value> evaluate(List<Token> tokens, Variables variables) {
    return new Expressions(tokens, variables).list();
  }

  /** Reads up to and including the bracket that ends the list. */
  private List<Value> list() {
    List<Value> values = new ArrayList<>();
    while (tokens.hasNext() && !tokens.take(")", "]", "}")) {
      if (tokens.peek(0).kind() != Token.Kind.SYMBOL && tokens.peek(1).is(":", "=", "to")) {
        String name = tokens.next().text();
        tokens.skip(1);
        values.add(new Value.Named(name, sum()));
      } else if (!tokens.take(",")) {
        values.addAll(sum());
      }
    }
    return values;
  }

  private List<Value> sum() {
    boolean ofLists = tokens.peek(0).is("[") || LIST_MAKER.matcher(tokens.peek(0).text()).matches();
    List<Value> left = term();
    while (tokens.take("+")) {
      List<Value> both = Stream.concat(left.stream(), term().stream()).toList();
      List<String> texts = Value.texts(both);
      left =
          !ofLists && both.size() == 2 && texts.size() == 2 ? text(String.join("", texts)) : both;
    }
    while (tokens.take("?:")) {
      List<Value> fallback = term();
      left = Value.onlyText(left).isPresent() ? left : fallback;
    }
    return left;
  }

  private List<Value> term() {
    Token token = tokens.next();
    List<Value> values =
        switch (token.kind()) {
          case LITERAL -> text(token.text());
          case TEMPLATE -> interpolate(token.text());
          case WORD -> reference(token.text());
          case SYMBOL ->
              token.is("(", "[", "{") ? list() : List.of(new Value.Unknown(token.text()));
        };
    while (tokens.peek(0).is(".")
        && CONVERSIONS.contains(tokens.peek(1).text())
        && tokens.peek(3).is(")")) {
      tokens.skip(4);
    }
    if (tokens.take("as")) {
      tokens.skip(1);
    }
    return values;
  }

  private List<Value> reference(String first) {
    List<String> names = new ArrayList<>(List.of(first));
    while (tokens.peek(1).kind() == Token.Kind.WORD && tokens.take(".")) {
      names.add(tokens.next().text());
    }
    String name = String.join(".", names);
    if (tokens.take("[")) {
      return variables.get(name + "." + Value.onlyText(list()).orElse("?"));
    }
    if (!tokens.take("(")) {
      return name.equals("true") || name.equals("false") ? text(name) : variables.get(name);
    }
    List<Value> arguments = list();
    if (tokens.take("{")) {
      arguments.addAll(list());
    }
    String method = names.get(names.size() - 1);
    if (arguments.isEmpty() && CONVERSIONS.contains(method)) {
      return variables.get(StringUtils.substringBeforeLast(name, "."));
    }
    if (LOOKUPS.contains(method)) {
      return variables.get(Value.onlyText(arguments).orElse(name));
    }
    return WRAPPERS.contains(name) || LIST_MAKER.matcher(name).matches()
        ? arguments
        : List.of(new Value.Call(name, arguments));
  }

  private List<Value> interpolate(String template) {
    StringBuilder text = new StringBuilder();
    Matcher placeholder = PLACEHOLDER.matcher(template);
    while (placeholder.find()) {
      Optional<String> value = valueOf(placeholder);
      if (value.isEmpty() || text.length() > Variables.LARGEST) {
        return List.of(new Value.Unknown(template));
      }
      placeholder.appendReplacement(text, Matcher.quoteReplacement(value.get()));
    }
    return text(placeholder.appendTail(text).toString());
  }

  private Optional<String> valueOf(MatchResult placeholder) {
    if (placeholder.group(1) != null) {
      try {
        return Value.onlyText(evaluate(Token.split(placeholder.group(1), ""), variables));
      } catch (BadInputException cutAtAnInnerBrace) {
        return Optional.empty();
      }
    }
    // In "$a.b", Groovy takes b for a property of a, and Kotlin takes ".b" for text.
    String name = placeholder.group(2);
    String rest = placeholder.group(3);
    return Value.onlyText(variables.get(name + rest))
        .or(() -> Value.onlyText(variables.get(name)).map(value -> value + rest));
  }

  private static List<Value> text(String text) {
    return List.of(
        text.length() > Variables.LARGEST ? new Value.Unknown("") : new Value.Text(text));
  }
}
