package gavel.problem.shape;

import gavel.base.Lazy;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A graph's edges in order, with vertices counted from 0. Its memory depends only on the number of
 * edges.
 */
public final class EdgeList {
  private final long[] ends;
  private final Lazy<long[]> touched;

  /** Two ends for each edge. The array is not copied. */
  public EdgeList(long[] ends) {
    this.ends = ends;
    touched = new Lazy<>(() -> LongStream.of(ends).sorted().distinct().toArray());
  }

  public int size() {
    return ends.length / 2;
  }

  long from(int edge) {
    return ends[2 * edge];
  }

  long to(int edge) {
    return ends[2 * edge + 1];
  }

  /** The number of vertices that have an edge. */
  int touchedCount() {
    return touched.get().length;
  }

  /** The position of a vertex among those that have an edge. */
  int rankOf(long vertex) {
    return Arrays.binarySearch(touched.get(), vertex);
  }

  long vertexAt(int rank) {
    return touched.get()[rank];
  }

  public OptionalInt firstLoop() {
    return first(edge -> from(edge) == to(edge));
  }

  /** The first edge that does not name its smaller end first. */
  public OptionalInt firstUnordered() {
    return first(edge -> from(edge) >= to(edge));
  }

  public OptionalInt firstRepeat(boolean directed) {
    Set<Long> seen = new HashSet<>();
    return first(edge -> !seen.add(pair(edge, directed)));
  }

  /** Equal for edges that join the same vertices. */
  private long pair(int edge, boolean directed) {
    return pair(rankOf(from(edge)), rankOf(to(edge)), directed);
  }

  /** The odd factor spreads neighbouring pairs over a hash table. */
  static long pair(long from, long to, boolean directed) {
    return directed || from < to ? (from << 32 | to) * 0x9E3779B97F4A7C15L : pair(to, from, true);
  }

  /** The first edge that closes a cycle, ignoring directions. */
  OptionalInt firstToCloseACycle() {
    UnionFind joined = new UnionFind(touchedCount());
    return first(edge -> !joined.join(rankOf(from(edge)), rankOf(to(edge))));
  }

  /** Whether the graph is connected, ignoring directions. */
  public boolean connects(long vertices) {
    UnionFind joined = new UnionFind(touchedCount());
    return IntStream.range(0, size())
            .filter(edge -> joined.join(rankOf(from(edge)), rankOf(to(edge))))
            .count()
        >= vertices - 1;
  }

  public boolean hasDirectedCycle() {
    int[] waiting = new int[touchedCount()];
    int[] firstOut = new int[touchedCount()];
    int[] nextOut = new int[size()];
    Arrays.fill(firstOut, -1);
    for (int edge = 0; edge < size(); edge++) {
      waiting[rankOf(to(edge))]++;
      nextOut[edge] = firstOut[rankOf(from(edge))];
      firstOut[rankOf(from(edge))] = edge;
    }
    Deque<Integer> free =
        IntStream.range(0, waiting.length)
            .filter(vertex -> waiting[vertex] == 0)
            .boxed()
            .collect(Collectors.toCollection(ArrayDeque::new));
    int removed = 0;
    while (!free.isEmpty()) {
      for (int edge = firstOut[free.pop()]; edge >= 0; edge = nextOut[edge]) {
        removed++;
        if (--waiting[rankOf(to(edge))] == 0) {
          free.push(rankOf(to(edge)));
        }
      }
    }
    return removed < size();
  }

  private OptionalInt first(IntPredicate wanted) {
    return IntStream.range(0, size()).filter(wanted).findFirst();
  }
}
