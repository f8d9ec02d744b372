package gavel.report;

/** Terminal colours, or none. Colour never carries a meaning that the words do not. */
public record Ink(boolean colour) {
  public static final Ink PLAIN = new Ink(false);

  public String bold(String text) {
    return paint("1", text);
  }

  public String dim(String text) {
    return paint("2", text);
  }

  public String marked(String text) {
    return paint("1;7", text);
  }

  public String as(Finding.Kind kind, String text) {
    return paint(
        switch (kind) {
          case PASSED -> "32";
          case FAILED -> "1;31";
          case ADVICE -> "33";
          case JUDGE_ERROR -> "1;35";
        },
        text);
  }

  private String paint(String code, String text) {
    return colour && !text.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
