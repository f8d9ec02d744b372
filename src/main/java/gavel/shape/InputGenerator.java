package gavel.shape;

import gavel.core.JudgeException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;

/** Draws inputs of a shape. An early value can leave no room for a later one, so it may retry. */
final class InputGenerator {
  private static final int LONGEST_INPUT = 16 << 20;
  private static final int LONGEST_SORTED = 1 << 20;
  private static final int ATTEMPTS = 200;
  private static final int ATTEMPTS_PER_LINE = 20;

  private final List<ShapeItem> items;
  private final Random random;
  private final Set<String> counts = new HashSet<>();
  private final Map<String, Long> scope = new HashMap<>();
  private final Map<Integer, Style> styles = new HashMap<>();
  private final Map<Integer, Long> firstValues = new HashMap<>();
  private final StringBuilder out = new StringBuilder();
  private int size;

  /** Whether to draw only one of each repeated thing, which shows if an input exists at all. */
  private boolean outline;

  /** This draw cannot be completed. */
  static final class DeadEnd extends Exception {
    private static final long serialVersionUID = 1;

    /** The id of the field with no legal value or length; absent for a repeat or a long input. */
    final transient OptionalInt field;

    DeadEnd(OptionalInt field, String reason) {
      super(reason, null, false, false);
      this.field = field;
    }
  }

  InputGenerator(List<ShapeItem> items, long seed) {
    this.items = items;
    random = new Random(mix(seed));
    counts.addAll(ShapeItem.rowCounts(items));
    counts.addAll(ShapeItem.lengths(items));
    // An upper bound, such as the number of vertices, says how large the input is as well.
    ShapeItem.fields(items).forEach(field -> field.values().high().names().forEach(counts::add));
  }

