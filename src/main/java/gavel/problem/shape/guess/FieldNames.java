package gavel.problem.shape.guess;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives a guess's fields the names that statements use, each once. */
final class FieldNames {
  private final Map<Integer, String> byCell = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** {@code usual} holds the one-letter names to take first. */
  String give(int cell, String usual) {
    String name =
        Stream.concat(
                usual.chars().mapToObj(Character::toString),
                Stream.iterate(2, number -> number + 1)
                    .map(number -> usual.substring(0, 1) + number))
            .filter(taken::add)
            .findFirst()
            .orElseThrow();
    byCell.put(cell, name);
    return name;
  }

  /** Stops formulas from using a cell, because it holds no single integer. */
  void forget(int cell) {
    byCell.remove(cell);
  }

  boolean knows(Formula formula) {
    return byCell.keySet().containsAll(formula.cells());
  }

  String of(int cell) {
    return byCell.getOrDefault(cell, "unknown");
  }

  String of(Formula formula) {
    return formula.text(this::of);
  }

  /** Runs an action, and then frees the names that it took. */
  <T> T apart(Supplier<T> action) {
    Set<String> before = Set.copyOf(taken);
    T result = action.get();
    taken.retainAll(before);
    return result;
  }
}
