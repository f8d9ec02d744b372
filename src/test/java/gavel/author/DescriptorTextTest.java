package gavel.author;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Diagnostics;
import gavel.base.yaml.Node;
import gavel.base.yaml.Yaml;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DescriptorTextTest {
  /** Each marks with @ where the new test goes. */
  static Stream<Arguments> layouts() {
    return Stream.of(
        Arguments.of("tests: # all\n  - files: a.in # old\n@# end\nname: x\n", "  - NEW\n"),
        Arguments.of("tests:\n- input: |\n    1\n    2\n@name: x\n", "- NEW\n"),
        Arguments.of("# 😀😀😀😀\ntests: [{files: a.in}@] # flow\n", ", NEW"),
        Arguments.of("\uFEFFtests:\r\n  - {files: a.in}\r\n@name: x\r\n", "  - NEW\r\n"),
        Arguments.of("tests:\n  - files: a.in@", "\n  - NEW\n"),
        Arguments.of(
            "groups:\n  - {name: a, tests: [{files: a}]}\n  - {name: b, tests: [{files: b}@,]}\n",
            ", NEW"),
        Arguments.of(
            "groups:\n  - name: b\n    tests:\n      - files: b\n@  # c\n  - name: c\n",
            "      - NEW\n"));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void aTestIsAddedAndNothingElseChanges(String marked, String inserted) {
    assertThat(DescriptorText.withTest(marked.replace("@", ""), "b", "NEW"))
        .isEqualTo(marked.replace("@", inserted));
  }

  @Test
  void quotedTextReadsBackUnchanged() {
    String text = "a \"b\" \\ # c: {d}\n\t\r é 😀 \u2028\n";
    Node read = Yaml.parse("q.yaml", DescriptorText.quote(text), new Diagnostics());
    assertThat(read.asText(new Diagnostics())).contains(text);
  }
}
