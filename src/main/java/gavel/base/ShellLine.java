package gavel.base;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Command lines that a user can paste into a POSIX shell. */
public final class ShellLine {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./:=+,@%-]+");

  private ShellLine() {}

  public static String of(List<String> words) {
    return words.stream().map(ShellLine::quoted).collect(Collectors.joining(" "));
  }

  /**
   * For the shell of the system that gavel runs on. Windows has other quotes, and backslashes in
   * its paths.
   */
  public static String toPaste(List<String> words) {
    return Os.CURRENT != Os.WINDOWS
        ? of(words)
        : words.stream()
            .map(
                word ->
                    PLAIN.matcher(word.replace('\\', '/')).matches()
                        ? word
                        : '"' + word.replace("\"", "\"\"") + '"')
            .collect(Collectors.joining(" "));
  }

  private static String quoted(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
