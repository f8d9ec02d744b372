package gavel.problem.shape.guess;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Writes a survey as the YAML entries of {@code input:}. */
final class ShapeWriter {
  private final Survey survey;
  private final Looseness looseness;
  private final FieldNames names = new FieldNames();
  private final Set<Integer> counts;
  private final IdentityHashMap<Block.Loop, Integer> graphs = new IdentityHashMap<>();
  private final Set<Integer> lengths = new HashSet<>();
  private final Set<Integer> caseCounts = new HashSet<>();
  private final FieldWriter fields;

  /** Whether a list or a loop has been written, which later lines may ask about. */
  private boolean followsData;

  ShapeWriter(Survey survey, Looseness looseness) {
    this.survey = survey;
    this.looseness = looseness;
    counts = new HashSet<>(Block.counts(survey.layout));
    Map<Integer, Long> leastCounts = new HashMap<>();
    for (Block block : Block.flatten(survey.layout).toList()) {
      if (block instanceof Block.Loop loop) {
        loop.onlyRow()
            .flatMap(row -> survey.of(row).graph.vertices(loop.times(), counts))
            .ifPresent(vertices -> graphs.put(loop, vertices));
        loop.times()
            .filter(times -> loop.onlyRow().isEmpty() && times.first() == 0)
            .ifPresent(times -> caseCounts.add(0));
      } else {
        Block.Row row = (Block.Row) block;
        survey.of(row).cells.stream()
            .filter(cell -> !cell.isInteger())
            .flatMap(cell -> cell.spelling.length(counts).stream())
            .toList()
            .forEach(length -> lengths.addAll(length.cells()));
      }
      block
          .count()
          .filter(count -> count.form() == Formula.Form.LESS_ONE)
          .ifPresent(count -> leastCounts.put(count.first(), 2L));
    }
    graphs.values().forEach(vertices -> leastCounts.put(vertices, 2L));
    fields =
        new FieldWriter(
            names,
            looseness,
            Stream.of(counts, lengths, graphs.values())
                .flatMap(Collection::stream)
                .collect(Collectors.toSet()),
            leastCounts);
  }

  String text() {
    return "input:\n" + entries(survey.layout).indent(2);
  }

  private String entries(List<Block> blocks) {
    return blocks.stream()
        .map(
            block ->
                block instanceof Block.Loop loop
                    ? entry(loop)
                    : entry(survey.of((Block.Row) block), FieldWriter.Setting.ALONE))
        .collect(Collectors.joining());
  }

  private String entry(RowSurvey seen, FieldWriter.Setting setting) {
    Block.Row row = seen.row;
    if (row.tail() == Block.Tail.BY_FIRST_WORD) {
      return kinds(seen);
    }
    Optional<String> parents =
        row.singles() == 0 ? parents(row.length(), seen.tail(), "parents") : Optional.empty();
    if (parents.isPresent()) {
      return parents.get();
    }
    List<String> all =
        new ArrayList<>(singles(row, seen.cells.subList(0, row.singles()), 0, setting));
    if (row.tail() != Block.Tail.NONE) {
      all.add(fields.tail(seen));
      followsData = true;
    }
    followsData |=
        seen.cells.subList(0, row.singles()).stream().anyMatch(cell -> !cell.isInteger());
    return line(all);
  }

  private static String line(List<String> all) {
    return "- line: {" + String.join(", ", all) + "}\n";
  }

  private List<String> singles(
      Block.Row row, List<CellSurvey> cells, int from, FieldWriter.Setting setting) {
    return IntStream.range(from, cells.size())
        .mapToObj(
            i -> {
              int cell = row.cell() + i;
              String usual =
                  caseCounts.contains(cell)
                      ? "t"
                      : fields.counts().contains(cell)
                          ? followsData ? "qmk" : "nmkq"
                          : setting == FieldWriter.Setting.ALONE ? "kxyz" : "xyzw";
              return fields.single(cell, cells.get(i), row, setting, usual);
            })
        .toList();
  }

