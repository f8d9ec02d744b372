package gavel.problem.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Lists the steps that simplify an input of a known shape, starting with those that may gain the
 * most.
 */
final class ShapeShrinkSteps {
  private static final int MOST_SINGLE_VALUES = 2000;
  private static final int LARGEST_CROSSED_COUNT = 32;

  /** An edit that takes out this share of what a count counts. */
  private record Drop(double share, Supplier<Edit> edit) {}

  private final List<ShapeItem> items;
  private final List<Occurrence> occurrences;
  private final String unchanged;
  private final Set<String> rowCounts;
  private final Set<String> columnCounts;
  private final boolean canRewire;
  private final Predicate<String> isLegal;
  private final List<ShrinkStep> found = new ArrayList<>();

  ShapeShrinkSteps(List<ShapeItem> items, List<Occurrence> occurrences, Predicate<String> isLegal) {
    this.isLegal = isLegal;
    this.items = items;
    this.occurrences = occurrences;
    unchanged = new Rewriter(occurrences, Edit.of(same -> same.values)).rewrite(items).orElse("");
    rowCounts = ShapeItem.rowCounts(items);
    columnCounts = ShapeItem.columnCounts(items);
    canRewire =
        ShapeItem.all(ShapeItem.Edges.class, items).findAny().isPresent()
            || occurrences.stream().anyMatch(Occurrence::isPermutation);
  }

  List<ShrinkStep> all() {
    List<Occurrence> counts =
        occurrences.stream().filter(this::isCount).limit(MOST_SINGLE_VALUES).toList();
    List<Field> plain = ShapeItem.fields(items).filter(field -> !isCount(field)).toList();
    counts.stream()
        .limit(LARGEST_CROSSED_COUNT)
        .forEach(count -> lowerEach(count, ShrinkStep::leaps, false));
    // These few steps are enough for a failure that depends only on length, where each try
    // is slowest.
    plain.forEach(this::simplifyWhole);
    dropRuns(counts);
    counts.forEach(count -> lowerEach(count, ShrinkStep::towards, false));
    plain.stream().filter(Field::isNumeric).forEach(this::scaleDown);
    if (occurrences.stream().mapToLong(occurrence -> occurrence.values.length).sum()
        <= MOST_SINGLE_VALUES) {
      List<Occurrence> others =
          occurrences.stream().filter(occurrence -> !isCount(occurrence)).toList();
      others.forEach(this::simplifyRuns);
      lowerEqualValues(others, ShrinkStep::leaps, false);
      others.stream()
          .filter(occurrence -> occurrence.field.isNumeric())
          .forEach(occurrence -> lowerEach(occurrence, ShrinkStep::leaps, false));
      lowerEqualValues(others, ShrinkStep::towards, true);
      others.forEach(occurrence -> lowerEach(occurrence, ShrinkStep::towards, true));
    }
    return found;
  }

  private boolean isCount(Occurrence occurrence) {
    return isCount(occurrence.field);
  }

  private boolean isCount(Field field) {
    return field.isSingleInteger()
        && (rowCounts.contains(field.name()) || columnCounts.contains(field.name()));
  }

  /** The halves of every count come before the quarters of any. */
  private void dropRuns(List<Occurrence> counts) {
    List<Drop> drops = new ArrayList<>();
    int most = unchanged.length() > 1 << 16 ? LARGEST_CROSSED_COUNT : MOST_SINGLE_VALUES;
    counts.stream().limit(most).forEach(count -> dropCounted(count, drops));
    occurrences.stream()
        .filter(occurrence -> occurrence.field.hasOwnLength())
        .limit(most)
        .forEach(sequence -> dropElements(sequence, drops));
    drops.stream()
        .sorted(Comparator.comparingDouble(drop -> -drop.share()))
        .forEach(drop -> add(drop.edit()));
  }

  /** Lowers a count, and drops a run of the rows, columns or elements that it counts. */
  private void dropCounted(Occurrence count, List<Drop> drops) {
    long value = count.values[0];
    if (value <= 0 || value > Integer.MAX_VALUE) {
      return;
    }
    String name = count.field.name();
    boolean crossed =
        rowCounts.contains(name) && columnCounts.contains(name) && value <= LARGEST_CROSSED_COUNT;
    // The first count, often that of the test cases, goes first.
    double weight = drops.isEmpty() ? 2 : 1;
    ShrinkStep.forEachRun(
        (int) value,
        (start, run) -> {
          if (!count.range.contains(value - run)) {
            return;
          }
          double share = weight * run / (double) value;
          Edit lowered = Edit.replace(count, value - run).cuttingAt(start, start);
          drops.add(new Drop(share, () -> lowered));
          if (canRewire) {
            drops.add(new Drop(share, lowered::rewiring));
          }
          // One count can stand for both sides of a square, whose row and column differ.
          IntStream.range(0, crossed && run == 1 ? (int) value : 0)
              .forEach(column -> drops.add(new Drop(0, () -> lowered.cuttingAt(start, column))));
        });
  }

