package gavel.source.outline;

import java.util.function.Predicate;

/** Takes classes out of a Java file. */
public final class TopLevelClasses {
  private TopLevelClasses() {}

  /**
   * Replaces the classes whose qualified names are {@code unwanted} with spaces, so that line
   * numbers stay.
   */
  public static String without(String text, Predicate<String> unwanted) {
    String inPackage = Syntax.JAVA.outline("", text).packageFolder().replace('/', '.');
    Tokens tokens = Tokens.ofWords(text);
    StringBuilder kept = new StringBuilder(text);
    int first = 0;
    String name = "";
    for (int i = 0; i < tokens.size(); ) {
      if (name.isEmpty() && tokens.isAnyOf(i, "class", "interface", "enum", "record")) {
        name = tokens.at(i + 1);
      }
      int next =
          tokens.at(i).equals("(")
              ? tokens.after(i, ")")
              : tokens.at(i).equals("{") ? tokens.after(i, "}") : i + 1;
      if (tokens.at(i).equals("{") && unwanted.test(inPackage + name)) {
        blank(kept, tokens.end(first - 1), tokens.end(next - 1));
      }
      if (tokens.isAnyOf(i, ";", "{")) {
        first = next;
        name = "";
      }
      i = next;
    }
    return kept.toString();
  }

  /** Overwrites a range with spaces, and keeps its line breaks. */
  public static void blank(StringBuilder text, int from, int to) {
    for (int i = from; i < to; i++) {
      text.setCharAt(i, text.charAt(i) == '\n' ? '\n' : ' ');
    }
  }
}
