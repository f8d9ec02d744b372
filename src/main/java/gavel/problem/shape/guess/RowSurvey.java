package gavel.problem.shape.guess;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Statistics on the lines that one row of a layout stands for. */
final class RowSurvey {
  private static final int MOST_LINES_COMPARED = 200_000;

  final Block.Row row;
  final List<CellSurvey> cells;
  final GraphSurvey graph;

  /** The single values of the lines that start with each word, while there are few such words. */
  final SortedMap<String, List<CellSurvey>> kinds = new TreeMap<>();

  private final Set<String> inThisLoop = new HashSet<>();
  private boolean hasManyKinds;
  private boolean linesDiffer = true;
  private int longestLoop;

  RowSurvey(Block.Row row) {
    this.row = row;
    cells = surveys(row.singles() + 1);
    graph =
        new GraphSurvey(
            row.singles() >= 2 && row.tail() == Block.Tail.NONE ? row.visible() : List.of());
  }

  /** A single value may depend on those before it on its line. */
  private List<CellSurvey> surveys(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new CellSurvey(
                    Stream.concat(
                            row.visible().stream(),
                            IntStream.range(row.cell(), row.cell() + i).boxed())
                        .toList()))
        .toList();
  }

  CellSurvey tail() {
    return cells.get(row.singles());
  }

  /** Returns false if the line is not like the others that start as it does. */
  boolean see(WordLine line, long[] values) {
    List<String> words = line.words();
    if (row.tail() == Block.Tail.BY_FIRST_WORD) {
      return seeKind(words, values);
    }
    for (int i = 0; i < row.singles(); i++) {
      cells.get(i).seeSingle(words.get(i), values);
    }
    if (row.tail() == Block.Tail.TEXT) {
      tail().seeText(line.text(), values);
    } else if (row.tail() != Block.Tail.NONE) {
      tail().seeList(words.subList(row.singles(), words.size()), values);
    } else if (row.singles() > 0) {
      linesDiffer =
          linesDiffer && (inThisLoop.size() >= MOST_LINES_COMPARED || inThisLoop.add(line.text()));
      graph.see(values[row.cell()], values[row.cell() + 1]);
      hasManyKinds = hasManyKinds || row.singles() < 2 || !seeKind(words, values);
    }
    return true;
  }

  private boolean seeKind(List<String> words, long[] values) {
    List<CellSurvey> kind = kinds.computeIfAbsent(words.get(0), first -> surveys(words.size()));
    if (kind.size() != words.size() || kinds.size() > CoincidenceCheck.MOST_FIRST_WORDS) {
      return false;
    }
    for (int i = 0; i < words.size(); i++) {
      kind.get(i).seeSingle(words.get(i), values);
    }
    return true;
  }

  /** Call it when a loop ends whose only row this is. */
  void endLoop(long[] values) {
    cells.subList(0, row.singles()).forEach(CellSurvey::endSeries);
    cells.forEach(cell -> cell.spelling.endGrid());
    graph.end(values);
    longestLoop = Math.max(longestLoop, inThisLoop.size());
    inThisLoop.clear();
  }

  void endInput() {
    Stream.concat(cells.stream(), kinds.values().stream().flatMap(List::stream))
        .forEach(CellSurvey::endInput);
    inThisLoop.clear();
  }

  boolean linesDiffer() {
    return linesDiffer && longestLoop > 2;
  }

  /** Whether its lines, though of one width, start with the kind of a query. */
  boolean hasKinds(boolean followsData) {
    if (hasManyKinds || kinds.size() < 2) {
      return false;
    }
    boolean typesDiffer =
        kinds.values().stream()
                .map(kind -> kind.stream().skip(1).map(CellSurvey::isInteger).toList())
                .distinct()
                .count()
            > 1;
    return kinds.size() <= 4
        && (typesDiffer
            || (followsData
                && row.singles() >= 3
                && kinds.keySet().stream().allMatch(word -> word.matches("[0-3]|\\D+"))));
  }
}
