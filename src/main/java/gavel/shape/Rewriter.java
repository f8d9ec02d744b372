package gavel.shape;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Prints an input after an edit, cutting and clamping whatever depends on the edited values. */
final class Rewriter {
  private final Map<Slot, Occurrence> input;
  private final Edit edit;
  private final Map<String, Long> before = new HashMap<>();
  private final Map<String, Long> after = new HashMap<>();
  private final StringBuilder out = new StringBuilder();

  Rewriter(Map<Slot, Occurrence> input, Edit edit) {
    this.input = input;
    this.edit = edit;
  }

  /** Nothing if the edit would need new values, or leave a field with no legal one. */
  Optional<String> rewrite(List<ShapeItem> items) {
    return write(items, List.of()) ? Optional.of(out.toString()) : Optional.empty();
  }

  private boolean write(List<ShapeItem> items, List<Integer> path) {
    for (ShapeItem item : items) {
      if (item instanceof ShapeItem.Repeat repeat && !write(repeat, path)) {
        return false;
      }
      if (item instanceof ShapeItem.Line line && !write(line, path)) {
        return false;
      }
    }
    return true;
  }

  private boolean write(ShapeItem.Repeat repeat, List<Integer> path) {
    long had = repeat.times().value(before);
    long kept = repeat.times().value(after);
    if (kept < 0 || kept > had) {
      return false;
    }
    for (int turn = 0; turn < kept; turn++) {
      int source = turn < edit.row() ? turn : (int) (turn + had - kept);
      if (!write(repeat.items(), Slot.within(path, source))) {
        return false;
      }
    }
    return true;
  }

  private boolean write(ShapeItem.Line line, List<Integer> path) {
    int start = out.length();
    for (Field field : line.fields()) {
      if (!write(requireNonNull(input.get(new Slot(field.id(), path))), start)) {
        return false;
      }
    }
    out.append('\n');
    return true;
  }

  private boolean write(Occurrence old, int lineStart) {
    Field field = old.field();
    List<Long> values = edit.change().apply(old);
    Range range = field.values().in(after);
    Range lengths = field.length().map(length -> length.in(after)).orElse(new Range(1, 1));
    long kept = Math.min(values.size(), lengths.high());
    if (kept < Math.max(0, lengths.low()) || (kept > 0 && range.isEmpty())) {
      return false;
    }
    for (int i = 0; i < kept; i++) {
      int source = i < edit.column() ? i : (int) (i + values.size() - kept);
      long value = range.clamp(renumber(values.get(source), old.range(), range));
      field.print(out, lineStart, i, value);
      if (field.isSingleInteger()) {
        before.put(field.name(), old.values().get(0));
        after.put(field.name(), value);
      }
    }
    return true;
  }

  /**
   * Dropping vertex 3 of a graph turns vertex 4 into 3, which keeps the other edges as they were.
   */
  private long renumber(long value, Range was, Range now) {
    if (now.high() >= was.high() || value <= edit.column()) {
      return value;
    }
    return Math.max(edit.column(), value - (was.high() - now.high()));
  }
}
