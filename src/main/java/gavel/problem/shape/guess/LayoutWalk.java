package gavel.problem.shape.guess;

import java.util.List;

/** Follows the lines of one input along a layout. */
@SuppressWarnings(
    "ArrayRecordComponent") // It is never compared, and its cells are written for every line.
record LayoutWalk(LineSource lines, long[] cells, Observer observer) {
  /** Is shown each line and each loop that the walk passes. */
  interface Observer {
    /** Returns false if the line spoils the layout. */
    boolean row(Block.Row row, WordLine line, long[] cells);

    default void loopEnded(Block.Loop loop, long turns, long[] cells) {}
  }

  /** Whether the lines go on as the blocks say. */
  boolean follows(List<Block> blocks) {
    for (Block block : blocks) {
      if (!(block instanceof Block.Loop loop ? follows(loop) : follows((Block.Row) block))) {
        return false;
      }
    }
    return true;
  }

  private boolean follows(Block.Row row) {
    WordLine line = lines.take();
    return row.admits(line, cells) && observer.row(row, line, cells);
  }

  private boolean follows(Block.Loop loop) {
    long times = loop.times().map(formula -> formula.value(cells)).orElse(Long.MAX_VALUE);
    long turns = 0;
    for (; turns < times && !lines.isUsedUp() && !isAtSentinel(loop); turns++) {
      if (!follows(loop.body())) {
        return false;
      }
    }
    if (loop.times().isPresent()
        ? turns != times
        : loop.sentinel().isPresent() && lines.take().width() == 0) {
      return false;
    }
    observer.loopEnded(loop, turns, cells);
    return true;
  }

  private boolean isAtSentinel(Block.Loop loop) {
    return loop.sentinel().isPresent() && loop.sentinel().get().equals(lines.peek().text().strip());
  }
}