  /** Neighbouring seeds would give {@link Random} nearly the same first value. */
  private static long mix(long seed) {
    long mixed = (seed ^ (seed >>> 32)) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 32);
  }

  String generate(int wantedSize) {
    try {
      return attempt(wantedSize);
    } catch (DeadEnd e) {
      throw new JudgeException("no input of the declared shape was found: " + e.getMessage());
    }
  }

  /** Returns normally if the bounds can be met. */
  void probe() throws DeadEnd {
    outline = true;
    attempt(1);
  }

  private String attempt(int wantedSize) throws DeadEnd {
    size = wantedSize;
    for (int attempt = 1; ; attempt++) {
      out.setLength(0);
      styles.clear();
      firstValues.clear();
      try {
        write(items);
        return out.toString();
      } catch (DeadEnd e) {
        boolean tooLong = out.length() > LONGEST_INPUT;
        if (attempt == ATTEMPTS || (tooLong && size == 1)) {
          throw e;
        }
        size = tooLong ? Math.max(1, size * 4 / 5) : Math.min(100, size + 1);
      }
    }
  }

  private void write(List<ShapeItem> some) throws DeadEnd {
    for (ShapeItem item : some) {
      if (item instanceof ShapeItem.Repeat repeat) {
        long times = repeat.times().value(scope);
        if (times < 0) {
          throw new DeadEnd(
              OptionalInt.empty(),
              "lines cannot be repeated " + repeat.times().describe(scope) + " times");
        }
        // An outline must not pass merely because it skipped the lines.
        for (long turn = 0; turn < (outline ? 1 : times); turn++) {
          write(repeat.items());
        }
      } else if (item instanceof ShapeItem.Line line) {
        write(line);
      }
    }
  }

  private void write(ShapeItem.Line line) throws DeadEnd {
    int start = out.length();
    for (int attempt = 1; ; attempt++) {
      try {
        for (Field field : line.fields()) {
          write(field, start, attempt == 1 ? styleOf(field) : Style.ANY);
        }
        out.append('\n');
        checkLength();
        return;
      } catch (DeadEnd e) {
        if (attempt == ATTEMPTS_PER_LINE || out.length() > LONGEST_INPUT) {
          throw e;
        }
        out.setLength(start);
      }
    }
  }

  private Style styleOf(Field field) {
    return styles.computeIfAbsent(field.id(), id -> Style.draw(random));
  }

  private void write(Field field, int lineStart, Style style) throws DeadEnd {
    Range range = rangeOf(field, field.values(), field.name());
    if (field.isSingleInteger()) {
      long value = counts.contains(field.name()) ? drawCount(range) : draw(field, range, style);
      scope.put(field.name(), value);
      field.print(out, lineStart, 0, value);
      return;
    }
    Range lengths = rangeOf(field, field.length().orElseThrow(), "the length of " + field.name());
    if (lengths.high() < 0) {
      throw new DeadEnd(OptionalInt.of(field.id()), field.name() + " has a negative length");
    }
    long length = outline ? 0 : drawCount(new Range(Math.max(0, lengths.low()), lengths.high()));
    long[] values = new long[(int) Math.min(length, sortable(style) ? LONGEST_SORTED : 0)];
    Arrays.setAll(values, i -> draw(field, range, style));
    Arrays.sort(values);
    for (long i = 0; i < length; i++) {
      long value =
          i < values.length
              ? values[(int) (style == Style.ASCENDING ? i : values.length - 1 - i)]
              : draw(field, range, style);
      field.print(out, lineStart, i, value);
      checkLength();
    }
  }

  private static boolean sortable(Style style) {
    return style == Style.ASCENDING || style == Style.DESCENDING;
  }

  private Range rangeOf(Field field, Bounds bounds, String subject) throws DeadEnd {
    Range range = bounds.in(scope);
    if (range.isEmpty()) {
      throw new DeadEnd(
          OptionalInt.of(field.id()),
          "%s cannot be at least %s and at most %s"
              .formatted(subject, bounds.low().describe(scope), bounds.high().describe(scope)));
    }
    return range;
  }

  private void checkLength() throws DeadEnd {
    if (out.length() > LONGEST_INPUT) {
      throw new DeadEnd(OptionalInt.empty(), "even the shortest is longer than 16 MB");
    }
  }

  private long drawCount(Range range) {
    Range allowed = forSize(range);
    return switch (random.nextInt(12)) {
      case 0 -> allowed.simplest();
      case 1, 2, 3, 4 -> allowed.high();
      default -> allowed.draw(random);
    };
  }

  /** Grows geometrically, so that half of all sizes stay small enough to read. */
  private Range forSize(Range range) {
    if (size >= 100) {
      return range;
    }
    return range.near(Math.max(2 + size / 5, (long) StrictMath.pow(range.size(), size / 100.0)));
  }

  private long draw(Field field, Range range, Style style) {
    return switch (style) {
      case ANY, ASCENDING, DESCENDING -> weighted(field, range);
      case SMALL -> range.near(1 + size / 10).draw(random);
      case EDGES -> edge(range);
      case MOSTLY_ZERO -> random.nextInt(4) == 0 ? weighted(field, range) : range.simplest();
      case ALL_EQUAL ->
          range.clamp(firstValues.computeIfAbsent(field.id(), id -> weighted(field, range)));
      case SMALLEST -> range.low();
      case LARGEST -> range.high();
    };
  }

  private long edge(Range range) {
    long inwards = range.low() < range.high() && random.nextInt(3) == 0 ? 1 : 0;
    return switch (random.nextInt(5)) {
      case 0, 1 -> range.low() + inwards;
      case 2, 3 -> range.high() - inwards;
      default -> range.simplest();
    };
  }

  private long weighted(Field field, Range range) {
    if (field.weights().isEmpty()) {
      return range.draw(random);
    }
    // Every value has one share; a weighted one gets the rest of its weight on top.
    long value = range.draw(random);
    double shares = range.size();
    for (Map.Entry<Long, Long> weight : field.weights().entrySet()) {
      if (range.contains(weight.getKey())) {
        long extra = weight.getValue() - 1;
        shares += (double) extra;
        value = random.nextDouble() * shares < (double) extra ? weight.getKey() : value;
      }
    }
    return value;
  }
}
