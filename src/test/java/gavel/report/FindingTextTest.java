package gavel.report;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.judge.result.Excerpt;
import java.util.List;
import org.junit.jupiter.api.Test;

class FindingTextTest {
  private static String marked(String text, int offset) {
    return FindingText.PLAIN.of(
        Panel.of("output", Excerpt.around(Data.of(text), offset), Panel.Size.TERMINAL));
  }

  @Test
  void theDifferingTokenIsUnderlined() {
    assertThat(marked("1 2\n30 415 6\n", 7))
        .isEqualTo(
            """
          output
           1 | 1 2
           2 | 30 415 6
             |    ^^^
        """);
  }

  @Test
  void outputThatStopsEarlySaysWhere() {
    assertThat(marked("1\n", 2)).endsWith("   2 |\n     | ^ ends here\n");
    assertThat(marked("", 0)).endsWith("   1 |\n     | ^ ends here\n");
  }

  @Test
  void theCaretAllowsForWideAndEscapedCharacters() {
    assertThat(marked("답\0 x", 5)).endsWith("| 답\\x00 x\n     | " + " ".repeat(7) + "^\n");
  }

  @Test
  void aDifferenceFarIntoALongLineIsShown() {
    List<String> lines =
        marked("7 ".repeat(5000) + "bad " + "7 ".repeat(5000), 10_000).lines().toList();
    assertThat(lines).allMatch(line -> line.length() <= 120);
    assertThat(lines.get(3).indexOf('^')).isPositive().isEqualTo(lines.get(2).indexOf("bad"));
  }

  @Test
  void aDifferenceFarDownKeepsItsLineNumber() {
    assertThat(marked("7\n".repeat(5000) + "bad\n" + "7\n".repeat(5000), 10_000))
        .contains("5001 | bad\n")
        .endsWith("...\n")
        .hasLineCount(28);
  }

  @Test
  void aCommandThatStraddlesTheMarkIsDisarmed() {
    assertThat(marked("##[error]x", 2)).contains("error]x").doesNotContain("##[");
  }

  @Test
  void whiteSpaceAtTheDifferenceIsNamed() {
    assertThat(marked("1", 1)).endsWith("^ ends here\n");
    assertThat(marked("1\n", 1)).endsWith("^ line break\n");
    assertThat(marked("1 \n", 1)).endsWith("^ space\n");
    assertThat(marked("1\u00a02", 1)).endsWith(" ^ no-break space\n");
  }
}
