package gavel.source.mutation;

import java.util.List;
import java.util.Map;

/** The operators that people take for one another. */
final class Operators {
  private static final Map<String, List<String>> MISTAKEN =
      Map.ofEntries(
          Map.entry("<", List.of("<=", ">=")),
          Map.entry("<=", List.of("<", ">")),
          Map.entry(">", List.of(">=", "<=")),
          Map.entry(">=", List.of(">", "<")),
          Map.entry("==", List.of("!=")),
          Map.entry("!=", List.of("==")),
          Map.entry("&&", List.of("||")),
          Map.entry("||", List.of("&&")),
          Map.entry("+", List.of("-")),
          Map.entry("-", List.of("+")),
          Map.entry("*", List.of("+")),
          Map.entry("/", List.of("%")),
          Map.entry("%", List.of("/")),
          Map.entry("&", List.of("|")),
          Map.entry("|", List.of("&")),
          Map.entry("and", List.of("or")),
          Map.entry("or", List.of("and")),
          Map.entry("//", List.of("%")),
          Map.entry("//=", List.of("%=")),
          Map.entry("**", List.of("*")),
          Map.entry("^", List.of("|")),
          Map.entry("<<", List.of(">>")),
          Map.entry(">>", List.of("<<")),
          Map.entry(">>>", List.of("<<")),
          Map.entry("+=", List.of("-=", "=")),
          Map.entry("-=", List.of("+=")),
          Map.entry("*=", List.of("+=")),
          Map.entry("/=", List.of("%=")),
          Map.entry("%=", List.of("/=")),
          Map.entry("|=", List.of("=")),
          Map.entry("&=", List.of("=")),
          Map.entry("^=", List.of("|=")));

  private Operators() {}

  static List<String> mistakenFor(String operator) {
    return MISTAKEN.getOrDefault(operator, List.of());
  }
}
