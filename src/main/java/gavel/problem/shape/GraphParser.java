package gavel.problem.shape;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.LongStream;

/** Reads a graph from an input, and checks that it is of the declared kind. */
record GraphParser(ShapeItem.Edges edges, InputScanner input, Map<String, Long> scope) {
  /** Reads what is left of a line, and its end. */
  @FunctionalInterface
  interface LineEnd {
    void read(ShapeItem.Line rest) throws Violation;
  }

  /** Returns two ends for each edge, counted from 0. */
  long[] read(LineEnd lineEnd) throws Violation {
    long firstLine = input.line();
    long[] ends =
        edges.form().writing() == GraphForm.Writing.EDGES ? pairs(lineEnd) : parents(lineEnd);
    check(new EdgeList(ends), firstLine);
    return ends;
  }

  private long[] pairs(LineEnd lineEnd) throws Violation {
    long count = edges.count().value(scope);
    if (count < 0) {
      throw input.violation("there cannot be " + edges.count().describe(scope) + " edges");
    }
    LongStream.Builder ends = LongStream.builder();
    Field vertex = written("a vertex");
    for (long edge = 0; edge < count; edge++) {
      ends.add(vertex(vertex)).add(vertex(vertex));
      lineEnd.read(edges.rest());
    }
    return ends.build().toArray();
  }

  private long[] parents(LineEnd lineEnd) throws Violation {
    GraphForm form = edges.form();
    long vertices = edges.vertices().value(scope);
    LongStream.Builder ends = LongStream.builder();
    Field parent = written("a parent");
    long roots = form.firstChild();
    for (long child = form.firstChild(); child < vertices; child++) {
      boolean isRoot =
          form.rootMark()
              .filter(mark -> (input.peekLine() + " ").startsWith(mark + " "))
              .isPresent();
      if (isRoot) {
        input.startWord();
        input.word();
        roots++;
      } else {
        ends.add(vertex(parent)).add(child);
      }
      if (form.writing() == GraphForm.Writing.PARENT_LINES) {
        lineEnd.read(isRoot ? new ShapeItem.Line(List.of()) : edges.rest());
      }
    }
    if (roots != 1) {
      throw input.violation("a tree has one root, but this has " + roots);
    }
    if (form.writing() == GraphForm.Writing.PARENTS) {
      input.endLine();
    }
    return ends.build().toArray();
  }

  private Field written(String name) {
    long first = edges.form().first();
    return Field.integer(
        edges.ends().id(),
        name,
        new Bounds(Expression.of(first), edges.vertices().plus(first - 1)));
  }

  private long vertex(Field field) throws Violation {
    return new FieldParser(input, scope).read(field, field.values().in(scope), value -> {})
        - edges.form().first();
  }

  private void check(EdgeList graph, long firstLine) throws Violation {
    GraphKind kind = edges.kind();
    if (!kind.loops()) {
      refuse(graph, graph.firstLoop(), firstLine, "joins a vertex to itself");
    }
    if (kind.ordered()) {
      refuse(
          graph,
          graph.firstUnordered(),
          firstLine,
          "must lead from the smaller number to the larger");
    }
    if (kind.isForest()) {
      refuse(graph, graph.firstToCloseACycle(), firstLine, "closes a cycle");
    } else if (kind.simple()) {
      refuse(graph, graph.firstRepeat(kind.directed()), firstLine, "repeats an earlier one");
    }
    if (kind.acyclic() && kind.directed() && graph.hasDirectedCycle()) {
      throw Violation.on(firstLine, "the graph that starts here has a cycle");
    }
    if (kind.connected() && !graph.connects(edges.vertices().value(scope))) {
      throw Violation.on(firstLine, "the graph that starts here is not connected");
    }
  }

  private void refuse(EdgeList graph, OptionalInt faulty, long firstLine, String fault)
      throws Violation {
    if (faulty.isEmpty()) {
      return;
    }
    int edge = faulty.getAsInt();
    GraphForm form = edges.form();
    long linesBefore =
        switch (form.writing()) {
          case EDGES -> edge;
          case PARENTS -> 0;
          case PARENT_LINES -> graph.to(edge) - form.firstChild();
        };
    throw Violation.on(
        firstLine + linesBefore,
        "the edge %s %s %s"
            .formatted(graph.from(edge) + form.first(), graph.to(edge) + form.first(), fault));
  }
}
