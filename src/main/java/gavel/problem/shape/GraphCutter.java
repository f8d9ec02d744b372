package gavel.problem.shape;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Drops vertices or edges of a graph in a way that keeps its kind. */
record GraphCutter(EdgeList graph, GraphKind kind) {
  /** The edges that are left, and the position that each had. */
  record Left(EdgeList graph, List<Integer> sources) {}

  /** An edge that alone holds a connected graph together stays. */
  Left withoutEdges(Cut cut) {
    UnionFind joined = new UnionFind(graph.touchedCount());
    IntPredicate joins =
        edge -> joined.join(graph.rankOf(graph.from(edge)), graph.rankOf(graph.to(edge)));
    edges()
        .filter(edge -> !cut.holds(edge))
        .forEach(edge -> joined.join(graph.rankOf(graph.from(edge)), graph.rankOf(graph.to(edge))));
    return left(
        edge -> !cut.holds(edge) || (kind.connected() && joins.test(edge)), vertex -> vertex);
  }

  /**
   * In a connected graph a dropped vertex merges with a neighbour: its first, or its last if it is
   * {@code rewired}. In any other it takes its edges along, or merges if it is rewired.
   */
  Left withoutVertices(Cut cut, boolean rewired) {
    UnionFind merged = new UnionFind(graph.touchedCount());
    LongUnaryOperator leader = vertex -> graph.vertexAt(merged.leaderOf(graph.rankOf(vertex)));
    if (kind.connected() || rewired) {
      edges()
          .map(edge -> kind.connected() && rewired ? graph.size() - 1 - edge : edge)
          .forEach(
              edge -> {
                long from = leader.applyAsLong(graph.from(edge));
                long to = leader.applyAsLong(graph.to(edge));
                if (cut.holds(from) || cut.holds(to)) {
                  merged.join(
                      graph.rankOf(cut.holds(to) ? from : to),
                      graph.rankOf(cut.holds(to) ? to : from));
                }
              });
    }
    Set<Long> taken = new HashSet<>();
    return left(
        edge -> {
          long from = leader.applyAsLong(graph.from(edge));
          long to = leader.applyAsLong(graph.to(edge));
          return !cut.holds(from)
              && !cut.holds(to)
              && (from != to || graph.from(edge) == graph.to(edge))
              && (!kind.simple()
                  || taken.add(
                      EdgeList.pair(graph.rankOf(from), graph.rankOf(to), kind.hasBothWays())));
        },
        leader.andThen(cut::moved));
  }

  private Left left(IntPredicate stays, LongUnaryOperator number) {
    List<Integer> sources = edges().filter(stays).boxed().toList();
    return new Left(
        new EdgeList(
            sources.stream()
                .flatMapToLong(
                    edge -> {
                      LongStream ends = LongStream.of(graph.from(edge), graph.to(edge)).map(number);
                      return kind.ordered() ? ends.sorted() : ends;
                    })
                .toArray()),
        sources);
  }

  private IntStream edges() {
    return IntStream.range(0, graph.size());
  }
}
