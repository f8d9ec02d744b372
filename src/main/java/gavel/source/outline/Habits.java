package gavel.source.outline;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises beginners' mistakes in a source's text. Comments and literals are ignored. */
public final class Habits {
  private static final Pattern PYTHON_FUNCTION =
      Pattern.compile("(?m)^([ \\t]*+)def (\\w++).*+((?:\\n(?:\\1[ \\t].*+)?+)*+)");
  private static final int LONGEST_SEARCH = 20_000;

  private Habits() {}

  public static boolean declaresVoidMain(String c) {
    return Tokens.ofWords(c).holds("void", "main", "(");
  }

  /**
   * Whether it calls freopen. A call under a condition is ignored, as it may be meant only for its
   * author's machine.
   */
  public static boolean reopensAStream(String c) {
    Tokens tokens = Tokens.ofWords(c);
    int conditions = 0;
    for (int i = 0; i < tokens.size(); i++) {
      conditions += tokens.conditionChange(i);
      if (conditions == 0
          && tokens.at(i).equals("freopen")
          && !tokens.holdsAnyOf("fopen", "getenv")) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the code has a loop and no recursion. If such code is slow on a small input, the loop
   * is probably endless.
   */
  public static boolean loopsWithoutRecursion(String code) {
    if (code.length() > LONGEST_SEARCH) {
      return false;
    }
    Tokens tokens = Tokens.ofWords(code);
    return tokens.holdsAnyOf("while", "for")
        && IntStream.range(0, tokens.size()).noneMatch(i -> callsItself(tokens, i))
        && PYTHON_FUNCTION
            .matcher(code)
            .results()
            .noneMatch(function -> function.group(3).contains(function.group(2) + "("));
  }

  private static boolean callsItself(Tokens tokens, int name) {
    if (!tokens.isWord(name)
        || !tokens.at(name + 1).equals("(")
        || tokens.isAnyOf(name, "if", "for", "while", "switch", "catch", "try")) {
      return false;
    }
    int body = tokens.after(name + 1, ")");
    while (tokens.isWord(body) || tokens.at(body).equals(",")) {
      body++;
    }
    return tokens.at(body).equals("{")
        && IntStream.range(body, tokens.after(body, "}"))
            .anyMatch(i -> tokens.at(i).equals(tokens.at(name)) && tokens.at(i + 1).equals("("));
  }
}
