package gavel.problem.shape.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A layout as far as the search has come.
 *
 * @param cases present inside the loop of test cases, which ends the input. The blocks are then its
 *     body, and the marks in its first turn
 * @param visible the cells that hold integers
 */
record PartialLayout(
    List<Block> blocks,
    Optional<Cases> cases,
    List<Bookmark> marks,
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
    Plausibility signs = new Plausibility();
    List<Bookmark> moved = new ArrayList<>();
    for (Bookmark mark : marks) {
      Optional<Bookmark> past = mark.past(block, signs);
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

  /** Inputs with no test case have nothing to show inside. */
  PartialLayout entering(Block.Loop loop, double price) {
    List<Bookmark> inside =
        marks.stream()
            .filter(mark -> mark.rest().size() > (loop.sentinel().isPresent() ? 1 : 0))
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
    return cases.isEmpty() && marks.stream().allMatch(mark -> mark.rest().isEmpty());
  }

  PartialLayout costing(double more) {
    return new PartialLayout(blocks, cases, marks, visible, cost + more);
  }
}
