package gavel.base;

import java.math.BigInteger;
import org.apache.commons.lang3.CharUtils;

/**
 * Orders names as people count: 1, 2, 10. Every listing of files uses it, so for speed it uses no
 * regular expression.
 */
public final class NaturalOrder {
  private NaturalOrder() {}

  public static int compare(String left, String right) {
    int a = 0;
    int b = 0;
    while (a < left.length() && b < right.length()) {
      int leftEnd = endOfDigits(left, a);
      int rightEnd = endOfDigits(right, b);
      boolean numbers = leftEnd > a && rightEnd > b;
      int order =
          numbers
              ? compareNumbers(left.substring(a, leftEnd), right.substring(b, rightEnd))
              : left.charAt(a) - right.charAt(b);
      if (order != 0) {
        return order;
      }
      a = numbers ? leftEnd : a + 1;
      b = numbers ? rightEnd : b + 1;
    }
    int longer = Boolean.compare(a < left.length(), b < right.length());
    return longer != 0 ? longer : left.compareTo(right);
  }

  private static int endOfDigits(String text, int start) {
    int end = start;
    while (end < text.length() && CharUtils.isAsciiNumeric(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static int compareNumbers(String left, String right) {
    return left.length() == right.length()
        ? left.compareTo(right)
        : new BigInteger(left).compareTo(new BigInteger(right));
  }
}
