package gavel.base.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.base.Diagnostics;
import gavel.base.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
  private final Diagnostics diagnostics = new Diagnostics();

  @ParameterizedTest
  @ValueSource(
      strings = {"007", "1.10", "no", "null", "~", "1_000", "0x1F", "1e3", "+5", "True", ""})
  void aScalarStaysTheTextThatWasTyped(String typed) {
    Node.Mapping root =
        (Node.Mapping) Yaml.parse("p.yaml", "\uFEFF\r\nanswer: " + typed + "\r\n", diagnostics);
    assertThat(root.get("answer")).contains(new Node.Scalar(new Place("p.yaml", 2), typed));
  }

  @Test
  void aRepeatedKeyNamesBothLines() {
    Yaml.parse("p.yaml", "a: 1\nb: 2\na: 3\n", diagnostics);
    assertThat(diagnostics.errors())
        .map(Object::toString)
        .containsExactly("p.yaml:3: repeated key 'a'; it is already on line 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'a:\n\tb: 1\n' | found character",
        "'a: 1\nb: x\u0007y\n' | special characters are not allowed, and here is U+0007",
        "'a: 1\n{b: 2}: 3\n' | a key must be text"
      })
  void brokenSyntaxNamesItsLineAndItsCause(String text, String cause) {
    assertThatThrownBy(() -> Yaml.parse("p.yaml", text, diagnostics))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("p.yaml:2: not valid YAML: " + cause);
  }
}
