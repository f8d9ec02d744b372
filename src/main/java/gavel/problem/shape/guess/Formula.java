package gavel.problem.shape.guess;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * A count or a bound, made of up to two earlier integers. Those are known by their cells' numbers;
 * a constant's first is its value.
 */
record Formula(Form form, int first, int second) {
  /** The value of a cell that holds no integer. */
  static final long NO_VALUE = Long.MIN_VALUE;

  /** The forms of a formula. A higher cost marks a less likely one. */
  enum Form {
    NAME("%s", 0),
    LESS_ONE("%s-1", 0.8),
    PLUS_ONE("%s+1", 1.5),
    TWICE("2*%s", 2),
    POWER("2^%s", 2.5),
    PAIRS("%1$s*(%1$s-1)/2", 3),
    PRODUCT("%s*%s", 2),
    SUM("%s+%s", 2),
    CONSTANT("", 0);

    private final String pattern;
    final double cost;

    Form(String pattern, double cost) {
      this.pattern = pattern;
      this.cost = cost;
    }

    private boolean isBinary() {
      return this == PRODUCT || this == SUM;
    }
  }

  static Formula constant(int value) {
    return new Formula(Form.CONSTANT, value, value);
  }

  /** All formulas over these cells that could be a count, the likeliest first. */
  static List<Formula> counts(List<Integer> cells) {
    return over(cells, EnumSet.complementOf(EnumSet.of(Form.CONSTANT)));
  }

  static List<Formula> over(List<Integer> cells, Set<Form> forms) {
    List<Formula> all = new ArrayList<>();
    for (Form form : forms) {
      for (int first : cells) {
        for (int second : cells) {
          boolean isSquare = second == first && form == Form.PRODUCT;
          if (form.isBinary() ? second > first || isSquare : second == first) {
            all.add(new Formula(form, first, second));
          }
        }
      }
    }
    return all;
  }

  List<Integer> cells() {
    return form == Form.CONSTANT ? List.of() : List.of(first, second);
  }

  long value(long[] cells) {
    if (form == Form.CONSTANT) {
      return first;
    }
    long a = cells[first];
    long b = cells[second];
    if (a == NO_VALUE
        || b == NO_VALUE
        || (form != Form.NAME && Math.max(Math.abs(a), Math.abs(b)) > Integer.MAX_VALUE)) {
      return NO_VALUE;
    }
    return switch (form) {
      case LESS_ONE -> a - 1;
      case PLUS_ONE -> a + 1;
      case TWICE -> 2 * a;
      case POWER -> a < 0 || a > 60 ? NO_VALUE : 1L << a;
      case PAIRS -> a * (a - 1) / 2;
      case PRODUCT -> a * b;
      case SUM -> a + b;
      default -> a;
    };
  }

  String text(IntFunction<String> names) {
    return form == Form.CONSTANT
        ? Integer.toString(first)
        : form.pattern.formatted(names.apply(first), names.apply(second));
  }
}
