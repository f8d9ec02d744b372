package gavel.problem.shape;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;

/** Reads a shape's {@code tree} and {@code graph}. */
record GraphReader(FieldReader fields, Diagnostics diagnostics) {
  private static final List<String> TREE_KEYS =
      List.of("vertices", "first", "with", "ordered", "as", "root");
  private static final List<String> GRAPH_KEYS =
      List.of(
          "vertices",
          "edges",
          "first",
          "with",
          "ordered",
          "simple",
          "loops",
          "connected",
          "acyclic",
          "directed");

  Optional<ShapeItem> tree(Node.Mapping keys, List<String> names, ShapeItem.Line rest) {
    keys.allowOnly(TREE_KEYS, diagnostics);
    GraphForm.Writing writing =
        keys.get("as")
            .flatMap(
                node ->
                    node.as(GraphReader::writing, "edges, parents or parent-lines", diagnostics))
            .orElse(GraphForm.Writing.EDGES);
    GraphForm form =
        new GraphForm(
            writing, first(keys), keys.get("root").flatMap(node -> node.asLong(diagnostics)));
    if (form.rootMark()
        .filter(mark -> mark >= form.first() || writing == GraphForm.Writing.EDGES)
        .isPresent()) {
      diagnostics.error(
          keys.place(),
          "'root' is what stands for the root among the parents, such as 0 or -1; it goes with 'as: parents'");
    }
    if (writing == GraphForm.Writing.PARENTS && !rest.fields().isEmpty()) {
      diagnostics.error(
          keys.place(), "'with' needs a line for each edge; write 'as: parent-lines'");
    }
    GraphKind kind = GraphKind.tree(keys.flag("ordered", false, diagnostics));
    return new BoundsReader(diagnostics)
        .count(keys, "vertices", names)
        .map(vertices -> edges(keys, vertices, vertices.plus(-1), kind, form, rest));
  }

  Optional<ShapeItem> graph(Node.Mapping keys, List<String> names, ShapeItem.Line rest) {
    keys.allowOnly(GRAPH_KEYS, diagnostics);
    GraphKind kind =
        new GraphKind(
            keys.flag("simple", false, diagnostics),
            keys.flag("loops", true, diagnostics),
            keys.flag("connected", false, diagnostics),
            keys.flag("acyclic", false, diagnostics),
            keys.flag("directed", false, diagnostics),
            keys.flag("ordered", false, diagnostics));
    GraphForm form = new GraphForm(GraphForm.Writing.EDGES, first(keys), Optional.empty());
    BoundsReader ranges = new BoundsReader(diagnostics);
    Optional<Expression> count = ranges.count(keys, "edges", names);
    return ranges
        .count(keys, "vertices", names)
        .flatMap(vertices -> count.map(known -> edges(keys, vertices, known, kind, form, rest)));
  }

  private ShapeItem edges(
      Node.Mapping keys,
      Expression vertices,
      Expression count,
      GraphKind kind,
      GraphForm form,
      ShapeItem.Line rest) {
    Field ends = fields.unwritten(keys, new Bounds(Expression.of(0), vertices.plus(-1)));
    return new ShapeItem.Edges(vertices, count, kind, form, ends, rest);
  }

  private long first(Node.Mapping keys) {
    return keys.get("first")
        .flatMap(
            node ->
                node.as(
                    typed ->
                        Optional.of(typed).filter(text -> text.matches("[01]")).map(Long::valueOf),
                    "0 or 1",
                    diagnostics))
        .orElse(1L);
  }

  private static Optional<GraphForm.Writing> writing(String typed) {
    return Optional.ofNullable(
        EnumUtils.getEnumIgnoreCase(GraphForm.Writing.class, typed.replace('-', '_')));
  }
}
