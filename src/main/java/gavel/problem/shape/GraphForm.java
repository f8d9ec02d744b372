package gavel.problem.shape;

import java.util.Arrays;
import java.util.Optional;

/**
 * How a graph is written.
 *
 * @param first the number of its first vertex
 * @param rootMark what stands for the root's parent; with none, the first vertex is the root and is
 *     left out
 */
record GraphForm(Writing writing, long first, Optional<Long> rootMark) {
  enum Writing {
    /** A line for each edge. */
    EDGES,
    /** One line, with each vertex's parent. */
    PARENTS,
    /** A line for each vertex, with its parent. */
    PARENT_LINES
  }

  /** Writes the rest of an edge's line. */
  @FunctionalInterface
  interface Rest<E extends Exception> {
    void print(int edge, int lineStart) throws E;
  }

  /** The first vertex whose parent is written. */
  int firstChild() {
    return rootMark.isPresent() ? 0 : 1;
  }

  /**
   * The edges of a tree lead from parents to children. Returns false if they cannot be written in
   * this form.
   */
  <E extends Exception> boolean print(EdgeList graph, StringBuilder out, Rest<E> rest) throws E {
    if (writing == Writing.EDGES) {
      for (int edge = 0; edge < graph.size(); edge++) {
        int start = out.length();
        out.append(graph.from(edge) + first).append(' ').append(graph.to(edge) + first);
        rest.print(edge, start);
        out.append('\n');
      }
      return true;
    }
    int[] edgeTo = new int[graph.size() + 1];
    Arrays.fill(edgeTo, -1);
    for (int edge = 0; edge < graph.size(); edge++) {
      long child = graph.to(edge);
      if (child < firstChild() || child >= edgeTo.length || edgeTo[(int) child] >= 0) {
        return false;
      }
      edgeTo[(int) child] = edge;
    }
    for (int child = firstChild(); child < edgeTo.length; child++) {
      int start = out.length();
      out.append(edgeTo[child] < 0 ? rootMark.orElseThrow() : graph.from(edgeTo[child]) + first);
      if (edgeTo[child] >= 0) {
        rest.print(edgeTo[child], start);
      }
      out.append(writing == Writing.PARENTS && child < graph.size() ? ' ' : '\n');
    }
    if (writing == Writing.PARENTS && firstChild() == edgeTo.length) {
      out.append('\n');
    }
    return true;
  }
}
