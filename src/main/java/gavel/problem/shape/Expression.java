package gavel.problem.shape;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Whole-number arithmetic on earlier values, such as {@code n*(n-1)/2}. */
record Expression(String text, Term term) {
  private static final BigInteger LOWEST = BigInteger.valueOf(Long.MIN_VALUE);
  private static final BigInteger HIGHEST = BigInteger.valueOf(Long.MAX_VALUE);

  static Expression of(long constant) {
    return new Expression(Long.toString(constant), new Constant(BigInteger.valueOf(constant)));
  }

  /** A result beyond 64 bits is clamped, which is harmless because every value is a long. */
  long value(Map<String, Long> scope) {
    if (term instanceof Name name) {
      return requireNonNull(scope.get(name.name()));
    }
    return term.value(scope).max(LOWEST).min(HIGHEST).longValue();
  }

  static Expression named(String name) {
    return new Expression(name, new Name(name));
  }

  /** The name, if the expression is just a name. */
  Optional<String> plainName() {
    return term instanceof Name name ? Optional.of(name.name()) : Optional.empty();
  }

  Expression plus(long more) {
    return more == 0
        ? this
        : term instanceof Constant
            ? of(value(Map.of()) + more)
            : combined(text + (more > 0 ? "+" : "") + more, Operator.ADD, of(more));
  }

  /** Joins two expressions. Messages show the result as {@code shown}. */
  Expression combined(String shown, Operator operator, Expression other) {
    return new Expression(shown, combine(operator, term, other.term));
  }

  /** The least or the greatest of the two. */
  Expression tighter(Operator operator, Expression other) {
    Expression both =
        combined(
            operator.name().toLowerCase(Locale.ROOT) + "(" + text + ", " + other.text + ")",
            operator,
            other);
    return Stream.of(this, other)
        .filter(one -> one.term.equals(both.term))
        .findFirst()
        .orElse(both);
  }

  boolean isConstant() {
    return names().findAny().isEmpty();
  }

  static Term combine(Operator operator, Term left, Term right) {
    Term term = new Operation(operator, left, right);
    return term.names().findAny().isPresent() ? term : new Constant(term.value(Map.of()));
  }

  Stream<String> names() {
    return term.names();
  }

  /** {@code 4}, or {@code n-1 = 4}. */
  String describe(Map<String, Long> scope) {
    return term instanceof Constant ? text : text + " = " + value(scope);
  }

  sealed interface Term {
    BigInteger value(Map<String, Long> scope);

    Stream<String> names();
  }

  record Constant(BigInteger number) implements Term {
    @Override
    public BigInteger value(Map<String, Long> scope) {
      return number;
    }

    @Override
    public Stream<String> names() {
      return Stream.empty();
    }
  }

  record Name(String name) implements Term {
    @Override
    public BigInteger value(Map<String, Long> scope) {
      return BigInteger.valueOf(requireNonNull(scope.get(name)));
    }

    @Override
    public Stream<String> names() {
      return Stream.of(name);
    }
  }

  enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    POWER,
    MIN,
    MAX
  }

  record Operation(Operator operator, Term left, Term right) implements Term {
    /** Far beyond 64 bits, yet near enough that nested powers stay quick. */
    private static final BigInteger FAR = BigInteger.TWO.pow(200);

    @Override
    public BigInteger value(Map<String, Long> scope) {
      BigInteger a = left.value(scope);
      BigInteger b = right.value(scope);
      return switch (operator) {
        case ADD -> a.add(b);
        case SUBTRACT -> a.subtract(b);
        case MULTIPLY -> a.multiply(b);
        case DIVIDE -> a.divide(b);
        case POWER -> power(a, b);
        case MIN -> a.min(b);
        case MAX -> a.max(b);
      };
    }

    private static BigInteger power(BigInteger base, BigInteger exponent) {
      int times = exponent.max(BigInteger.ZERO).min(BigInteger.valueOf(200)).intValue();
      return base.pow(times).min(FAR).max(FAR.negate());
    }

    @Override
    public Stream<String> names() {
      return Stream.concat(left.names(), right.names());
    }
  }
}
