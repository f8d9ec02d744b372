package gavel.problem.shape.guess;

import java.util.List;
import java.util.Optional;

/** How far a layout has come in one input, and the integers that it has met. */
@SuppressWarnings(
    "ArrayRecordComponent") // It is never compared, and its cells are read for every line.
record Bookmark(List<WordLine> input, int line, long[] cells) {
  static Bookmark startOf(List<WordLine> input) {
    return new Bookmark(input, 0, new long[Block.MOST_CELLS]);
  }

  List<WordLine> rest() {
    return input.subList(Math.min(line, input.size()), input.size());
  }

  WordLine next() {
    return rest().isEmpty() ? WordLine.of("") : rest().get(0);
  }

  /** Empty if the lines do not follow the block. */
  Optional<Bookmark> past(Block block, LayoutWalk.Witness witness) {
    LayoutWalk walk = new LayoutWalk(new LineSource(rest().iterator()), cells.clone(), witness);
    return walk.follows(List.of(block))
        ? Optional.of(new Bookmark(input, line + walk.lines().taken(), walk.cells()))
        : Optional.empty();
  }
}
