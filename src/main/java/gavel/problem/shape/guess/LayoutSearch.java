package gavel.problem.shape.guess;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the layouts that some small inputs all follow, the likeliest first. Each block has a cost,
 * and the cheapest partial layout is extended next.
 */
final class LayoutSearch {
  private static final int MOST_STEPS = 4000;
  private static final int MOST_BLOCKS = 12;
  private static final int LINES_AS_EVIDENCE = 40;
  private static final double LOOP = 1;
  private static final double UNTIL_THE_END = 3;
  private static final double UNEXPLAINED_LENGTH = 4;
  private static final double UNTIL_A_SENTINEL = 1.5;
  private static final double FIXED_TURNS = 2.5;
  private static final double IDLE_FIRST_NUMBER = 1.5;
  private static final Pattern SENTINEL =
      Pattern.compile(
          "(?i)(0|-1|0\\.0+)( +(0|-1|0\\.0+))*|\\p{Punct}{1,9}|end\\w*|eof|eoi|stop|quit|exit|done|fin");

  private final Queue<PartialLayout> open =
      new PriorityQueue<>(Comparator.comparingDouble(PartialLayout::cost));
  private final List<List<WordLine>> inputs;
  private int steps;

  /** The inputs have no blank lines at their ends. */
  LayoutSearch(List<List<WordLine>> inputs) {
    this.inputs = inputs;
    open.add(
        new PartialLayout(
            List.of(),
            Optional.empty(),
            inputs.stream().map(InputPosition::startOf).toList(),
            List.of(),
            0));
  }

  Optional<List<Block>> next() {
    while (!open.isEmpty() && steps++ < MOST_STEPS) {
      PartialLayout start = open.remove();
      if (start.isComplete()) {
        return Optional.of(start.blocks()).filter(blocks -> !blocks.isEmpty());
      }
      continuations(start).map(LayoutSearch::withItsIdleNumbers).forEach(open::add);
    }
    return Optional.empty();
  }

  /** A number alone on the first line mostly counts something, even if it is 1 in every input. */
  private static PartialLayout withItsIdleNumbers(PartialLayout layout) {
    boolean isIdle =
        layout.isComplete()
            && layout.blocks().get(0) instanceof Block.Row first
            && first.singles() == 1
            && layout.visible().contains(0)
            && !Block.counts(layout.blocks()).contains(0);
    return isIdle ? layout.costing(IDLE_FIRST_NUMBER) : layout;
  }

  private Stream<PartialLayout> continuations(PartialLayout start) {
    Stream<PartialLayout> closed =
        start.blocks().size() > 1 ? start.leaving().stream() : Stream.empty();
    if (start.blocks().size() >= MOST_BLOCKS
        || start.nextCell() + Block.MOST_SINGLES >= Block.MOST_CELLS
        || start.positions().isEmpty()) {
      return closed;
    }
    Set<Integer> used = Block.counts(start.whole());
    Stream<PartialLayout> rows =
        new RowGuesses(start.positions(), start.nextCell(), start.visible(), used)
            .all().stream()
                .filter(
                    row ->
                        row.block().tail() != Block.Tail.BY_FIRST_WORD
                            || start.positions().size() > 2)
                .flatMap(row -> start.then(row.block(), row.cost()).stream());
    List<RowGuesses.Priced<Block.Loop>> loops = loops(start, used);
    Stream<PartialLayout> cases =
        loops.stream()
            .filter(loop -> start.cases().isEmpty() && mayHoldCases(loop.block(), start, used))
            .map(loop -> start.entering(loop.block(), loop.cost()));
    return Stream.of(
            closed, rows, loops.stream().flatMap(loop -> ofOneRow(loop, start, used)), cases)
        .flatMap(some -> some);
  }

  private static boolean mayHoldCases(Block.Loop loop, PartialLayout start, Set<Integer> used) {
    return loop.times()
        .map(times -> times.form() == Formula.Form.NAME && !used.contains(times.first()))
        .orElse(start.blocks().isEmpty());
  }

