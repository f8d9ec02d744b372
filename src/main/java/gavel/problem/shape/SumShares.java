package gavel.problem.shape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the turn that is being drawn within an even share of what is left of each sum. */
final class SumShares {
  private record Share(Expression each, long most) {}

  private final List<Share> shares = new ArrayList<>();

  /** The names that this turn has yet to draw. */
  private final Set<String> undrawn = new HashSet<>();

  SumShares(ShapeItem.Repeat repeat, TurnCheck check, long turnsLeft, Map<String, Long> scope) {
    for (int i = 0; i < repeat.sums().size(); i++) {
      shares.add(new Share(repeat.sums().get(i).each(), check.room(i, scope) / turnsLeft));
    }
    if (!shares.isEmpty()) {
      ShapeItem.fields(repeat.nested()).forEach(field -> undrawn.add(field.name()));
    }
  }

  /**
   * Narrows a field's range to fit the shares. It assumes that a term grows with the field, and
   * that fields not yet drawn are 1.
   */
  Range narrow(String name, Range range, Map<String, Long> scope) {
    undrawn.remove(name);
    long high = range.high();
    for (Share share : shares) {
      if (share.each().names().anyMatch(name::equals)) {
        Map<String, Long> trial = new HashMap<>(scope);
        undrawn.forEach(later -> trial.put(later, 1L));
        long low = range.low();
        while (low < high) {
          long middle = high - ((high - low) >>> 1);
          trial.put(name, middle);
          if (share.each().value(trial) <= share.most()) {
            low = middle;
          } else {
            high = middle - 1;
          }
        }
      }
    }
    return new Range(range.low(), high);
  }
}
