package gavel.problem.shape;

import gavel.problem.shape.EdgeCase.Aim;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the edge cases of a shape. Their order names tests, so it must never change. */
final class EdgeCases {
  /** Edge cases up to this length are drawn and compared, which must not slow a problem's load. */
  private static final int LONGEST_COMPARED = 2048;

  private EdgeCases() {}

  static List<EdgeCase> of(List<ShapeItem> items) {
    Parameters parameters = new Parameters(items);
    boolean hasValues =
        ShapeItem.all(ShapeItem.Edges.class, items).findAny().isPresent()
            || ShapeItem.fields(items)
                .anyMatch(field -> !parameters.includesValueOf(field) && !field.values().isExact());
    ValueStyle least = hasValues ? ValueStyle.SMALLEST : ValueStyle.ANY;
    ValueStyle greatest = hasValues ? ValueStyle.LARGEST : ValueStyle.ANY;
    Set<Integer> all = parameters.ids();
    Set<String> seen = new HashSet<>();
    return Stream.concat(
            Stream.of(
                new Aim(Set.of(), least),
                new Aim(Set.of(), greatest),
                new Aim(all, ValueStyle.ANY),
                new Aim(all, least),
                new Aim(all, greatest)),
            all.stream().map(id -> new Aim(Set.of(id), ValueStyle.ANY)))
        .distinct()
        .map(aim -> new EdgeCase(items, parameters, aim))
        .filter(edge -> edge.textWithin(LONGEST_COMPARED).map(seen::add).orElse(true))
        .toList();
  }
}
