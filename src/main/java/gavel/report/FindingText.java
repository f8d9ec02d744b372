package gavel.report;

import gavel.judge.result.Evidence;
import org.apache.commons.lang3.StringUtils;

/**
 * Findings as lines of text. No line starts with a submission's own text, so CI cannot mistake one
 * for a command. Every result ends with a line break.
 */
public record FindingText(Ink ink) {
  public static final FindingText PLAIN = new FindingText(Ink.PLAIN);

  /** The message, any hint, then the input, the expected output and the program's own. */
  public String of(Evidence evidence) {
    return body(
        Finding.of(Finding.Kind.FAILED, "", evidence, evidence.hints(), Panel.Size.TERMINAL));
  }

  public String of(Finding finding) {
    return ink.as(finding.kind(), StringUtils.capitalize(finding.title())) + "\n" + body(finding);
  }

  /** Without the title. */
  public String body(Finding finding) {
    StringBuilder text = new StringBuilder();
    finding.notes().forEach(note -> text.append(ink.dim("  - ")).append(note).append('\n'));
    finding.panels().forEach(panel -> text.append('\n').append(of(panel)));
    return text.toString();
  }

  public String of(Panel panel) {
    if (panel.lines().isEmpty()) {
      return "  " + ink.bold(panel.title()) + ink.dim(" (empty)") + "\n";
    }
    int width = 3 + panel.lines().get(panel.lines().size() - 1).number().length();
    StringBuilder text = new StringBuilder("  " + ink.bold(panel.title()) + "\n");
    String cut = ink.dim(" ".repeat(width) + " ...") + "\n";
    text.append(panel.cutBefore() ? cut : "");
    for (Panel.Line line : panel.lines()) {
      String content = line.before() + ink.marked(line.mark().orElse("")) + line.after();
      text.append(gutter(line.number(), width))
          .append(content.isEmpty() ? "" : " " + content)
          .append('\n');
      line.mark()
          .ifPresent(
              mark ->
                  text.append(gutter("", width))
                      .append(" ".repeat(1 + columns(line.before())))
                      .append(
                          ink.bold(
                              line.unseen().isEmpty()
                                  ? "^".repeat(columns(mark))
                                  : "^ " + line.unseen()))
                      .append('\n'));
    }
    return text.append(panel.cutAfter() ? cut : "").toString();
  }

  private String gutter(String number, int width) {
    return ink.dim(" ".repeat(width - number.length()) + number + " |");
  }

  /** How wide a terminal draws the text. */
  static int columns(String text) {
    return text.codePoints().map(c -> c > 0x7F && isWide(c) ? 2 : 1).sum();
  }

  private static boolean isWide(int codePoint) {
    return switch (Character.UnicodeScript.of(codePoint)) {
      case HANGUL, HAN, HIRAGANA, KATAKANA -> true;
      default -> false;
    };
  }
}
