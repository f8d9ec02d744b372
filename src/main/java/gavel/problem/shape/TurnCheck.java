package gavel.problem.shape;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks the turns of one repeat against its {@code sum} and {@code distinct}. */
final class TurnCheck {
  private final ShapeItem.Repeat repeat;
  private final long[] totals;
  private final Set<String> seen = new HashSet<>();

  TurnCheck(ShapeItem.Repeat repeat) {
    this.repeat = repeat;
    totals = new long[repeat.sums().size()];
  }

  long total(int sum) {
    return totals[sum];
  }

  /** What is left of one of the sums. */
  long room(int sum, Map<String, Long> scope) {
    return repeat.sums().get(sum).most().value(scope) - totals[sum];
  }

  /**
   * Counts the turn that has just ended, or says why it cannot be one. {@code values} tells the
   * fields' values apart, by name.
   */
  Optional<String> add(Map<String, Long> scope, Map<String, String> values) {
    for (int i = 0; i < totals.length; i++) {
      ShapeItem.Sum sum = repeat.sums().get(i);
      if (sum.each().value(scope) > room(i, scope)) {
        return Optional.of(
            "the sum of " + sum.each().text() + " exceeds " + sum.most().describe(scope));
      }
    }
    if (!repeat.distinct().isEmpty()
        && !seen.add(
            repeat.distinct().stream()
                .map(name -> values.getOrDefault(name, ""))
                .collect(Collectors.joining("\n")))) {
      return Optional.of("an earlier line has the same " + String.join(" and ", repeat.distinct()));
    }
    Arrays.setAll(totals, i -> totals[i] + repeat.sums().get(i).each().value(scope));
    return Optional.empty();
  }
}