  private String kinds(RowSurvey seen) {
    names.forget(seen.row.cell());
    StringBuilder lines = new StringBuilder();
    seen.kinds.forEach(
        (word, cells) -> lines.append(names.apart(() -> kind(seen.row, word, cells))));
    return "- one-of:\n" + lines.toString().indent(4);
  }

  private String kind(Block.Row row, String word, List<CellSurvey> cells) {
    boolean isNumber = WordLine.integer(word) != Formula.NO_VALUE;
    List<String> all = new ArrayList<>();
    all.add("kind: " + (isNumber ? word : "{words: [" + FieldWriter.quoted(word) + "]}"));
    all.addAll(singles(row, cells, 1, FieldWriter.Setting.QUERY));
    return line(all);
  }

  private String entry(Block.Loop loop) {
    Optional<RowSurvey> only = loop.onlyRow().map(survey::of);
    String text =
        only.flatMap(
                seen ->
                    graphs.containsKey(loop)
                        ? Optional.of(graph(loop, seen))
                        : loop.times().flatMap(times -> inOneEntry(times, seen)))
            .orElseGet(() -> repeat(loop, only));
    followsData = true;
    return text;
  }

  private Optional<String> inOneEntry(Formula times, RowSurvey seen) {
    Block.Row row = seen.row;
    BiFunction<String, String, String> grid =
        (columns, keys) ->
            "- grid: {rows: " + names.of(times) + ", columns: " + columns + ", " + keys + "}\n";
    if (row.singles() == 0
        && row.tail() == Block.Tail.LIST
        && seen.tail().isInteger()
        && seen.tail().patterns.permutation().isEmpty()) {
      return Optional.of(grid.apply(names.of(row.length().orElseThrow()), fields.cells(seen)));
    }
    if (row.singles() != 1 || row.tail() != Block.Tail.NONE) {
      return Optional.empty();
    }
    CellSurvey cell = seen.cells.get(0);
    if (cell.isInteger()) {
      return parents(Optional.of(times), cell, "parent-lines");
    }
    Optional<String> width =
        cell.spelling
            .length(counts)
            .map(names::of)
            .or(
                () ->
                    Optional.of(Long.toString(cell.spelling.lengths.getMax()))
                        .filter(
                            any ->
                                times.form() == Formula.Form.CONSTANT
                                    && cell.spelling.lengths.getMin()
                                        == cell.spelling.lengths.getMax()));
    return width
        .filter(any -> !cell.isReal())
        .map(columns -> grid.apply(columns, fields.letters(cell.spelling)));
  }

  private Optional<String> parents(Optional<Formula> length, CellSurvey seen, String form) {
    if (length.isEmpty() || length.get().form() != Formula.Form.LESS_ONE || !seen.isInteger()) {
      return Optional.empty();
    }
    String start =
        "- tree: {vertices: "
            + names.of(length.get().first())
            + ", as: "
            + form
            + ", ordered: true";
    return seen.patterns.parents().map(first -> start + (first == 0 ? ", first: 0" : "") + "}\n");
  }

  private String repeat(Block.Loop loop, Optional<RowSurvey> only) {
    List<String> keys =
        new ArrayList<>(
            List.of(
                "times: "
                    + loop.times()
                        .map(names::of)
                        .orElseGet(() -> fields.range(survey.turnsOf(loop)))));
    loop.sentinel()
        .ifPresent(line -> keys.add("until: \"" + StringEscapeUtils.escapeJava(line) + "\""));
    boolean asks = followsData;
    boolean areCases = only.isEmpty();
    followsData &= !areCases;
    String lines =
        only.map(
                seen ->
                    seen.hasKinds(asks)
                        ? kinds(seen)
                        : entry(
                            seen,
                            asks && seen.row.singles() > 0 && !isCountedLikeTheData(loop)
                                ? FieldWriter.Setting.QUERY
                                : FieldWriter.Setting.SERIES))
            .orElseGet(() -> entries(loop.body()));
    if (only.filter(
                seen ->
                    !asks
                        && seen.linesDiffer()
                        && (seen.row.singles() > 1 || !seen.cells.get(0).isInteger())
                        && !lines.contains("one-of"))
            .isPresent()
        && looseness.keeps(Looseness.Stage.LOOSE, false, "no line is repeated")) {
      keys.add("distinct: true");
    }
    if (areCases && looseness.hasManyInputs()) {
      sums(loop).ifPresent(keys::add);
    }
    return "- repeat:\n" + (String.join("\n", keys) + "\nlines:\n" + lines.indent(2)).indent(4);
  }