  /** The loops that could come next, still without bodies. */
  private List<RowGuesses.Priced<Block.Loop>> loops(PartialLayout start, Set<Integer> used) {
    List<RowGuesses.Priced<Block.Loop>> loops = new ArrayList<>();
    BiConsumer<Formula, Double> counted =
        (times, cost) ->
            loops.add(
                new RowGuesses.Priced<>(
                    new Block.Loop(Optional.of(times), Optional.empty(), List.of()), LOOP + cost));
    Formula.counts(start.visible()).stream()
        .filter(
            times ->
                start.positions().stream()
                    .allMatch(
                        position ->
                            times.value(position.cells()) >= 0
                                && times.value(position.cells()) <= position.rest().size()))
        .forEach(times -> counted.accept(times, RowGuesses.costOf(times, used)));
    if (start.cases().isPresent()) {
      return loops;
    }
    List<Integer> left =
        start.positions().stream().map(position -> position.rest().size()).distinct().toList();
    if (inputs.size() > 1 && left.size() == 1 && left.get(0) > 2) {
      counted.accept(Formula.constant(left.get(0)), FIXED_TURNS);
    }
    loops.add(
        new RowGuesses.Priced<>(
            new Block.Loop(Optional.empty(), Optional.empty(), List.of()),
            LOOP + UNTIL_THE_END + start.blocks().size() + UNEXPLAINED_LENGTH * (left.size() - 1)));
    List<String> lastLines =
        inputs.stream()
            .map(input -> input.isEmpty() ? "" : input.get(input.size() - 1).text().strip())
            .distinct()
            .toList();
    if (lastLines.size() == 1 && SENTINEL.matcher(lastLines.get(0)).matches()) {
      loops.add(
          new RowGuesses.Priced<>(
              new Block.Loop(Optional.empty(), Optional.of(lastLines.get(0)), List.of()),
              LOOP + UNTIL_A_SENTINEL + start.blocks().size()));
    }
    return loops;
  }

  private Stream<PartialLayout> ofOneRow(
      RowGuesses.Priced<Block.Loop> priced, PartialLayout start, Set<Integer> used) {
    Block.Loop loop = priced.block();
    List<InputPosition> lines =
        start.positions().stream()
            .flatMap(
                position -> {
                  long turns =
                      loop.times()
                          .map(times -> times.value(position.cells()))
                          .orElse(position.rest().size() - (loop.sentinel().isPresent() ? 1L : 0));
                  return IntStream.range(0, (int) Math.min(turns, LINES_AS_EVIDENCE))
                      .mapToObj(
                          turn ->
                              new InputPosition(
                                  position.input(), position.line() + turn, position.cells()));
                })
            .toList();
    Set<Integer> usedInside = new HashSet<>(used);
    loop.times().ifPresent(times -> usedInside.addAll(times.cells()));
    return lines.isEmpty()
        ? Stream.empty()
        : new RowGuesses(lines, start.nextCell(), start.visible(), usedInside)
            .all().stream()
                .filter(row -> loop.times().isPresent() || !fitsAnything(row.block(), start))
                .flatMap(
                    row ->
                        start
                            .then(loop.with(List.of(row.block())), priced.cost() + row.cost())
                            .stream());
  }

  /**
   * Free-form lines up to the end fit any input, so they must not swallow what looks like a header.
   */
  private boolean fitsAnything(Block.Row row, PartialLayout start) {
    if (row.tail() == Block.Tail.NONE || row.tail() == Block.Tail.LIST) {
      return false;
    }
    List<WordLine> firsts =
        inputs.stream().filter(input -> !input.isEmpty()).map(input -> input.get(0)).toList();
    List<WordLine> rest =
        start.positions().stream().flatMap(position -> position.rest().stream()).toList();
    boolean hasHeader =
        firsts.stream().allMatch(WordLine::isNumeric)
            && firsts.stream().map(WordLine::width).distinct().count() == 1;
    return start.blocks().isEmpty()
        ? hasHeader && (firsts.size() > 1 || firsts.get(0).width() <= 2)
        : row.tail() == Block.Tail.OPEN_LIST
            || start.blocks().size() > 1
            || !Block.counts(start.blocks()).isEmpty()
            || 2 * rest.stream().filter(line -> line.width() > 0 && line.isNumeric()).count()
                > rest.size();
  }
}
