package gavel.problem.shape.guess;

import gavel.problem.shape.EdgeList;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Whether the lines of a loop have been the edges of a graph, and of what kind. */
final class GraphSurvey {
  /** What may hold of every graph. */
  enum Trait {
    NO_LOOPS,
    SIMPLE,
    ORDERED,
    ACYCLIC
  }

  private final Set<Trait> traits = EnumSet.allOf(Trait.class);

  /** The cells that may count the vertices, and those by which every graph is connected. */
  private final List<Integer> bounding;

  private final Set<Integer> connecting;
  private final Set<Integer> reached = new HashSet<>();
  private final Set<Integer> approached = new HashSet<>();
  private LongStream.Builder ends = LongStream.builder();
  private long least = Long.MAX_VALUE;
  private int graphs;

  GraphSurvey(List<Integer> visible) {
    bounding = new ArrayList<>(visible);
    connecting = new HashSet<>(visible);
  }

  void see(long from, long to) {
    if (Math.min(from, to) < 0) {
      bounding.clear();
    }
    if (!bounding.isEmpty()) {
      ends.add(from).add(to);
    }
  }

  void end(long[] cells) {
    long[] all = ends.build().toArray();
    ends = LongStream.builder();
    long most = LongStream.of(all).max().orElse(-1);
    least = LongStream.of(all).reduce(least, Math::min);
    bounding.removeIf(cell -> cells[cell] < most);
    if (bounding.isEmpty()) {
      return;
    }
    EdgeList graph = new EdgeList(all);
    graphs += graph.size() > 1 ? 1 : 0;
    bounding.stream().filter(cell -> cells[cell] == most).forEach(reached::add);
    bounding.stream().filter(cell -> cells[cell] <= 2 * most).forEach(approached::add);
    connecting.removeIf(
        cell ->
            !bounding.contains(cell)
                || cells[cell] > graph.size() + 1L
                || !graph.connects(cells[cell]));
    traits.removeIf(
        trait ->
            switch (trait) {
              case NO_LOOPS -> graph.firstLoop().isPresent();
              case SIMPLE -> graph.firstLoop().isPresent() || graph.firstRepeat(false).isPresent();
              case ORDERED -> graph.firstUnordered().isPresent();
              case ACYCLIC -> graph.hasDirectedCycle();
            });
  }

  /**
   * The cell that counts the vertices, if this is a graph at all. Pairs that are bounded by the
   * length of a list may be ranges in it, unless they join it all up.
   */
  Optional<Integer> vertices(Optional<Formula> edges, Set<Integer> counts) {
    Predicate<Integer> countsTheEdges =
        cell -> edges.equals(Optional.of(new Formula(Formula.Form.NAME, cell, cell)));
    Stream<Integer> joined =
        bounding.stream()
            .filter(cell -> connecting.contains(cell) && (isFirm() || !countsTheEdges.test(cell)));
    Stream<Integer> idle =
        bounding.stream()
            .filter(
                cell -> has(Trait.NO_LOOPS) && approached.contains(cell) && !counts.contains(cell));
    return Stream.concat(joined, idle)
        .filter(
            cell -> graphs > 0 && edges.isPresent() && !(startsAtZero() && reached.contains(cell)))
        .findFirst();
  }

  boolean startsAtZero() {
    return least == 0;
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  boolean isConnected(int vertices) {
    return connecting.contains(vertices);
  }

  boolean isFirm() {
    return graphs >= Looseness.MANY;
  }
}
