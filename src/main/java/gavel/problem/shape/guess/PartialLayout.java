package gavel.problem.shape.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A layout as far as the search has come.
 *
 * @param cases present inside the loop of test cases, which ends the input. The blocks are then its
 *     body, and the positions are in its first turn
 * @param visible the cells that hold integers
 */
record PartialLayout(
    List<Block> blocks,
    Optional<Cases> cases,
    List<InputPosition> positions,
    List<Integer> visible,
    double cost) {
  /** The loop of test cases, with no body yet, and what came before it. */
  record Cases(PartialLayout before, Block.Loop loop) {}

  /** With the loop of test cases closed, if it is open. */
  List<Block> whole() {
    return cases
        .map(
            open ->
                Stream.concat(open.before().blocks().stream(), Stream.of(open.loop().with(blocks)))
                    .toList())
        .orElse(blocks);
  }

  int nextCell() {
    return Block.flatten(whole())
        .filter(Block.Row.class::isInstance)
        .mapToInt(row -> ((Block.Row) row).nextCell())
        .max()
        .orElse(0);
  }

  /** Empty unless every input goes on with the block. */
  Optional<PartialLayout> then(Block block, double price) {
    CoincidenceCheck signs = new CoincidenceCheck();
    List<InputPosition> moved = new ArrayList<>();
    for (InputPosition position : positions) {
      Optional<InputPosition> past = position.past(block, signs);
      if (past.isEmpty()) {
        return Optional.empty();
      }
      moved.add(past.get());
    }
    List<Integer> integers = block instanceof Block.Row row ? signs.integersOf(row) : List.of();
    return Optional.of(
        new PartialLayout(
            Stream.concat(blocks.stream(), Stream.of(block)).toList(),
            cases,
            moved,
            Stream.concat(visible.stream(), integers.stream()).toList(),
            cost + price + signs.cost()));
  }

  /** Enters a loop of test cases. Inputs that have no case are left out of it. */
  PartialLayout entering(Block.Loop loop, double price) {
    List<InputPosition> inside =
        positions.stream()
            .filter(position -> position.rest().size() > (loop.sentinel().isPresent() ? 1 : 0))
            .toList();
    return new PartialLayout(
        List.of(), Optional.of(new Cases(this, loop)), inside, visible, cost + price);
  }

  Optional<PartialLayout> leaving() {
    return cases
        .flatMap(open -> open.before().then(open.loop().with(blocks), cost - open.before().cost()))
        .filter(PartialLayout::isComplete);
  }

  boolean isComplete() {
    return cases.isEmpty() && positions.stream().allMatch(position -> position.rest().isEmpty());
  }

  PartialLayout costing(double more) {
    return new PartialLayout(blocks, cases, positions, visible, cost + more);
  }
}
