package gavel.author;

import gavel.problem.ProblemLimits;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The longest that an accepted solution took on one test, in a process of its own.
 *
 * @param ownRule a package's rule for turning that time into a limit
 */
public record Timing(
    String solution,
    String test,
    Duration cpuTime,
    Duration limit,
    Optional<ProblemLimits.Derivation> ownRule) {
  private static final ProblemLimits.Derivation USUAL =
      new ProblemLimits.Derivation(BigDecimal.valueOf(3), Duration.ofMillis(500), List.of(), false);

  public double shareOfLimit() {
    return (double) cpuTime.toNanos() / (double) limit.toNanos();
  }

  /** The factor of safety for a slower machine. */
  public BigDecimal multiplier() {
    return ownRule.orElse(USUAL).multiplier();
  }

  public Duration proposedLimit() {
    return ownRule
        .map(rule -> rule.limitFor(cpuTime))
        .orElse(Collections.max(List.of(Duration.ofSeconds(1), USUAL.limitFor(cpuTime))));
  }
}
