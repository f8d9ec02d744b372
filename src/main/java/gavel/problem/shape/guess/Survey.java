package gavel.problem.shape.guess;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** What some inputs hold in each part of one layout. It reads a line at a time. */
final class Survey implements LayoutWalk.Observer {
  final List<Block> layout;
  private final Map<Integer, RowSurvey> rows = new HashMap<>();
  private final IdentityHashMap<Block.Loop, LongSummaryStatistics> turns = new IdentityHashMap<>();
  private int inputs;

  Survey(List<Block> layout) {
    this.layout = layout;
  }

  /** Returns false if the input does not follow the layout. */
  boolean add(Iterator<WordLine> input) {
    LineSource lines = new LineSource(input);
    boolean follows =
        new LayoutWalk(lines, new long[Block.MOST_CELLS], this).follows(layout) && lines.isUsedUp();
    rows.values().forEach(RowSurvey::endInput);
    inputs++;
    return follows;
  }

  @Override
  public boolean row(Block.Row row, WordLine line, long[] cells) {
    return of(row).see(line, cells);
  }

  @Override
  public void loopEnded(Block.Loop loop, long count, long[] cells) {
    turnsOf(loop).accept(count);
    loop.onlyRow().ifPresent(row -> of(row).endLoop(cells));
  }

  RowSurvey of(Block.Row row) {
    return rows.computeIfAbsent(row.cell(), cell -> new RowSurvey(row));
  }

  LongSummaryStatistics turnsOf(Block.Loop loop) {
    return turns.computeIfAbsent(loop, absent -> new LongSummaryStatistics());
  }

  int inputs() {
    return inputs;
  }
}
