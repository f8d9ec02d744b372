package gavel.problem.shape.guess;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Looks for signs that lines fit a block only by coincidence. */
final class CoincidenceCheck implements LayoutWalk.Observer {
  static final int MOST_FIRST_WORDS = 8;
  private static final double COST_OF_MIXED_KINDS = 3;
  private static final int LINES_TO_LOOK_AT = 500;

  private final Set<Integer> numbers = new HashSet<>();
  private final Set<Integer> words = new HashSet<>();
  private final Set<Integer> notIntegers = new HashSet<>();
  private final Map<Integer, Map<String, Integer>> widths = new HashMap<>();
  private int lines;

  @Override
  public boolean row(Block.Row row, WordLine line, long[] cells) {
    if (row.tail() == Block.Tail.BY_FIRST_WORD) {
      Map<String, Integer> known = widths.computeIfAbsent(row.cell(), cell -> new HashMap<>());
      return known.computeIfAbsent(line.words().get(0), word -> line.width()) == line.width()
          && known.size() <= MOST_FIRST_WORDS;
    }
    if (lines++ < LINES_TO_LOOK_AT) {
      for (int i = 0;
          i
              < Math.min(
                  line.width(),
                  row.singles() + (row.tail() == Block.Tail.TEXT ? 0 : Block.MOST_SINGLES));
          i++) {
        int cell = row.cell() + Math.min(i, row.singles());
        (WordLine.isNumber(line.words().get(i)) ? numbers : words).add(cell);
        if (WordLine.integer(line.words().get(i)) == Formula.NO_VALUE) {
          notIntegers.add(cell);
        }
      }
    }
    return true;
  }

  double cost() {
    return COST_OF_MIXED_KINDS * numbers.stream().filter(words::contains).count();
  }

  /** Those of the row's single values that were integers every time. */
  List<Integer> integersOf(Block.Row row) {
    return IntStream.range(row.cell(), row.tailCell())
        .filter(cell -> !notIntegers.contains(cell))
        .boxed()
        .toList();
  }
}
