package gavel.author;

import gavel.author.stress.Counterexample;
import gavel.author.stress.SearchResult;
import gavel.source.mutation.Mutant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a problem's tests did against the mutants of its reference.
 *
 * @param mutants how many compile
 * @param runs how many random inputs each survivor faced at most; none if the problem cannot
 *     generate any
 */
public record MutationResult(int mutants, int uncompilable, int runs, List<Survivor> survivors) {
  /** A mutant that passes every test, and the search for an input that shows it to be wrong. */
  public record Survivor(Mutant mutant, Optional<SearchResult> search) {
    public Optional<Counterexample> distinction() {
      return search.flatMap(SearchResult::failure).map(SearchResult.ConfirmedFailure::example);
    }

    /** False for a mutant that differs from the reference, but may be right too. */
    public boolean isWrong() {
      return search
          .flatMap(SearchResult::failure)
          .filter(failure -> failure.doubts().isEmpty())
          .isPresent();
    }
  }

  public MutationResult {
    survivors = List.copyOf(survivors);
  }

  public int killed() {
    return mutants - survivors.size();
  }

  /** The inputs that the tests lack, each once. */
  public List<Counterexample> missingTests() {
    Map<String, Counterexample> byInput = new LinkedHashMap<>();
    survivors.stream()
        .filter(Survivor::isWrong)
        .flatMap(survivor -> survivor.distinction().stream())
        .forEach(test -> byInput.putIfAbsent(test.input(), test));
    return List.copyOf(byInput.values());
  }
}
