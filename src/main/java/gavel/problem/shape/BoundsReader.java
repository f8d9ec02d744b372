package gavel.problem.shape;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the ranges and the counts of a shape. */
record BoundsReader(Diagnostics diagnostics) {
  private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,19}\\.(\\d{1,18})");

  /** {@code LOW..HIGH}, or one expression for both. */
  Optional<Bounds> bounds(Node node, Collection<String> names) {
    return bounds(node, names, 0);
  }

  /** Reads bounds that are scaled to integers: with 2 decimals, 1.5 becomes 150. */
  Optional<Bounds> bounds(Node node, Collection<String> names, int decimals) {
    if (!(node instanceof Node.Scalar scalar)) {
      diagnostics.error(node.place(), "expected a range such as 1..100");
      return Optional.empty();
    }
    List<String> ends = endsOf(scalar);
    try {
      Bounds bounds =
          new Bounds(
              end(ends.get(0), names, decimals), end(ends.get(ends.size() - 1), names, decimals));
      if (ends.size() == 1 && scalar.text().matches("\\d+ *- *\\d+")) {
        throw new Violation("write a range as " + scalar.text().replaceAll(" *- *", ".."));
      }
      if (bounds.isConstant() && bounds.in(Map.of()).isEmpty()) {
        throw new Violation("the lower bound is above the upper");
      }
      return Optional.of(bounds);
    } catch (Violation fault) {
      diagnostics.error(node.place(), "in '" + scalar.text() + "': " + fault.reason());
      return Optional.empty();
    }
  }

  /** Reads a required key whose value must not be a range. */
  Optional<Expression> count(Node.Mapping keys, String key, Collection<String> names) {
    return keys.require(key, diagnostics).flatMap(node -> exact(node, "'" + key + "'", names));
  }

  Optional<Expression> exact(Node node, String subject, Collection<String> names) {
    Optional<Bounds> count = bounds(node, names);
    if (count.isPresent() && !count.get().isExact()) {
      diagnostics.error(
          node.place(),
          subject + " must be one number, or follow from earlier ones, and cannot be a range");
    }
    return count.map(Bounds::low);
  }

  /** The largest number of decimals that either end is written with. */
  static int decimalsOf(Node range) {
    return range instanceof Node.Scalar scalar
        ? endsOf(scalar).stream()
            .map(DECIMAL::matcher)
            .filter(Matcher::matches)
            .mapToInt(end -> end.group(1).length())
            .max()
            .orElse(0)
        : 0;
  }

  private static List<String> endsOf(Node.Scalar range) {
    return Stream.of(range.text().split("\\.\\.", 2)).map(String::strip).toList();
  }

  private static Expression end(String text, Collection<String> names, int decimals)
      throws Violation {
    if (decimals == 0) {
      return ExpressionParser.parse(text, names);
    }
    boolean isDecimal = DECIMAL.matcher(text).matches();
    BigDecimal scaled =
        (isDecimal ? new BigDecimal(text) : BigDecimal.ONE)
            .movePointRight(decimals)
            .stripTrailingZeros();
    if (scaled.scale() > 0) {
      throw new Violation(text + " has more than " + decimals + " digits after the point");
    }
    if (!isDecimal) {
      ExpressionParser.parse(text, names);
    }
    try {
      return new Expression(
          text,
          ExpressionParser.parse(
                  scaled.toPlainString() + (isDecimal ? "" : "*(" + text + ")"), names)
              .term());
    } catch (Violation tooLarge) {
      throw new Violation(
          text + " does not fit in 64 bits with " + decimals + " digits after the point");
    }
  }
}
