package gavel.author.explain;

import gavel.author.explain.change.Change;
import gavel.author.explain.change.Fix;
import gavel.author.explain.change.Peers;
import gavel.author.explain.change.Scopes;
import gavel.author.explain.screen.Budget;
import gavel.author.explain.screen.Screen;
import gavel.author.explain.screen.Screen.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.stream.Streams;

/**
 * Looks for the cheapest fix that passes a real grade. Every bound here counts fixes, so the answer
 * does not depend on the machine's speed unless the time limit ends the search.
 */
final class FixSearch {
  /** How many fixes each batch has. Most mistakes that can be found are found in the first. */
  private static final List<Integer> BATCHES = List.of(350, 1000);

  /** How many fixes that mend a part are built upon, and with how many of the cheapest others. */
  private static final int STARTS = 3;

  private static final int ADDITIONS = 450;
  private static final int MOST_PROOFS_OF_A_BATCH = 4;

  /** Among fixes that all pass the screen, the one that looks like accepted code comes first. */
  private static final double COST_OF_A_STRANGE_PHRASE = 0.12;

  private static final double COST_OF_CHANGING_THE_READS = 1.5;

  private final Scopes scopes = new Scopes();
  private final Screen screen;
  private final Proof proof;
  private final Peers peers;
  private final Budget budget;

  /** Fixes that mend a part. */
  private final List<Trial> partial = new ArrayList<>();

  private final Set<List<Change>> screened = new HashSet<>();
  private final Set<List<Change>> promising = new HashSet<>();

  /**
   * Passes, but changes both the reads of input and something else. Such a fix often fits the tests
   * only by accident, so the search goes on.
   */
  private Optional<Fix> lastResort = Optional.empty();

  FixSearch(Screen screen, Proof proof, Peers peers, Budget budget) {
    this.screen = screen;
    this.proof = proof;
    this.peers = peers;
    this.budget = budget;
  }

  /** {@code mostUnscreened} is how many fixes may be graded that the screen cannot try. */
  Optional<Fix> among(List<Fix> proposals, int mostUnscreened) {
    return search(proposals, mostUnscreened).or(() -> lastResort);
  }

  private Optional<Fix> search(List<Fix> proposals, int mostUnscreened) {
    Iterator<Fix> remaining = proposals.stream().filter(scopes::allow).iterator();
    List<Fix> tried = new ArrayList<>();
    for (int size : BATCHES) {
      List<Fix> batch = Streams.of(remaining).limit(size).toList();
      Optional<List<Trial>> trials = tryOut(Map.of(screen.original(), batch));
      if (trials.isEmpty() && tried.isEmpty()) {
        return firstProved(batch.stream().limit(mostUnscreened));
      }
      Optional<Fix> found = trials.flatMap(this::bestProved);
      if (found.isPresent()) {
        return found;
      }
      tried.addAll(batch);
    }
    return combined(tried)
        .or(() -> firstProved(screen.beyondReach(tried).stream().limit(mostUnscreened / 4)));
  }

  /** Adds a second change to the fixes that mend most, and then a third. */
  private Optional<Fix> combined(List<Fix> proposals) {
    List<Fix> additions =
        Stream.concat(partial.stream().map(Trial::fix), proposals.stream().limit(ADDITIONS))
            .distinct()
            .toList();
    for (int places = 2; places <= Fix.MOST_PLACES; places++) {
      Map<Trial, List<Fix>> batch = new LinkedHashMap<>();
      for (Trial start : starts()) {
        batch.put(
            start,
            additions.stream()
                .flatMap(addition -> start.fix().and(addition).stream())
                .filter(fix -> !screened.contains(fix.changes()))
                .toList());
      }
      partial.clear();
      Optional<Fix> found = tryOut(batch).flatMap(this::bestProved);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private List<Trial> starts() {
    Set<Object> behaviours = new HashSet<>();
    return partial.stream()
        .filter(trial -> trial.fix().changes().size() < Fix.MOST_PLACES)
        .sorted(
            Comparator.comparingDouble(
                trial -> 0.1 * trial.fix().cost() - trial.gainOver(screen.original())))
        .filter(trial -> behaviours.add(trial.behaviour()))
        .limit(STARTS)
        .toList();
  }

  private Optional<List<Trial>> tryOut(Map<Trial, List<Fix>> batch) {
    if (budget.isSpent() || batch.values().stream().allMatch(List::isEmpty)) {
      return Optional.empty();
    }
    Optional<List<Trial>> trials = screen.tryOut(batch);
    for (Trial trial : trials.orElse(List.of())) {
      if (trial.isPromising()) {
        promising.add(trial.fix().changes());
      }
      if (!trial.passesAll()) {
        partial.add(trial);
      }
    }
    trials.ifPresent(
        any -> batch.values().forEach(fixes -> fixes.forEach(fix -> screened.add(fix.changes()))));
    return trials;
  }

  private Optional<Fix> bestProved(List<Trial> trials) {
    return firstProved(
        trials.stream()
            .filter(trial -> trial.isPromising() && scopes.allow(trial.fix()))
            .map(trial -> Map.entry(trial.fix(), rank(trial)))
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .limit(MOST_PROOFS_OF_A_BATCH));
  }

  private double rank(Trial trial) {
    return trial.fix().cost()
        + COST_OF_A_STRANGE_PHRASE * peers.strangenessOf(trial.fix())
        + (trial.fix().changesTheReads() ? COST_OF_CHANGING_THE_READS : 0)
        + (trial.passesAll() ? 0 : 100);
  }

  private Optional<Fix> firstProved(Stream<Fix> fixes) {
    for (Fix fix : fixes.toList()) {
      if (!(isDoubtful(fix) && lastResort.isPresent()) && holds(fix)) {
        Fix least = reduced(fix);
        if (!isDoubtful(least)) {
          return Optional.of(least);
        }
        lastResort = Optional.of(least);
      }
    }
    return Optional.empty();
  }

  private static boolean isDoubtful(Fix fix) {
    return fix.changes().size() > 1 && fix.changesTheReads();
  }

  private boolean holds(Fix fix) {
    return !budget.isSpent() && scopes.allow(fix) && proof.holdsFor(fix);
  }

  /** Without the changes that it does not need. */
  private Fix reduced(Fix fix) {
    for (Change change : fix.changes()) {
      Fix rest = fix.without(change);
      boolean isRuledOut =
          rest.changes().isEmpty()
              || (screened.contains(rest.changes()) && !promising.contains(rest.changes()));
      if (!isRuledOut && holds(rest)) {
        return reduced(rest);
      }
    }
    return fix;
  }
}
