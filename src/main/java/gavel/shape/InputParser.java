package gavel.shape;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Walks an input along its shape, one character at a time. */
final class InputParser {
  private static final int END = -1;
  private static final int LONGEST_NUMBER = 24;
  private static final int MOST_KEPT = 200_000;

  private final Reader source;
  private final boolean keepValues;
  private final char[] buffer = new char[2048];
  private final Map<String, Long> scope = new HashMap<>();
  private final List<Occurrence> found = new ArrayList<>();
  private int position;
  private int filled;
  private long line = 1;
  private boolean atLineStart = true;
  private boolean pastEnd;

  InputParser(Reader source, boolean keepValues) {
    this.source = source;
    this.keepValues = keepValues;
  }

  /** Every value in input order, or nothing unless they were to be kept. */
  List<Occurrence> parse(List<ShapeItem> items) throws Violation {
    if (peek() == '\uFEFF') {
      position++;
    }
    read(items, List.of());
    while (peek() != END) {
      skipBlanks();
      if (!atLineEnd()) {
        throw violation("expected the end of the input, but found '" + word() + "'");
      }
      nextLine();
    }
    return found;
  }

  private void read(List<ShapeItem> items, List<Integer> path) throws Violation {
    for (ShapeItem item : items) {
      if (item instanceof ShapeItem.Repeat repeat) {
        long times = repeat.times().value(scope);
        if (times < 0) {
          throw violation("lines cannot be repeated " + repeat.times().describe(scope) + " times");
        }
        for (long turn = 0; turn < times; turn++) {
          read(repeat.items(), keepValues ? Slot.within(path, (int) turn) : path);
        }
      } else if (item instanceof ShapeItem.Line declared) {
        for (Field field : declared.fields()) {
          read(field, path);
        }
        skipBlanks();
        if (!atLineEnd()) {
          throw violation("expected the end of the line, but found '" + word() + "'");
        }
        nextLine();
      }
    }
  }

  private void read(Field field, List<Integer> path) throws Violation {
    Range range = field.values().in(scope);
    List<Long> values = new ArrayList<>();
    if (field.isSingleInteger()) {
      if (!startWord()) {
        throw violation("expected " + field.name() + ", but " + whatEnded());
      }
      long value = integer(field, range, 0);
      scope.put(field.name(), value);
      values.add(value);
    } else {
      readSequence(field, field.length().orElseThrow(), range, values);
    }
    if (keepValues) {
      found.add(new Occurrence(new Slot(field.id(), path), field, range, List.copyOf(values)));
      if (found.size() > MOST_KEPT) {
        throw violation("too many fields to hold in memory");
      }
    }
  }

  private void readSequence(Field field, Bounds length, Range range, List<Long> values)
      throws Violation {
    Range allowed = length.in(scope);
    long count = 0;
    boolean more = allowed.high() > 0 && startWord();
    while (more) {
      count++;
      long value = field.isString() ? letter(field, count) : integer(field, range, count);
      if (keepValues) {
        values.add(value);
      }
      more = field.isString() ? inWord() : count < allowed.high() && startWord();
    }
    if (count == 0 && allowed.low() > 0) {
      throw violation("expected " + field.name() + ", but " + whatEnded());
    }
    if (!allowed.contains(count)) {
      String wanted = length.isExact() ? "" : count < allowed.low() ? "at least " : "at most ";
      Expression broken = count < allowed.low() ? length.low() : length.high();
      throw violation(
          "%s has length %s, but must have length %s%s"
              .formatted(field.name(), count, wanted, broken.describe(scope)));
    }
  }

  private long letter(Field field, long number) throws Violation {
    char letter = buffer[position++];
    int index = field.alphabet().indexOf(letter);
    if (index < 0) {
      throw violation(
          "character %s of %s is '%s', which is not one of %s"
              .formatted(number, field.name(), letter, field.alphabet()));
    }
    return index;
  }

  /** {@code number} counts a list's values from 1, and is 0 for a single integer. */
  private long integer(Field field, Range range, long number) throws Violation {
    String word = word();
    String fault;
    try {
      long value = Long.parseLong(word);
      if (!Long.toString(value).equals(word)) {
        fault = "must be written " + value;
      } else if (range.contains(value)) {
        return value;
      } else {
        fault = brokenBound(field, value < range.low());
      }
    } catch (NumberFormatException e) {
      fault =
          word.matches("-?\\d+") ? brokenBound(field, word.startsWith("-")) : "must be an integer";
    }
    String subject = number == 0 ? field.name() : "value " + number + " of " + field.name();
    throw violation(subject + " is " + word + ", but " + fault);
  }

  private String brokenBound(Field field, boolean tooLow) {
    return tooLow
        ? "must be at least " + field.values().low().describe(scope)
        : "must be at most " + field.values().high().describe(scope);
  }

  /** Moves to the line's next word, if any. Solutions may split on single spaces, so insist. */
  private boolean startWord() throws Violation {
    boolean separated = !atLineStart && peek() == ' ';
    if (separated) {
      position++;
    }
    boolean strayBlanks = skipBlanks();
    if (atLineEnd()) {
      return false;
    }
    if (strayBlanks) {
      throw violation(
          atLineStart ? "starts with a blank" : "values must be separated by a single space");
    }
    atLineStart = false;
    return true;
  }

  private String word() {
    StringBuilder word = new StringBuilder();
    while (inWord() && word.length() < LONGEST_NUMBER) {
      word.append(buffer[position++]);
    }
    return word.toString();
  }

  private boolean skipBlanks() {
    boolean any = false;
    while (!atLineEnd() && !inWord()) {
      position++;
      any = true;
    }
    return any;
  }

  private boolean inWord() {
    int next = peek();
    return next != END && next != '\n' && next != ' ' && next != '\t' && next != '\r';
  }

  private boolean atLineEnd() {
    return peek() == END || peek() == '\n';
  }

  private void nextLine() throws Violation {
    if (peek() != END) {
      position++;
    } else if (atLineStart && pastEnd) {
      // Without this, a huge count of empty lines would be "read" from beyond the end.
      throw violation("expected an empty line, but the input ends");
    } else {
      pastEnd = true;
    }
    line++;
    atLineStart = true;
  }

  private String whatEnded() {
    if (atLineStart) {
      return peek() == END ? "the input ends" : "the line is empty";
    }
    return "the line ends";
  }

  private int peek() {
    if (position == filled) {
      try {
        filled = Math.max(0, source.read(buffer));
        position = 0;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return position < filled ? buffer[position] : END;
  }

  private Violation violation(String reason) {
    return new Violation("line " + line + ": " + reason);
  }
}
