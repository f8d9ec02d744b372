package gavel.problem.shape;

import gavel.base.Nearest;
import gavel.problem.shape.Expression.Constant;
import gavel.problem.shape.Expression.Name;
import gavel.problem.shape.Expression.Operator;
import gavel.problem.shape.Expression.Term;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.regex.Pattern;

/** Reads {@code + - * / ^}, brackets, {@code min}, {@code max}, names, and numbers like 2e5. */
final class ExpressionParser {
  static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\d_]*");
  private static final Pattern NUMBER = Pattern.compile("\\d[\\d_]*([eE]\\d{1,2})?");
  private static final Pattern TOKEN = Pattern.compile(NUMBER + "|" + NAME + "|\\S");
  private static final int LONGEST = 200;

  private final Deque<String> tokens = new ArrayDeque<>();
  private final Collection<String> known;

  private ExpressionParser(String text, Collection<String> known) {
    TOKEN.matcher(text).results().forEach(token -> tokens.add(token.group()));
    this.known = known;
  }

  static Expression parse(String text, Collection<String> known) throws Violation {
    if (text.length() > LONGEST) {
      throw new Violation("a bound may have at most " + LONGEST + " characters");
    }
    ExpressionParser parser = new ExpressionParser(text, known);
    Term term = parser.sum();
    if (!parser.tokens.isEmpty()) {
      throw new Violation("unexpected '" + parser.tokens.peek() + "'");
    }
    if (term instanceof Constant constant && constant.number().bitLength() > 63) {
      throw new Violation(text.strip() + " does not fit in 64 bits");
    }
    return new Expression(text.strip(), term);
  }

  private Term sum() throws Violation {
    Term term = product();
    while (true) {
      if (take("+")) {
        term = Expression.combine(Operator.ADD, term, product());
      } else if (take("-")) {
        term = Expression.combine(Operator.SUBTRACT, term, product());
      } else {
        return term;
      }
    }
  }

  private Term product() throws Violation {
    Term term = power();
    while (true) {
      if (take("*")) {
        term = Expression.combine(Operator.MULTIPLY, term, power());
      } else if (take("/")) {
        Term divisor = power();
        if (!(divisor instanceof Constant constant) || constant.number().signum() <= 0) {
          throw new Violation("a divisor must be a positive number");
        }
        term = Expression.combine(Operator.DIVIDE, term, divisor);
      } else {
        return term;
      }
    }
  }

  private Term power() throws Violation {
    if (take("-")) {
      return Expression.combine(Operator.SUBTRACT, new Constant(BigInteger.ZERO), power());
    }
    Term base = atom();
    return take("^") ? Expression.combine(Operator.POWER, base, power()) : base;
  }

  private Term atom() throws Violation {
    String token = tokens.poll();
    if (token == null) {
      throw new Violation("a number or a name is missing");
    }
    if (token.equals("(")) {
      return sumUpTo(")");
    }
    if ((token.equals("min") || token.equals("max")) && take("(")) {
      return Expression.combine(
          token.equals("min") ? Operator.MIN : Operator.MAX, sumUpTo(","), sumUpTo(")"));
    }
    if (NUMBER.matcher(token).matches()) {
      return new Constant(new BigDecimal(token.replace("_", "")).toBigInteger());
    }
    if (!NAME.matcher(token).matches()) {
      throw new Violation("unexpected '" + token + "'");
    }
    if (!known.contains(token)) {
      throw new Violation("'" + token + "' is not an earlier integer" + Nearest.hint(token, known));
    }
    return new Name(token);
  }

  private Term sumUpTo(String end) throws Violation {
    Term term = sum();
    if (!take(end)) {
      String hint = end.equals(",") ? "; inside { }, quote a bound that holds a comma" : "";
      throw new Violation("'" + end + "' is missing" + hint);
    }
    return term;
  }

  private boolean take(String token) {
    return token.equals(tokens.peek()) && tokens.poll() != null;
  }
}
