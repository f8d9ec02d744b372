package gavel.problem.shape;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** How the values of one field are drawn throughout one input. */
enum ValueStyle {
  ANY(6),
  SMALL(4),
  EDGES(2),
  MOSTLY_ZERO(2),
  ALL_EQUAL(1),
  SMALLEST(1),
  LARGEST(1),
  ASCENDING(1),
  DESCENDING(1);

  private static final List<ValueStyle> BY_WEIGHT =
      Stream.of(values()).flatMap(s -> Collections.nCopies(s.weight, s).stream()).toList();

  private final int weight;

  ValueStyle(int weight) {
    this.weight = weight;
  }

  static ValueStyle draw(Random random) {
    return BY_WEIGHT.get(random.nextInt(BY_WEIGHT.size()));
  }
}
