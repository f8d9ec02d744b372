package gavel.problem.shape;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** How a field's values are written. Each value is held as a long. */
sealed interface Notation {

  void print(StringBuilder out, long value);

  default String show(long value) {
    StringBuilder text = new StringBuilder();
    print(text, value);
    return text.toString();
  }

  /** The value that is written so, whatever the field's bounds are. */
  OptionalLong read(String word);

  record Whole() implements Notation {
    @Override
    public void print(StringBuilder out, long value) {
      out.append(value);
    }

    @Override
    public OptionalLong read(String word) {
      try {
        return OptionalLong.of(Long.parseLong(word));
      } catch (NumberFormatException e) {
        return OptionalLong.empty();
      }
    }
  }

  /** Held in units of its last decimal place. */
  record Real(int fewestDecimals, int mostDecimals) implements Notation {
    static final Pattern WRITTEN = Pattern.compile("-?\\d+(\\.\\d+)?");

    @Override
    public void print(StringBuilder out, long value) {
      BigDecimal number = BigDecimal.valueOf(value, mostDecimals).stripTrailingZeros();
      out.append(
          number
              .setScale(Math.max(fewestDecimals, number.scale()), RoundingMode.UNNECESSARY)
              .toPlainString());
    }

    @Override
    public OptionalLong read(String word) {
      try {
        return WRITTEN.matcher(word).matches()
            ? OptionalLong.of(new BigDecimal(word).movePointRight(mostDecimals).longValueExact())
            : OptionalLong.empty();
      } catch (ArithmeticException e) {
        return OptionalLong.empty();
      }
    }

    boolean hasItsDecimals(String word) {
      int decimals = word.contains(".") ? word.length() - 1 - word.indexOf('.') : 0;
      return fewestDecimals <= decimals && decimals <= mostDecimals;
    }
  }

  /** Where a string may have spaces. Only one that ends its line can have any. */
  enum Spaces {
    NONE,
    SINGLE,
    ANY
  }

  /** A letter is held as its position in the alphabet, which a space ends if there is one. */
  record Letters(String alphabet, Spaces spaces) implements Notation {
    @Override
    public void print(StringBuilder out, long value) {
      out.append(alphabet.charAt((int) value));
    }

    @Override
    public OptionalLong read(String word) {
      return position(word.length() == 1 ? alphabet.indexOf(word) : -1);
    }
  }

  /** A word is held as its position in the list. */
  record Keywords(List<String> words) implements Notation {
    @Override
    public void print(StringBuilder out, long value) {
      out.append(words.get((int) value));
    }

    @Override
    public OptionalLong read(String word) {
      return position(words.indexOf(word));
    }
  }

  private static OptionalLong position(int index) {
    return index < 0 ? OptionalLong.empty() : OptionalLong.of(index);
  }
}
