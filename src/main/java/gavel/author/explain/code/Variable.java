package gavel.author.explain.code;

/**
 * A variable of a program.
 *
 * @param type such as "int" or "char[]"; "" in Python
 * @param declared the token that first names it
 */
public record Variable(String name, String type, int declared, Span scope, boolean isParameter) {
  /** In Python any variable may be one. */
  public boolean mayBeANumber() {
    return type.isEmpty() || isInteger() || isReal();
  }

  public boolean isInteger() {
    return switch (type) {
      case "int", "long", "short", "char", "unsigned", "size_t", "ll", "Integer", "Long" -> true;
      default -> false;
    };
  }

  public boolean isReal() {
    return type.equals("float") || type.equals("double");
  }

  /** Whether one could stand where the other does. */
  public boolean isLike(Variable other) {
    return type.equals(other.type)
        || (isInteger() && other.isInteger())
        || (isReal() && other.isReal());
  }
}
