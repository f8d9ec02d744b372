package gavel.author.stress;

import gavel.base.Parallel;
import gavel.base.store.Key;
import gavel.problem.shape.ShrinkStep;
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
 * Applies shrinking steps to an input for as long as it keeps failing. It runs no program itself.
 * The result does not depend on {@code jobs}.
 */
final class Shrinker {
  private static final int FINE_TUNING_TRIES = 300;

  /** An input to try, and the position of the step that made it. */
  private record Trial(String input, Key key, int position, boolean fineTunes) {}

  private final Function<String, List<ShrinkStep>> shrinkSteps;
  private final Predicate<String> stillFails;
  private final Consumer<String> improved;
  private final BooleanSupplier outOfTime;
  private final int jobs;
  private final Set<Key> tried = new HashSet<>();
  private int fineTuningLeft;

  /**
   * {@code stillFails} must be false for an illegal input. It is asked from {@code jobs} threads at
   * once.
   */
  Shrinker(
      Function<String, List<ShrinkStep>> shrinkSteps,
      Predicate<String> stillFails,
      Consumer<String> improved,
      BooleanSupplier outOfTime,
      int jobs) {
    this.shrinkSteps = shrinkSteps;
    this.stillFails = stillFails;
    this.improved = improved;
    this.outOfTime = outOfTime;
    this.jobs = jobs;
  }

  /** Returns an input that no single step shortens, unless time runs out first. */
  String shrink(String failing) {
    tried.add(Key.of(failing));
    fineTuningLeft = FINE_TUNING_TRIES;
    String best = failing;
    int lengthAtTheTop = best.length();
    int position = 0;
    while (!outOfTime.getAsBoolean()) {
      Optional<Trial> trial = firstFailing(shrinkSteps.apply(best), position);
      if (trial.isEmpty() && position == 0) {
        break;
      }
      best = trial.map(Trial::input).orElse(best);
      // Go on from this step, as the earlier ones have only just been tried. Once a third of
      // the input is gone, the large steps at the start are worth another try.
      position =
          trial.isEmpty() || best.length() < lengthAtTheTop * 2L / 3 ? 0 : trial.get().position();
      lengthAtTheTop = position == 0 ? best.length() : lengthAtTheTop;
    }
    return best;
  }

  Optional<String> firstFailing(List<String> candidates) {
    return firstFailing(List.of(candidates::stream), 0).map(Trial::input);
  }

  private Optional<Trial> firstFailing(List<ShrinkStep> options, int from) {
    List<Trial> batch = new ArrayList<>();
    for (int position = from; position < options.size() && !outOfTime.getAsBoolean(); position++) {
      boolean fineTunes = options.get(position) instanceof ShrinkStep.FineTuning;
      Iterator<String> candidates = options.get(position).candidates().iterator();
      while (!outOfTime.getAsBoolean()
          && (!fineTunes || fineTuningLeft > batch.stream().filter(Trial::fineTunes).count())
          && candidates.hasNext()) {
        String input = candidates.next();
        Key key = Key.of(input);
        if (!tried.contains(key) && batch.stream().noneMatch(trial -> trial.key().equals(key))) {
          batch.add(new Trial(input, key, position, fineTunes));
        }
        Optional<Trial> found = batch.size() == jobs ? settle(batch) : Optional.empty();
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return settle(batch);
  }

  /**
   * Tries a batch in parallel. Inputs after the first failing one count as untried, as they would
   * with one job.
   */
  private Optional<Trial> settle(List<Trial> batch) {
    List<Trial> trials = List.copyOf(batch);
    batch.clear();
    List<Boolean> fail = Parallel.map(trials, jobs, trial -> stillFails.test(trial.input()));
    for (int i = 0; i < trials.size(); i++) {
      tried.add(trials.get(i).key());
      fineTuningLeft -= trials.get(i).fineTunes() ? 1 : 0;
      if (fail.get(i)) {
        improved.accept(trials.get(i).input());
        return Optional.of(trials.get(i));
      }
    }
    return Optional.empty();
  }
}
