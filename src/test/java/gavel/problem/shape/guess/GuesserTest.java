package gavel.problem.shape.guess;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.problem.shape.Shape;
import gavel.problem.shape.Shapes;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GuesserTest {
  /** "/" ends a line, and " ; " an input. */
  private static List<Guess> guesses(String inputs) {
    return Guesser.fromTests(
        Stream.of(inputs.split(" ; ", -1))
            .map(text -> Data.of(text.replace('/', '\n') + "\n"))
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      3/4 1 4 ; 2/7 7 | - line: {n: 1..3} - line: {a: {length: n, values: 1..7}}
      3/3 1 2 ; 4/2 4 1 3 | - line: {n: 1..4} - line: {p: {permutation: n}}
      3/1 5 9 ; 4/2 3 7 8 | - line: {n: 1..4} - line: {a: {length: n, values: 1..9, order: increasing}}
      4/1 2/3 2/2 4 ; 3/3 1/1 2 | - line: {n: 2..4} - tree: {vertices: n}
      5/1 1 2 2 ; 4/1 2 1 | - line: {n: 2..5} - tree: {vertices: n, as: parents, ordered: true}
      2 3/1 0 7/4 4 2 ; 3 2/5 5/1 9/0 2 | - line: {n: 1..3, m: 1..3} - grid: {rows: n, columns: m, values: 0..9}
      2 3/.#./##. ; 3 4/..#./#.../..## | - line: {n: 1..3, m: 1..4} - grid: {rows: n, columns: m, alphabet: ".#"}
      5/abbab ; 3/bba | - line: {n: 1..5} - line: {s: {length: n, alphabet: ab}}
      2/1/5/3/2 7 2 ; 1/2/4 4 | - line: {t: 1..2} - repeat: times: t lines: - line: {n: 1..3} - line: {a: {length: n, values: 1..7}}
      3 1/1 2/3 2/3 1 ; 4 3/2 1/2 3/4 2/1 4/2 3/4 4 ; 5 2/1 2/1 3/3 4/5 3/2 2/5 1 ; 2 1/1 2/2 1 | - line: {n: 2..5, m: 1..3} - tree: {vertices: n} - repeat: times: m lines: - line: {x: 1..n, y: 1..n}
      3 4/5 1/0 0 ; 7 2/0 0 | - repeat: times: 1..2 until: "0 0" lines: - line: {x: 1..7, y: 1..4}
      """)
  void itFindsWhatTheSamplesShare(String inputs, String shape) {
    assertThat(guesses(inputs).get(0).text()).isEqualToNormalizingWhitespace("input: " + shape);
  }

  @Test
  void whatMayBeChanceIsDroppedFromALaterGuess() {
    List<Guess> guesses = guesses("3/1 5 9 ; 4/2 3 7 8");
    assertThat(guesses.get(1).dropsOf(guesses.get(0))).containsExactly("a is increasing");
    assertThat(guesses.get(1).shape().violation(new StringReader("2\n4 4\n"))).isEmpty();
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() {
    assertThat(
            Guesser.fromTests(
                    Stream.of("\uFEFF3\r\n4 1 4 \r\n\r\n", "2\r\n7 7")
                        .map(text -> Data.of(text).normalised())
                        .toList())
                .get(0)
                .text())
        .isEqualTo(guesses("3/4 1 4 ; 2/7 7").get(0).text());
  }

  /** A guess that is too loose fails the first check, and one that is too narrow the second. */
  @ParameterizedTest
  @MethodSource("gavel.problem.shape.Shapes#all")
  void aGuessAndTheTrueShapeAcceptEachOthersInputs(String declared) {
    Shape truth = Shapes.read(declared);
    List<Data> tests =
        IntStream.range(0, 30)
            .mapToObj(seed -> Data.of(truth.generate(seed, 3 * seed + 1)))
            .toList();
    Guess guess = Guesser.fromTests(tests).get(0);

    for (int seed = 100; seed < 150; seed++) {
      assertThat(truth.violation(new StringReader(guess.shape().generate(seed, 50))))
          .as(guess.text())
          .isEmpty();
      assertThat(guess.shape().violation(new StringReader(truth.generate(seed, 30))))
          .as(guess.text())
          .isEmpty();
    }
  }
}
