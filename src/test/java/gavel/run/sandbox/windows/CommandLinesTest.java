package gavel.run.sandbox.windows;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class CommandLinesTest {
  /** The examples of Microsoft's "Parsing C command-line arguments". */
  @Test
  void aLineIsSplitAsTheCLibraryDoes() {
    assertThat(CommandLines.split("\"a b c\" d  e")).containsExactly("a b c", "d", "e");
    assertThat(CommandLines.split("a\\\\\\b d\"e f\"g h"))
        .containsExactly("a\\\\\\b", "de fg", "h");
    assertThat(CommandLines.split("a\\\\\\\"b c d")).containsExactly("a\\\"b", "c", "d");
    assertThat(CommandLines.split("a\\\\\\\\\"b c\" d e")).containsExactly("a\\\\b c", "d", "e");
  }

  @Property(tries = 300, seed = "18")
  void anyWordsArriveAsTheyAre(
      @ForAll @Size(max = 4)
          List<@Chars({'a', ' ', '"', '\\', '\n', '합'}) @StringLength(max = 6) String> words) {
    assertThat(CommandLines.split(CommandLines.join(words))).isEqualTo(words);
  }
}
