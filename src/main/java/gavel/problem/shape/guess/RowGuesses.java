package gavel.problem.shape.guess;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows that some lines could each be. A cost says how unlikely one is.
 *
 * @param lines each with the integers that come before it
 * @param used the cells that count something already
 */
record RowGuesses(List<InputPosition> lines, int cell, List<Integer> visible, Set<Integer> used) {
  private static final double ROW = 1;
  private static final double SINGLE = 0.7;
  private static final double LIST = 1.2;
  private static final double LIST_OF_ONE_LENGTH = 0.5;
  private static final double COUNT_USED_BEFORE = 0.6;
  private static final double CONSTANT_LIST = 4;
  private static final double OPEN_LIST = 5;
  private static final double TEXT = 4;
  private static final double KEYWORDS = 2.5;
  private static final double NUMBERED_KINDS = 3.5;
  private static final int MOST_BEFORE_A_LIST = 3;
  private static final int LARGEST_KIND = 9;

  /** A block and its cost. */
  record Priced<T extends Block>(T block, double cost) {}

  List<Priced<Block.Row>> all() {
    IntSummaryStatistics widths =
        lines.stream().mapToInt(line -> line.next().width()).summaryStatistics();
    boolean even = widths.getMin() == widths.getMax();
    List<Priced<Block.Row>> found = new ArrayList<>();
    if (even && widths.getMax() <= Block.MOST_SINGLES) {
      found.add(row(widths.getMax(), Block.Tail.NONE, Optional.empty(), 0));
    }
    if (widths.getMax() == 0) {
      return found;
    }
    if (even && widths.getMax() > MOST_BEFORE_A_LIST) {
      found.add(
          row(0, Block.Tail.LIST, Optional.of(Formula.constant(widths.getMax())), CONSTANT_LIST));
    }
    for (int singles = 0; singles <= Math.min(MOST_BEFORE_A_LIST, widths.getMin()); singles++) {
      List<Integer> known =
          Stream.concat(visible.stream(), IntStream.range(cell, cell + singles).boxed()).toList();
      for (Formula length : Formula.counts(known)) {
        Priced<Block.Row> list =
            row(
                singles,
                Block.Tail.LIST,
                Optional.of(length),
                LIST + costOf(length, used) + (even ? LIST_OF_ONE_LENGTH : 0));
        if (lines.stream().allMatch(line -> list.block().admits(line.next(), line.cells()))) {
          found.add(list);
        }
      }
    }
    boolean numeric = lines.stream().allMatch(line -> line.next().isNumeric());
    found.add(
        row(
            0,
            numeric ? Block.Tail.OPEN_LIST : Block.Tail.TEXT,
            Optional.empty(),
            numeric ? OPEN_LIST : TEXT));
    if (widths.getMin() > 0) {
      kinds().ifPresent(found::add);
    }
    return found;
  }

  /** Queries start with a small number, or with one of a few words that recur. */
  private Optional<Priced<Block.Row>> kinds() {
    List<String> firsts =
        lines.stream().map(line -> line.next().words().get(0)).distinct().toList();
    boolean numbered =
        firsts.stream()
            .mapToLong(WordLine::integer)
            .allMatch(kind -> kind >= 0 && kind <= LARGEST_KIND);
    boolean takesNumbers =
        lines.stream()
            .map(InputPosition::next)
            .allMatch(line -> line.words().stream().skip(1).allMatch(WordLine::isNumber));
    boolean recur = firsts.size() * (takesNumbers ? 1 : 2) < lines.size();
    return Optional.of(
            row(
                0,
                Block.Tail.BY_FIRST_WORD,
                Optional.empty(),
                numbered ? NUMBERED_KINDS : KEYWORDS))
        .filter(
            any ->
                firsts.size() > 1
                    && (numbered || (recur && firsts.stream().noneMatch(WordLine::isNumber))));
  }

  /** The cost of a count. Of two that fit, the earlier is more likely. */
  static double costOf(Formula count, Set<Integer> used) {
    return count.form().cost
        + (count.cells().stream().anyMatch(used::contains) ? COUNT_USED_BEFORE : 0)
        + count.first() / 1000.0;
  }

  private Priced<Block.Row> row(
      int singles, Block.Tail tail, Optional<Formula> length, double cost) {
    return new Priced<>(
        new Block.Row(cell, singles, tail, length, visible), ROW + SINGLE * singles + cost);
  }
}
