package gavel.problem.shape;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Reads the values of one field from an input, and checks each against its bounds. */
record FieldParser(InputScanner input, Map<String, Long> scope) {
  /** Receives each value. */
  @FunctionalInterface
  interface Receiver {
    void take(long value) throws Violation;
  }

  /** Returns what its name stands for: its value, or its length if it has one. */
  long read(Field field, Range range, Receiver receiver) throws Violation {
    if (field.length().isEmpty()) {
      if (!input.startWord()) {
        throw input.missing(field.name());
      }
      long value = value(field, range, 0);
      receiver.take(value);
      return value;
    }
    Bounds length = field.length().get();
    Range allowed = length.in(scope);
    long count =
        field.isText() ? text(field, allowed, receiver) : sequence(field, range, allowed, receiver);
    if (count == 0 && allowed.low() > 0) {
      throw input.missing(field.name());
    }
    if (!allowed.contains(count)) {
      throw input.violation(
          field.isText() && count > allowed.high()
              ? field.name() + " is longer than " + length.high().describe(scope)
              : "%s has length %s, but must have length %s"
                  .formatted(field.name(), count, length.describeBroken(count, scope)));
    }
    return count;
  }

  private long sequence(Field field, Range range, Range allowed, Receiver receiver)
      throws Violation {
    long count = 0;
    boolean more = allowed.high() > 0 && input.startWord();
    while (more) {
      count++;
      receiver.take(
          field.isString() ? letter(field, input.letter(), count) : value(field, range, count));
      more = field.isString() ? input.inWord() : count < allowed.high() && input.startWord();
    }
    return count;
  }

  private long text(Field field, Range allowed, Receiver receiver) throws Violation {
    String text = input.restOfLine(allowed.high());
    if (((Notation.Letters) field.notation()).spaces() == Notation.Spaces.SINGLE
        && (text.startsWith(" ") || text.contains("  "))) {
      throw input.violation(
          "the words of " + field.name() + " must be separated by a single space");
    }
    for (int i = 0; i < text.length(); i++) {
      receiver.take(letter(field, text.charAt(i), i + 1L));
    }
    return text.length();
  }

  private long letter(Field field, char letter, long number) throws Violation {
    String alphabet = ((Notation.Letters) field.notation()).alphabet();
    int index = alphabet.indexOf(letter);
    if (index < 0) {
      throw input.violation(
          "character %s of %s is '%s', which is not one of %s"
              .formatted(number, field.name(), letter, alphabet.strip()));
    }
    return index;
  }

  /** {@code number} counts a list's values from 1, and is 0 for a single one. */
  private long value(Field field, Range range, long number) throws Violation {
    String word = input.word();
    OptionalLong value = field.notation().read(word);
    Optional<String> fault = miswritten(field.notation(), word, value);
    if (fault.isEmpty() && value.isPresent() && range.contains(value.getAsLong())) {
      return value.getAsLong();
    }
    boolean tooLow = value.isPresent() ? value.getAsLong() < range.low() : word.startsWith("-");
    Expression broken = tooLow ? field.values().low() : field.values().high();
    String bound =
        field.notation() instanceof Notation.Real ? broken.text() : broken.describe(scope);
    throw input.violation(
        (number == 0 ? "" : "value " + number + " of ")
            + field.name()
            + " is "
            + word
            + ", but must "
            + fault.orElse((tooLow ? "be at least " : "be at most ") + bound));
  }

  private static Optional<String> miswritten(Notation notation, String word, OptionalLong value) {
    if (notation instanceof Notation.Keywords keywords) {
      return value.isPresent()
          ? Optional.empty()
          : Optional.of("be one of " + String.join(", ", keywords.words()));
    }
    if (notation instanceof Notation.Real real) {
      if (!Notation.Real.WRITTEN.matcher(word).matches()) {
        return Optional.of("be a number such as 0.5");
      }
      return real.hasItsDecimals(word)
          ? Optional.empty()
          : Optional.of(
              "have "
                  + (real.fewestDecimals() == real.mostDecimals()
                      ? ""
                      : real.fewestDecimals() + " to ")
                  + real.mostDecimals()
                  + " digits after the point");
    }
    if (value.isEmpty()) {
      return word.matches("-?\\d+") ? Optional.empty() : Optional.of("be an integer");
    }
    return Long.toString(value.getAsLong()).equals(word)
        ? Optional.empty()
        : Optional.of("be written " + value.getAsLong());
  }
}
