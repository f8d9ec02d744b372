package gavel.run.sandbox.windows;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins and splits command lines. Windows gives a program one string, which its C library splits.
 */
final class CommandLines {
  private static final Pattern PIECE = Pattern.compile("(\\\\*)\"|[ \\t]+|.", Pattern.DOTALL);

  private CommandLines() {}

  /** Backslashes are doubled only before a quote. */
  static String join(List<String> words) {
    return words.stream()
        .map(
            word ->
                '"'
                    + word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceAll("(\\\\+)\\z", "$1$1")
                    + '"')
        .collect(Collectors.joining(" "));
  }

  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean quoted = false;
    boolean begun = false;
    for (Matcher piece = PIECE.matcher(line + " "); piece.find(); ) {
      String backslashes = piece.group(1);
      boolean separates = !quoted && piece.group().matches("[ \\t]+");
      if (backslashes != null) {
        boolean isEscaped = backslashes.length() % 2 == 1;
        word.append(backslashes, 0, backslashes.length() / 2).append(isEscaped ? "\"" : "");
        quoted ^= !isEscaped;
      } else if (!separates) {
        word.append(piece.group());
      } else if (begun) {
        words.add(word.toString());
        word.setLength(0);
      }
      begun = !separates;
    }
    return words;
  }
}
