package gavel.author;

import gavel.language.mutation.Mutant;
import gavel.stress.Counterexample;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a problem's tests made of the mutants of its reference.
 *
 * @param mutants how many compile
 * @param runs how many random inputs each survivor faced; none if the problem cannot generate any
 */
public record MutationResult(int mutants, int uncompilable, int runs, List<Survivor> survivors) {
  /** A mutant that passes every test, and an input that tells it from the reference. */
  public record Survivor(Mutant mutant, Optional<Counterexample> distinction) {}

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
        .flatMap(survivor -> survivor.distinction().stream())
        .forEach(test -> byInput.putIfAbsent(test.input(), test));
    return List.copyOf(byInput.values());
  }
}
