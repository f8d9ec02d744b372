package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import gavel.problem.Checking;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;

/** Reads a {@code checker} that is built in. */
final class DescriptorChecker {
  static final List<String> KEYS = List.of("match", "ignore-case", "tolerance");

  /** The ways of matching. */
  enum Match {
    TOKENS,
    LINES,
    EXACT,
    CONTAINS,
    REGEX
  }

  private DescriptorChecker() {}

  static Optional<Checking> named(Node node, Diagnostics diagnostics) {
    return match(
            node,
            "tokens, lines, exact, contains, regex, {tolerance: 1e-6} or {program: Checker.java}",
            diagnostics)
        .map(match -> checking(match, false, Optional.empty()));
  }

  static Checking described(Node.Mapping keys, Diagnostics diagnostics) {
    Match match =
        keys.get("match")
            .flatMap(node -> match(node, "tokens, lines, exact, contains or regex", diagnostics))
            .orElse(Match.TOKENS);
    Optional<Checking.Tolerance> tolerance =
        keys.get("tolerance").flatMap(node -> tolerance(node, diagnostics));
    if (match == Match.REGEX && tolerance.isPresent()) {
      diagnostics.error(
          keys.place(), "a regular expression has no numbers for a 'tolerance' to apply to");
    }
    return checking(match, keys.flag("ignore-case", false, diagnostics), tolerance);
  }

  private static Checking checking(
      Match match, boolean ignoreCase, Optional<Checking.Tolerance> tolerance) {
    Checking plain =
        switch (match) {
          case TOKENS -> Checking.tokens();
          case LINES -> new Checking.Lines(Optional.empty());
          case EXACT -> new Checking.Exact(false);
          case CONTAINS -> new Checking.Contains(Optional.empty());
          case REGEX -> new Checking.Regex(false);
        };
    Checking tolerant = tolerance.map(plain::within).orElse(plain);
    return ignoreCase ? tolerant.inAnyCase() : tolerant;
  }

  private static Optional<Match> match(Node node, String wanted, Diagnostics diagnostics) {
    return node.as(
        typed -> Optional.ofNullable(EnumUtils.getEnumIgnoreCase(Match.class, typed)),
        wanted,
        diagnostics);
  }

  private static Optional<Checking.Tolerance> tolerance(Node node, Diagnostics diagnostics) {
    Optional<BigDecimal> amount = node.asDecimal(diagnostics);
    if (amount.filter(number -> number.signum() < 0).isPresent()) {
      diagnostics.error(node.place(), "a tolerance cannot be negative; try 1e-6");
    }
    return amount.map(number -> new Checking.Tolerance(number, number));
  }
}
