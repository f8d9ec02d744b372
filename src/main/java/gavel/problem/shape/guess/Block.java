package gavel.problem.shape.guess;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A part of an input's layout. A layout says how lines follow each other, and nothing about their
 * values. Each place for a value in it is a numbered cell.
 */
sealed interface Block {
  /** No layout has more cells. */
  int MOST_CELLS = 256;

  int MOST_SINGLES = 8;

  /** What follows a row's single values. */
  enum Tail {
    NONE,
    LIST,
    /** A list as long as the line. */
    OPEN_LIST,
    TEXT,
    /** As many single values as the line's first word calls for. */
    BY_FIRST_WORD
  }

  /**
   * One line.
   *
   * @param cell the number of its first value's cell; the next ones follow
   * @param visible the cells of the integers that come before it
   */
  record Row(int cell, int singles, Tail tail, Optional<Formula> length, List<Integer> visible)
      implements Block {
    int tailCell() {
      return cell + singles;
    }

    int nextCell() {
      return tail == Tail.BY_FIRST_WORD ? cell + MOST_SINGLES : tailCell() + 1;
    }

    /** A list of nothing may be a blank line. */
    boolean admits(WordLine line, long[] cells) {
      for (int i = 0;
          i < Math.min(line.width(), tail == Tail.BY_FIRST_WORD ? MOST_SINGLES : singles);
          i++) {
        cells[cell + i] = WordLine.integer(line.words().get(i));
      }
      return switch (tail) {
        case NONE -> line.width() == singles;
        case LIST ->
            line.width() >= singles && line.width() - singles == length.orElseThrow().value(cells);
        case OPEN_LIST -> line.width() > singles;
        case TEXT -> line.width() >= singles;
        case BY_FIRST_WORD -> line.width() > 0 && line.width() <= MOST_SINGLES;
      };
    }
  }

  /** With neither {@code times} nor a {@code sentinel}, it lasts until the input ends. */
  record Loop(Optional<Formula> times, Optional<String> sentinel, List<Block> body)
      implements Block {
    Loop with(List<Block> other) {
      return new Loop(times, sentinel, other);
    }

    Optional<Row> onlyRow() {
      return body.size() == 1 && body.get(0) instanceof Row row
          ? Optional.of(row)
          : Optional.empty();
    }
  }

  /** How often a loop turns, or how long a row's list is, if a formula says so. */
  default Optional<Formula> count() {
    return this instanceof Loop loop ? loop.times() : ((Row) this).length();
  }

  static Stream<Block> flatten(List<Block> blocks) {
    return blocks.stream()
        .flatMap(
            block ->
                Stream.concat(
                    Stream.of(block),
                    block instanceof Loop loop ? flatten(loop.body()) : Stream.empty()));
  }

  /** The cells that say how often, or how long. */
  static Set<Integer> counts(List<Block> blocks) {
    return flatten(blocks)
        .flatMap(block -> block.count().stream())
        .flatMap(formula -> formula.cells().stream())
        .collect(Collectors.toSet());
  }
}
