package gavel.problem.shape;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A number, a word, a list of them, or a string.
 *
 * @param id tells apart fields that are declared alike, and rises in the order of the input
 * @param length absent for a single number or word
 * @param weights how many times as likely as the others some values are, in ascending order
 */
record Field(
    int id,
    String name,
    Bounds values,
    Notation notation,
    Optional<Bounds> length,
    SortedMap<Long, Long> weights,
    Demands demands) {

  static Field integer(int id, String name, Bounds values) {
    return single(id, name, values, new Notation.Whole());
  }

  static Field single(int id, String name, Bounds values, Notation notation) {
    return new Field(id, name, values, notation, Optional.empty(), new TreeMap<>(), Demands.NONE);
  }

  Field withValues(Bounds other) {
    return new Field(id, name, other, notation, length, weights, demands);
  }

  Field withLength(Bounds other) {
    return new Field(id, name, values, notation, Optional.of(other), weights, demands);
  }

  boolean isString() {
    return notation instanceof Notation.Letters;
  }

  boolean isText() {
    return notation instanceof Notation.Letters letters && letters.spaces() != Notation.Spaces.NONE;
  }

  boolean isNumeric() {
    return notation instanceof Notation.Whole || notation instanceof Notation.Real;
  }

  /** Whether later bounds may refer to it. */
  boolean isSingleInteger() {
    return length.isEmpty() && notation instanceof Notation.Whole;
  }

  Stream<String> namesInBounds() {
    return Stream.concat(values.names(), length.stream().flatMap(Bounds::names));
  }

  /** Whether its length is free within bounds. */
  boolean hasOwnLength() {
    return length.filter(bounds -> !bounds.isExact()).isPresent();
  }

  /** Appends the element at {@code index} to a line that began at {@code lineStart}. */
  void print(StringBuilder out, int lineStart, long index, long value) {
    if (out.length() > lineStart && (index == 0 || !isString())) {
      out.append(' ');
    }
    notation.print(out, value);
  }

  /** Whether a line that starts with this field can start with the word. */
  boolean canStartWith(String word, Map<String, Long> scope) {
    if (notation instanceof Notation.Letters letters) {
      return word.chars().allMatch(letter -> letters.alphabet().indexOf(letter) >= 0)
          && (isText() || length.orElseThrow().in(scope).contains(word.length()));
    }
    return notation.read(word).stream().anyMatch(values.in(scope)::contains);
  }
}