  /** A loop that shares its count with earlier data holds more data, and no queries. */
  private boolean isCountedLikeTheData(Block.Loop loop) {
    List<Integer> own = loop.times().map(Formula::cells).orElse(List.of());
    return Block.flatten(survey.layout)
        .filter(block -> !block.equals(loop))
        .flatMap(block -> block.count().stream())
        .anyMatch(count -> !Collections.disjoint(count.cells(), own));
  }

  /** Guesses a bound on a sum, if no input comes near having every test case large. */
  private Optional<String> sums(Block.Loop loop) {
    List<String> bounded = new ArrayList<>();
    for (Block block : loop.body()) {
      for (int i = 0; block instanceof Block.Row row && i < row.singles(); i++) {
        CellSurvey seen = survey.of(row).cells.get(i);
        if (fields.counts().contains(row.cell() + i)
            && 4.0 * seen.largestSum()
                < (double) seen.integers.getMax() * survey.turnsOf(loop).getMax()) {
          bounded.add(names.of(row.cell() + i) + ": " + FieldWriter.number(seen.largestSum()));
        }
      }
    }
    return Optional.of("sum: {" + String.join(", ", bounded) + "}")
        .filter(any -> !bounded.isEmpty());
  }

  private String graph(Block.Loop loop, RowSurvey seen) {
    int vertices = requireNonNull(graphs.get(loop));
    GraphSurvey graph = seen.graph;
    Formula count = loop.times().orElseThrow();
    boolean isTree =
        graph.isConnected(vertices)
            && count.equals(new Formula(Formula.Form.LESS_ONE, vertices, vertices));
    List<String> keys = new ArrayList<>(List.of("vertices: " + names.of(vertices)));
    boolean ordered =
        graph.has(GraphSurvey.Trait.ORDERED)
            && looseness.keeps(
                Looseness.Stage.LOOSE, graph.isFirm(), "an edge names its smaller end first");
    if (!isTree) {
      keys.add("edges: " + names.of(count));
      if (graph.has(GraphSurvey.Trait.SIMPLE)
          && looseness.keeps(Looseness.Stage.LOOSEST, graph.isFirm(), "no edge is repeated")) {
        keys.add("simple: true");
      } else if (graph.has(GraphSurvey.Trait.NO_LOOPS) && !ordered) {
        keys.add("loops: false");
      }
      if (graph.isConnected(vertices)
          && looseness.keeps(Looseness.Stage.LOOSEST, graph.isFirm(), "the graph is connected")) {
        keys.add("connected: true");
      }
      if (!ordered
          && graph.has(GraphSurvey.Trait.ACYCLIC)
          && looseness.keeps(
              Looseness.Stage.LOOSE, graph.isFirm(), "the edges, as written, make no cycle")) {
        keys.add("directed: true, acyclic: true");
      }
    }
    if (ordered) {
      keys.add("ordered: true");
    }
    if (graph.startsAtZero()) {
      keys.add("first: 0");
    }
    List<String> rest =
        singles(seen.row, seen.cells.subList(0, seen.row.singles()), 2, FieldWriter.Setting.SERIES);
    if (!rest.isEmpty()) {
      keys.add("with: {" + String.join(", ", rest) + "}");
    }
    return "- " + (isTree ? "tree" : "graph") + ": {" + String.join(", ", keys) + "}\n";
  }
}
