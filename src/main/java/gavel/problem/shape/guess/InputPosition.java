package gavel.problem.shape.guess;

import java.util.List;
import java.util.Optional;

/** A position in one input, with the integers that have been read up to there. */
@SuppressWarnings(
    "ArrayRecordComponent") // It is never compared, and its cells are read for every line.
record InputPosition(List<WordLine> input, int line, long[] cells) {
  static InputPosition startOf(List<WordLine> input) {
    return new InputPosition(input, 0, new long[Block.MOST_CELLS]);
  }

  List<WordLine> rest() {
    return input.subList(Math.min(line, input.size()), input.size());
  }

  WordLine next() {
    return rest().isEmpty() ? WordLine.of("") : rest().get(0);
  }

  /** Empty if the lines do not follow the block. */
  Optional<InputPosition> past(Block block, LayoutWalk.Observer observer) {
    LayoutWalk walk = new LayoutWalk(new LineSource(rest().iterator()), cells.clone(), observer);
    return walk.follows(List.of(block))
        ? Optional.of(new InputPosition(input, line + walk.lines().taken(), walk.cells()))
        : Optional.empty();
  }
}
