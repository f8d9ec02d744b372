package gavel.problem.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          - lien: {n: 1..5}                                     | did you mean 'line'?
          - line: {n: 5..1}                                     | lower bound is above the upper
          - line: {n: 1-5}                                      | write a range as 1..5
          - line: {n: 1..}                                      | a number or a name is missing
          - line: {n: 1..10^19}                                 | does not fit in 64 bits
          - line: {n: 1..2*0.5}                                 | unexpected '.'
          - line: {n: [1, 5]}                                   | expected a range
          - line: {n: 1..5, k: 1..m}                            | 'm' is not an earlier integer
          - line: {n: 1..5, k: 1..9/n}                          | divisor must be a positive number
          - line: {n: 1..5, k: n+1..n}                          | k cannot be at least n+1
          - line: {n: 1..5, k: 1..min(n, 3)}                    | quote a bound that holds a comma
          - line: {a: {length: -1, values: 0..1}}               | negative length
          - line: {a: {length: 1..3, values: 0..1}, b: 0..1}    | must end its line
          - line: {a: {lenght: 3, values: 0..1}}                | did you mean 'length'?
          - line: {s: {length: 3}}                              | either 'values'
          - line: {s: {alphabet: z-a}}                          | rising ranges
          - line: {s: {alphabet: ab, weights: {c: 2}}}          | 'c' has a weight, but cannot occur
          - line: {s: {alphabet: ab, weights: {a: 0}}}          | weight must be 1 or more
          - grid: {rows: 1..3, columns: 2, values: 0..1}        | cannot be a range
          - grid: {rows: 3, values: 0..1}                       | 'columns' is missing
          - repeat: {times: 2, lines: []}                       | expected a list of lines
          - line: {first: 0..1}                                 | already taken
          """)
  void aFaultyShapeIsReportedOnItsLine(String entry, String message) {
    assertThatThrownBy(() -> Shapes.read("- line: {first: 0..1}\n" + entry))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("s.yaml:2: ")
        .hasMessageContaining(message);
  }

  @Test
  void faultsAreReportedTogetherAndOnceEach() {
    String yaml = "- line: {n: 9..1}\n- line: {a: {length: n, values: 1..x}}";
    assertThatThrownBy(() -> Shapes.read(yaml))
        .satisfies(e -> assertThat(e.getMessage().lines()).hasSize(2));
  }

  @Test
  void aNameFromInsideARepeatIsUnknownAfterIt() {
    String yaml = "- repeat: {times: 2, lines: [{line: {n: 1..3}}]}\n- line: {k: 1..n}";
    assertThatThrownBy(() -> Shapes.read(yaml)).hasMessageContaining("not an earlier integer");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2e5|200000",
        "2*10^5|200000",
        "1_000|1000",
        "2^63-1|9223372036854775807",
        "-2^63|-9223372036854775808",
        "n*(n-1)/2|21",
        "n-2-1|4",
        "max(1, min(n, 5))|5"
      })
  void boundsAreArithmetic(String bound, String value) {
    Shape shape = Shapes.read("- line: {n: 7, x: '" + bound + "'}");
    assertThat(shape.generate(1, 50)).isEqualTo("7 " + value + "\n");
  }
}
