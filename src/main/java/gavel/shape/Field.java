package gavel.shape;

import java.util.Optional;
import java.util.SortedMap;

/**
 * An integer, a list of integers, or a string. A letter is held as its position in the alphabet.
 *
 * @param id tells apart fields that are declared alike
 * @param alphabet empty for integers
 * @param length absent for a single integer
 * @param weights how many times as likely as the others some values are, in ascending order
 */
record Field(
    int id,
    String name,
    Bounds values,
    String alphabet,
    Optional<Bounds> length,
    SortedMap<Long, Long> weights) {

  boolean isString() {
    return !alphabet.isEmpty();
  }

  /** Whether later bounds may refer to it. */
  boolean isSingleInteger() {
    return length.isEmpty();
  }

  /** Appends the element at {@code index} to a line that began at {@code lineStart}. */
  void print(StringBuilder out, int lineStart, long index, long value) {
    if (out.length() > lineStart && (index == 0 || !isString())) {
      out.append(' ');
    }
    if (isString()) {
      out.append(alphabet.charAt((int) value));
    } else {
      out.append(value);
    }
  }
}
