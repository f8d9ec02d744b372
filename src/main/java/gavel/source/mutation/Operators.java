package gavel.source.mutation;

import java.util.List;

/** The operators that people mistake for one another. */
final class Operators {
  private Operators() {}

  static List<String> mistakenFor(String operator) {
    return switch (operator) {
      case "<" -> List.of("<=", ">=");
      case "<=" -> List.of("<", ">");
      case ">" -> List.of(">=", "<=");
      case ">=" -> List.of(">", "<");
      case "==" -> List.of("!=");
      case "!=" -> List.of("==");
      case "&&" -> List.of("||");
      case "||" -> List.of("&&");
      case "+" -> List.of("-");
      case "-", "*" -> List.of("+");
      case "/", "//" -> List.of("%");
      case "%" -> List.of("/");
      case "&", "^" -> List.of("|");
      case "|" -> List.of("&");
      case "and" -> List.of("or");
      case "or" -> List.of("and");
      case "//=", "/=" -> List.of("%=");
      case "**" -> List.of("*");
      case "<<" -> List.of(">>");
      case ">>", ">>>" -> List.of("<<");
      case "+=" -> List.of("-=", "=");
      case "-=", "*=" -> List.of("+=");
      case "%=" -> List.of("/=");
      case "|=", "&=" -> List.of("=");
      case "^=" -> List.of("|=");
      default -> List.of();
    };
  }
}
