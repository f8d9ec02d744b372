package gavel.problem.shape.guess;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** One line of an input, without the blanks at its end. */
record WordLine(String text, List<String> words) {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

  static WordLine of(String line) {
    return new WordLine(line.stripTrailing(), List.of(StringUtils.split(line, " \t\r")));
  }

  int width() {
    return words.size();
  }

  boolean isNumeric() {
    return words.stream().allMatch(WordLine::isNumber);
  }

  static boolean isNumber(String word) {
    return NUMBER.matcher(word).matches();
  }

  /** {@link Formula#NO_VALUE} unless it is an integer as a shape would write it. */
  static long integer(String word) {
    long value =
        word.length() > 20 || !Character.isDigit(word.charAt(word.length() - 1))
            ? Formula.NO_VALUE
            : NumberUtils.toLong(word, Formula.NO_VALUE);
    return Long.toString(value).equals(word) ? value : Formula.NO_VALUE;
  }
}
