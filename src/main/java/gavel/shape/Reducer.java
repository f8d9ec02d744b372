package gavel.shape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lists the edits that make one parsed input simpler. */
final class Reducer {
  private static final int MOST_SINGLE_VALUES = 2000;
  private static final int LARGEST_CROSSED_COUNT = 32;

  private final List<ShapeItem> items;
  private final List<Occurrence> occurrences;
  private final Map<Slot, Occurrence> bySlot = new HashMap<>();
  private final Set<String> rowCounts;
  private final Set<String> columnCounts;
  private final String unchanged;
  private final List<Reduction> found = new ArrayList<>();

  Reducer(List<ShapeItem> items, List<Occurrence> occurrences) {
    this.items = items;
    this.occurrences = occurrences;
    occurrences.forEach(occurrence -> bySlot.put(occurrence.slot(), occurrence));
    unchanged = new Rewriter(bySlot, Edit.of(Occurrence::values)).rewrite(items).orElseThrow();
    rowCounts = ShapeItem.rowCounts(items);
    columnCounts = new HashSet<>(ShapeItem.lengths(items));
    ShapeItem.fields(items)
        .forEach(field -> field.values().high().names().forEach(columnCounts::add));
  }

  List<Reduction> all() {
    List<Occurrence> first = occurrences.stream().limit(MOST_SINGLE_VALUES).toList();
    // These few tries settle a failure that depends on length alone, where each try is slowest.
    ShapeItem.fields(items).forEach(this::simplifyWhole);
    first.stream().filter(this::isCount).forEach(this::lowerEach);
    first.stream().filter(this::isCount).forEach(this::dropCounted);
    first.stream().filter(Reducer::hasOwnLength).forEach(this::dropElements);
    if (occurrences.stream().mapToLong(o -> o.values().size()).sum() <= MOST_SINGLE_VALUES) {
      occurrences.forEach(this::simplifyRuns);
      lowerEqualValues();
      occurrences.forEach(this::lowerEach);
    }
    return found;
  }

  private boolean isCount(Occurrence occurrence) {
    String name = occurrence.field().name();
    return occurrence.field().isSingleInteger()
        && (rowCounts.contains(name) || columnCounts.contains(name));
  }

  private static boolean hasOwnLength(Occurrence occurrence) {
    return occurrence.field().length().filter(length -> !length.isExact()).isPresent();
  }

  /** Lowers a count, and drops a run of the rows, columns or elements that it counts. */
  private void dropCounted(Occurrence count) {
    long value = count.values().get(0);
    if (value <= 0 || value > Integer.MAX_VALUE) {
      return;
    }
    String name = count.field().name();
    boolean crossed =
        rowCounts.contains(name) && columnCounts.contains(name) && value <= LARGEST_CROSSED_COUNT;
    Reduction.forEachRun(
        (int) value,
        (start, length) -> {
          if (!count.range().contains(value - length)) {
            return;
          }
          Edit lowered = Edit.replace(count, List.of(value - length));
          add(() -> lowered.cuttingAt(start, start));
          // One count can stand for both sides of a square, whose row and column differ.
          for (int column = 0; crossed && length == 1 && column < value; column++) {
            Edit edit = lowered.cuttingAt(start, column);
            add(() -> edit);
          }
        });
  }

  private void dropElements(Occurrence sequence) {
    Reduction.forEachRun(
        sequence.values().size(),
        (start, length) ->
            add(() -> edit(sequence, values -> values.subList(start, start + length).clear())));
  }

  private void simplifyWhole(Field field) {
    add(
        () ->
            Edit.of(
                other ->
                    other.field().id() == field.id()
                        ? Collections.nCopies(other.values().size(), other.range().simplest())
                        : other.values()));
  }

  private void simplifyRuns(Occurrence sequence) {
    long simplest = sequence.range().simplest();
    Reduction.forEachRun(
        sequence.values().size(),
        (start, length) -> {
          List<Long> run = sequence.values().subList(start, start + length);
          if (length > 1 && run.stream().anyMatch(value -> value != simplest)) {
            add(
                () ->
                    edit(
                        sequence,
                        values ->
                            Collections.fill(values.subList(start, start + length), simplest)));
          }
        });
  }

  /** A failure that needs two equal values survives only if they are lowered together. */
  private void lowerEqualValues() {
    Map<Long, Integer> times = new LinkedHashMap<>();
    occurrences.stream()
        .filter(occurrence -> !isCount(occurrence))
        .forEach(occurrence -> occurrence.values().forEach(v -> times.merge(v, 1, Integer::sum)));
    times.forEach(
        (value, count) -> {
          if (count > 1 && value != 0) {
            addLadder(0, value, lower -> Edit.of(other -> replaceAll(other, value, lower)));
          }
        });
  }

  private List<Long> replaceAll(Occurrence occurrence, long from, long to) {
    return isCount(occurrence)
        ? occurrence.values()
        : occurrence.values().stream().map(value -> value == from ? to : value).toList();
  }

  private void lowerEach(Occurrence occurrence) {
    long goal = occurrence.range().simplest();
    for (int i = 0; i < occurrence.values().size(); i++) {
      int index = i;
      long value = occurrence.values().get(i);
      if (value != goal) {
        addLadder(goal, value, lower -> edit(occurrence, values -> values.set(index, lower)));
      }
    }
  }

  private static Edit edit(Occurrence target, Consumer<List<Long>> change) {
    List<Long> values = new ArrayList<>(target.values());
    change.accept(values);
    return Edit.replace(target, values);
  }

  private void add(Supplier<Edit> edit) {
    found.add(() -> rewrite(edit.get()));
  }

  private void addLadder(long goal, long from, Function<Long, Edit> edit) {
    found.add(() -> Reduction.towards(goal, from).map(edit).flatMap(this::rewrite));
  }

  private Stream<String> rewrite(Edit edit) {
    return new Rewriter(bySlot, edit)
        .rewrite(items).filter(text -> !text.equals(unchanged)).stream();
  }
}
