package gavel.problem.shape;

import java.util.stream.IntStream;

/** The numbers from 0, in sets that can be joined. */
final class UnionFind {
  private final int[] leaders;

  UnionFind(int size) {
    leaders = IntStream.range(0, size).toArray();
  }

  int leaderOf(int member) {
    int at = member;
    while (leaders[at] != at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }

  /** The first one's leader leads both. Returns false if they were in one set already. */
  boolean join(int first, int second) {
    int leader = leaderOf(first);
    int other = leaderOf(second);
    leaders[other] = leader;
    return leader != other;
  }
}
