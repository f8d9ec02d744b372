package gavel.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void numbersInNamesSortByValue() {
    assertThat(Stream.of("10", "b1", "2", "a10", "1", "a9", "a").sorted(NaturalOrder::compare))
        .containsExactly("1", "2", "10", "a", "a9", "a10", "b1");
  }

  @Test
  void aTypoSuggestsTheNearestNameAndNonsenseListsThemAll() {
    List<String> known = List.of("limits", "tests", "paper-pieces");
    assertThat(Nearest.hint("Limts", known)).contains("did you mean 'limits'");
    assertThat(Nearest.to("paper", known)).contains("paper-pieces");
    assertThat(Nearest.hint("zzzzzzzz", known)).endsWith("limits, tests, paper-pieces");
  }

  @Test
  void aJoinerStaysInANameButShowsAmongAscii() {
    String persian = "علی" + (char) 0x200c + "رضا";
    assertThat(SafeText.escapeLine(persian)).isEqualTo(persian);
    assertThat(SafeText.escapeLine("4" + (char) 0x200c + "2")).isEqualTo("4\\u200c2");
  }

  @Test
  void controlCharactersBecomeVisible() {
    assertThat(SafeText.escape("a\033[2J\0\r\n\t한" + (char) 0x202e))
        .isEqualTo("a\\x1b[2J\\x00\\r\n\t한\\u202e");
    assertThat(SafeText.escape("x ##[error] ##vso[a]")).isEqualTo("x ##\\x5berror] ##vso\\x5ba]");
    assertThat(Json.object(json -> json.writeStringField("a", "##[b")))
        .isEqualTo("{\"a\":\"##\\u005Bb\"}");
    assertThat(SafeText.escapeLine("a\nb")).isEqualTo("a\\nb");
  }
}
