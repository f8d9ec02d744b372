package gavel.problem.shape;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Draws one graph: on a spanning tree if it must be connected, and sometimes if it need not. */
final class GraphDrawer {
  /** A tree's outline, as the parent of each vertex after the first. */
  private enum Growth {
    RANDOM,
    PATH,
    STAR,
    BINARY,
    DEEP,
    BROOM
  }

  private static final List<Growth> BY_WEIGHT =
      Stream.concat(
              Stream.of(Growth.values()), Stream.of(Growth.RANDOM, Growth.RANDOM, Growth.DEEP))
          .toList();

  private final ValueDrawer drawer;
  private final GraphKind kind;
  private final GraphForm form;
  private final long allVertices;

  /**
   * The number of vertices that can have an edge, which in a sparse graph is far below the total.
   */
  private final int vertices;

  private final long[] ends;
  private final Set<Long> taken = new HashSet<>();
  private int size;

  /** {@code count} must be within {@link GraphKind#edgesOn}. */
  GraphDrawer(ValueDrawer drawer, ShapeItem.Edges edges, long allVertices, int count) {
    this.drawer = drawer;
    this.kind = edges.kind();
    this.form = edges.form();
    this.allVertices = allVertices;
    vertices = (int) Math.min(allVertices, 2L * count + 2);
    ends = new long[2 * count];
  }

  EdgeList draw() {
    if (ends.length > 0) {
      if (kind.connected() || kind.isForest() || drawer.below(3) == 0) {
        addTree();
      }
      fill();
      disguise();
    }
    return new EdgeList(ends);
  }

  private void addTree() {
    Growth growth =
        drawer
            .onlyStyle()
            .map(
                style ->
                    style == ValueStyle.SMALLEST
                        ? Growth.PATH
                        : style == ValueStyle.LARGEST ? Growth.STAR : Growth.RANDOM)
            .orElseGet(() -> BY_WEIGHT.get(drawer.below(BY_WEIGHT.size())));
    int handle = 1 + drawer.below(vertices);
    long[] children =
        vertices == 1
            ? new long[0]
            : drawer.sample(new Range(1, vertices - 1L), Math.min(vertices - 1, ends.length / 2));
    Arrays.sort(children);
    for (long drawn : children) {
      int child = (int) drawn;
      add(
          switch (growth) {
            case RANDOM -> drawer.below(child);
            case PATH -> child - 1;
            case STAR -> 0;
            case BINARY -> (child - 1) / 2;
            case DEEP -> child - 1 - drawer.below(Math.min(child, 3));
            case BROOM -> Math.min(child, handle) - 1;
          },
          child);
    }
  }

  /** In a dense graph, drawing at random would mostly hit edges that are taken. */
  private void fill() {
    if (kind.simple() && 2 * size < ends.length && kind.edgesOn(vertices).high() <= ends.length) {
      for (long pair :
          drawer.sample(new Range(0, (long) vertices * vertices - 1), vertices * vertices)) {
        if (2 * size < ends.length) {
          add(pair / vertices, pair % vertices);
        }
      }
    }
    while (2 * size < ends.length) {
      add(drawer.below(vertices), drawer.below(vertices));
    }
  }

  /** Edges that all lead to larger numbers make no directed cycle. */
  private void add(long from, long to) {
    if ((from != to || kind.loops())
        && (!kind.simple() || taken.add(EdgeList.pair(from, to, kind.hasBothWays())))) {
      ends[2 * size] = kind.hasBothWays() ? from : Math.min(from, to);
      ends[2 * size + 1] = kind.hasBothWays() ? to : Math.max(from, to);
      size++;
    }
  }

  /** Usually renumbers the vertices and shuffles the edges, to hide how the graph was built. */
  private void disguise() {
    boolean isRooted = form.writing() != GraphForm.Writing.EDGES;
    boolean mixes = drawer.onlyStyle().isPresent() || drawer.below(4) > 0;
    long[] numbers = drawer.sample(new Range(0, allVertices - 1), vertices);
    if (!mixes || (kind.ordered() && (isRooted || kind.directed()))) {
      Arrays.sort(numbers);
    }
    if (isRooted && form.rootMark().isEmpty()) {
      ArrayUtils.swap(numbers, 0, ArrayUtils.indexOf(numbers, 0));
    }
    Arrays.setAll(ends, i -> numbers[(int) ends[i]]);
    for (int edge = 0; edge < size && mixes && !isRooted; edge++) {
      boolean mayTurn =
          !(kind.directed() && kind.acyclic()) && !(kind.hasBothWays() && kind.simple());
      if (kind.ordered() ? ends[2 * edge] > ends[2 * edge + 1] : mayTurn && drawer.below(2) == 0) {
        ArrayUtils.swap(ends, 2 * edge, 2 * edge + 1);
      }
      ArrayUtils.swap(ends, 2 * edge, 2 * drawer.below(edge + 1), 2);
    }
  }
}
