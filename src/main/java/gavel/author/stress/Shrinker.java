package gavel.author.stress;

import gavel.base.Parallel;
import gavel.base.store.Key;
import gavel.problem.shape.Reduction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Simplifies a failing input for as long as it keeps failing. Knows no programs. The result does
 * not depend on {@code jobs}.
 */
final class Shrinker {
  private static final int POLISHING_TRIES = 300;

  /** One candidate, and the position of the reduction that it comes from. */
  private record Step(String input, Key key, int position, boolean polishes) {}

  private final Function<String, List<Reduction>> reductions;
  private final Predicate<String> stillFails;
  private final Consumer<String> improved;
  private final BooleanSupplier outOfTime;
  private final int jobs;
  private final Set<Key> tried = new HashSet<>();
  private int polishingLeft;

  /**
   * {@code stillFails} must be false for an illegal input. It is asked from {@code jobs} threads at
   * once.
   */
  Shrinker(
      Function<String, List<Reduction>> reductions,
      Predicate<String> stillFails,
      Consumer<String> improved,
      BooleanSupplier outOfTime,
      int jobs) {
    this.reductions = reductions;
    this.stillFails = stillFails;
    this.improved = improved;
    this.outOfTime = outOfTime;
    this.jobs = jobs;
  }

  /** An input that no single reduction shortens, unless time runs out first. */
  String shrink(String failing) {
    tried.add(Key.of(failing));
    polishingLeft = POLISHING_TRIES;
    String best = failing;
    int lengthAtTheTop = best.length();
    int position = 0;
    while (!outOfTime.getAsBoolean()) {
      Optional<Step> step = firstFailing(reductions.apply(best), position);
      if (step.isEmpty() && position == 0) {
        break;
      }
      best = step.map(Step::input).orElse(best);
      // The reductions before this one have only just been tried. Once much is gone, the bold ones
      // are worth another try.
      position =
          step.isEmpty() || best.length() < lengthAtTheTop * 2L / 3 ? 0 : step.get().position();
      lengthAtTheTop = position == 0 ? best.length() : lengthAtTheTop;
    }
    return best;
  }

  Optional<String> firstFailing(List<String> candidates) {
    return firstFailing(List.of(candidates::stream), 0).map(Step::input);
  }

  private Optional<Step> firstFailing(List<Reduction> options, int from) {
    List<Step> batch = new ArrayList<>();
    for (int position = from; position < options.size() && !outOfTime.getAsBoolean(); position++) {
      boolean polishes = options.get(position) instanceof Reduction.Polish;
      Iterator<String> candidates = options.get(position).candidates().iterator();
      while (!outOfTime.getAsBoolean()
          && (!polishes || polishingLeft > batch.stream().filter(Step::polishes).count())
          && candidates.hasNext()) {
        String input = candidates.next();
        Key key = Key.of(input);
        if (!tried.contains(key) && batch.stream().noneMatch(step -> step.key().equals(key))) {
          batch.add(new Step(input, key, position, polishes));
        }
        Optional<Step> found = batch.size() == jobs ? settle(batch) : Optional.empty();
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return settle(batch);
  }

  /** Those after the first that fails count as not tried, as they would be with one job. */
  private Optional<Step> settle(List<Step> batch) {
    List<Step> steps = List.copyOf(batch);
    batch.clear();
    List<Boolean> fail = Parallel.map(steps, jobs, step -> stillFails.test(step.input()));
    for (int i = 0; i < steps.size(); i++) {
      tried.add(steps.get(i).key());
      polishingLeft -= steps.get(i).polishes() ? 1 : 0;
      if (fail.get(i)) {
        improved.accept(steps.get(i).input());
        return Optional.of(steps.get(i));
      }
    }
    return Optional.empty();
  }
}
