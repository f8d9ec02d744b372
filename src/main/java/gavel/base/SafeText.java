package gavel.base;

import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Makes untrusted text harmless to terminals, and legal in XML. */
public final class SafeText {
  /**
   * GitHub, Azure and TeamCity obey "##[", "##vso[" and "##teamcity[" anywhere in a line of a log.
   */
  static final Pattern CI_COMMAND = Pattern.compile("(##(?:vso|teamcity)?)\\[");

  private SafeText() {}

  /** Keeps line feeds and tabs; shows other control and direction characters as escapes. */
  public static String escape(String untrusted) {
    StringBuilder safe = new StringBuilder(untrusted.length());
    untrusted
        .codePoints()
        .forEach(
            c -> {
              if (c == '\n' || c == '\t' || !isActive(c) || isSpelling(c, safe)) {
                safe.appendCodePoint(c);
              } else {
                safe.append(visible(c));
              }
            });
    return CI_COMMAND.matcher(safe).replaceAll("$1\\\\x5b");
  }

  /** As {@link #escape}, on one line. */
  public static String escapeLine(String untrusted) {
    return escape(untrusted).replace("\n", "\\n").replace("\t", "\\t");
  }

  /**
   * Persian and Indic names, and some emoji, are written with joiners. Between ASCII characters a
   * joiner is a mistake, and is shown.
   */
  private static boolean isSpelling(int c, CharSequence before) {
    return (c == 0x200C || c == 0x200D)
        && before.length() > 0
        && before.charAt(before.length() - 1) > 0x7F;
  }

  private static String visible(int c) {
    if (c == '\r') {
      return "\\r";
    }
    String hex = Integer.toHexString(c);
    return c < 0x100
        ? "\\x" + StringUtils.leftPad(hex, 2, '0')
        : "\\u" + StringUtils.leftPad(hex, 4, '0');
  }

  private static boolean isActive(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> c == 0xFFFE || c == 0xFFFF;
    };
  }
}
