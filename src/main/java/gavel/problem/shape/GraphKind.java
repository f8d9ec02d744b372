package gavel.problem.shape;

/**
 * What a graph must be.
 *
 * @param simple whether no two edges join the same vertices
 * @param loops whether an edge may join a vertex to itself
 * @param connected whichever way its edges point
 * @param ordered whether each edge names its smaller end first
 */
record GraphKind(
    boolean simple,
    boolean loops,
    boolean connected,
    boolean acyclic,
    boolean directed,
    boolean ordered) {

  GraphKind {
    loops &= !simple && !acyclic && !ordered;
  }

  static GraphKind tree(boolean ordered) {
    return new GraphKind(true, false, true, true, false, ordered);
  }

  boolean isForest() {
    return acyclic && !directed;
  }

  /** Whether an edge may come beside its reverse. */
  boolean hasBothWays() {
    return directed && !acyclic && !ordered;
  }

  /** How many edges such a graph can have. */
  Range edgesOn(long vertices) {
    long few = Math.min(vertices, Integer.MAX_VALUE);
    long most =
        isForest()
            ? vertices - 1
            : simple
                ? few * (few - 1) / (hasBothWays() ? 1 : 2)
                : vertices < (loops ? 1 : 2) ? 0 : Long.MAX_VALUE;
    return new Range(connected ? Math.max(0, vertices - 1) : 0, Math.max(0, most));
  }
}
