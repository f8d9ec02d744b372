package gavel.problem.shape.guess;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The patterns that hold in every list of one cell, or in every series of its values across the
 * turns of a loop.
 */
final class SeriesSurvey {
  private static final int SHORTEST_TELLING = 3;
  private static final List<String> ORDERS =
      List.of("increasing", "decreasing", "non-decreasing", "non-increasing");

  private final Set<String> orders = new LinkedHashSet<>(ORDERS);
  private boolean distinct = true;

  /** The numbers from which every series is a permutation, and from which it lists parents. */
  private final Set<Long> permutes = new HashSet<>(Set.of(0L, 1L));

  private final Set<Long> listsParents = new HashSet<>(Set.of(0L, 1L));
  private int telling;
  private long longest;

  void see(long[] series) {
    telling += series.length >= SHORTEST_TELLING ? 1 : 0;
    longest = Math.max(longest, series.length);
    for (int i = 1; i < series.length && !orders.isEmpty(); i++) {
      orders.removeAll(
          series[i - 1] == series[i]
              ? ORDERS.subList(0, 2)
              : series[i - 1] < series[i]
                  ? List.of(ORDERS.get(1), ORDERS.get(3))
                  : List.of(ORDERS.get(0), ORDERS.get(2)));
    }
    listsParents.removeIf(
        first ->
            IntStream.range(0, series.length)
                .anyMatch(i -> series[i] < first || series[i] > first + i));
    if (distinct && series.length > 0) {
      long[] sorted = LongStream.of(series).sorted().toArray();
      distinct = IntStream.range(1, sorted.length).allMatch(i -> sorted[i - 1] < sorted[i]);
      permutes.removeIf(
          first ->
              !distinct
                  || sorted[0] != first
                  || sorted[sorted.length - 1] != first + sorted.length - 1);
    }
  }

  /** Series that are all the same value have no order to speak of. */
  Optional<String> order() {
    return orders.stream()
        .findFirst()
        .filter(order -> telling > 0 && !orders.containsAll(ORDERS.subList(2, 4)));
  }

  boolean isDistinct() {
    return distinct && telling > 0;
  }

  /**
   * The least value, if every series is a permutation. An increasing one does not count, as people
   * write 1 2 3 for any list.
   */
  Optional<Long> permutation() {
    return permutes.stream()
        .findFirst()
        .filter(first -> telling > 0 && !orders.contains(ORDERS.get(0)));
  }

  /** The number of the root, if every series could list the parents in a tree. */
  Optional<Long> parents() {
    return listsParents.stream().max(Comparator.naturalOrder()).filter(first -> telling > 0);
  }

  /** Whether so much has been seen that it is hardly chance. */
  boolean isFirm() {
    return telling >= Looseness.MANY || longest >= 3 * Looseness.MANY;
  }
}
