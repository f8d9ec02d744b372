package gavel.stress;

import gavel.shape.Reduction;
import gavel.store.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Simplifies a failing input for as long as it keeps failing. Knows no programs. */
final class Shrinker {
  private final Function<String, List<Reduction>> reductions;
  private final Predicate<String> stillFails;
  private final BooleanSupplier outOfTime;
  private final Set<Key> tried = new HashSet<>();

  /** {@code stillFails} must be false for an illegal input. It is asked once about each input. */
  Shrinker(
      Function<String, List<Reduction>> reductions,
      Predicate<String> stillFails,
      BooleanSupplier outOfTime) {
    this.reductions = reductions;
    this.stillFails = stillFails;
    this.outOfTime = outOfTime;
  }

  /** An input that no single reduction improves, unless time runs out first. */
  String shrink(String failing) {
    tried.add(Key.of(failing));
    String best = failing;
    String atRoundStart;
    do {
      atRoundStart = best;
      List<Reduction> options = reductions.apply(best);
      int next = 0;
      while (next < options.size() && !outOfTime.getAsBoolean()) {
        Optional<String> simpler = firstFailing(options.get(next).candidates());
        if (simpler.isPresent()) {
          // Stay at this position: the reductions before it have only just been tried.
          best = simpler.get();
          options = reductions.apply(best);
        } else {
          next++;
        }
      }
    } while (!best.equals(atRoundStart));
    return best;
  }

  Optional<String> firstFailing(Stream<String> candidates) {
    return candidates
        .takeWhile(candidate -> !outOfTime.getAsBoolean())
        .filter(candidate -> tried.add(Key.of(candidate)) && stillFails.test(candidate))
        .findFirst();
  }
}