  private static void dropElements(Occurrence sequence, List<Drop> drops) {
    long[] values = sequence.values;
    ShrinkStep.forEachRun(
        values.length,
        (start, run) ->
            drops.add(
                new Drop(
                    run / (double) values.length,
                    () ->
                        Edit.replace(
                            sequence,
                            ArrayUtils.addAll(
                                Arrays.copyOf(values, start),
                                Arrays.copyOfRange(values, start + run, values.length))))));
  }

  private void simplifyWhole(Field field) {
    add(
        () ->
            mapping(
                field,
                occurrence ->
                    value ->
                        field.demands().counts().containsKey(value)
                            ? value
                            : occurrence.range.simplest()));
  }

  /** A failure may need the values' order or their proportions, and not their size. */
  private void scaleDown(Field field) {
    add(
        () -> {
          long[] levels =
              occurrences.stream()
                  .filter(occurrence -> occurrence.field.id() == field.id())
                  .flatMapToLong(occurrence -> LongStream.of(occurrence.values))
                  .sorted()
                  .distinct()
                  .toArray();
          long negatives = LongStream.of(levels).filter(level -> level < 0).count();
          return mapping(
              field,
              occurrence ->
                  value ->
                      occurrence.range.simplest() + Arrays.binarySearch(levels, value) - negatives);
        });
    found.add(
        () ->
            Stream.of(1_000_000, 1000, 10)
                .flatMap(
                    divisor -> rewrite(mapping(field, occurrence -> value -> value / divisor))));
  }

  private static Edit mapping(Field field, Function<Occurrence, LongUnaryOperator> change) {
    return Edit.mapping(occurrence -> occurrence.field.id() == field.id(), change);
  }

  private void simplifyRuns(Occurrence sequence) {
    long simplest = sequence.range.simplest();
    ShrinkStep.forEachRun(
        sequence.values.length,
        (start, run) -> {
          if (run > 1 && !sequence.field.demands().forbidRepeats()) {
            add(() -> filling(sequence, start, run, simplest));
          }
        });
  }

  /** A failure that needs two equal values survives only if they are lowered together. */
  private void lowerEqualValues(
      List<Occurrence> others, BiFunction<Long, Long, Stream<Long>> ladder, boolean fineTunes) {
    Map<Long, Integer> times = new LinkedHashMap<>();
    others.forEach(
        occurrence ->
            LongStream.of(occurrence.values).forEach(value -> times.merge(value, 1, Integer::sum)));
    times.forEach(
        (value, count) -> {
          if (count > 1 && value != 0) {
            addLadder(
                () -> ladder.apply(0L, value),
                fineTunes,
                lower ->
                    Edit.mapping(
                        other -> !isCount(other), other -> old -> old == value ? lower : old));
          }
        });
  }

  private void lowerEach(
      Occurrence occurrence, BiFunction<Long, Long, Stream<Long>> ladder, boolean fineTunes) {
    long goal = occurrence.range.simplest();
    for (int i = 0; i < occurrence.values.length; i++) {
      int index = i;
      long value = occurrence.values[i];
      if (value != goal) {

        addLadder(
            () ->
                Stream.concat(
                    occurrence.field.notation() instanceof Notation.Real && !fineTunes
                        ? rounded(value)
                        : Stream.empty(),
                    ladder.apply(goal, value)),
            fineTunes,
            lower -> filling(occurrence, index, 1, lower));
      }
    }
  }

  /** The value with its last digits set to zero, from many digits to one. */
  private static Stream<Long> rounded(long value) {
    return Stream.iterate((long) 1e18, unit -> unit > 1, unit -> unit / 10)
        .map(unit -> value / unit * unit)
        .distinct();
  }

  private static Edit filling(Occurrence target, int start, int run, long value) {
    long[] values = target.values.clone();
    Arrays.fill(values, start, start + run, value);
    return Edit.replace(target, values);
  }

  private void add(Supplier<Edit> edit) {
    found.add(() -> rewrite(edit.get()));
  }

  private void addLadder(
      Supplier<Stream<Long>> rungs, boolean fineTunes, Function<Long, Edit> edit) {
    ShrinkStep.FineTuning ladder = () -> rungs.get().map(edit).flatMap(this::rewrite);
    found.add(fineTunes ? ladder : () -> ladder.candidates());
  }

  private Stream<String> rewrite(Edit edit) {
    return new Rewriter(occurrences, edit)
            .rewrite(items)
            .filter(
                text ->
                    text.length() <= unchanged.length()
                        && !text.equals(unchanged)
                        && isLegal.test(text))
            .stream();
  }
}
