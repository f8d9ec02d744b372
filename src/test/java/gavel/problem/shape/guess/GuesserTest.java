package gavel.problem.shape.guess;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.problem.shape.Shapes;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
      3/4 1 4 ; 2/7 7 | {length: n, values: 1..7}
      3/3 1 2 ; 4/2 4 1 3 | {permutation: n}
      3/1 5 9 ; 4/2 3 7 8 | order: increasing
      4/1 2/3 2/2 4 ; 3/3 1/1 2 | tree: {vertices: n}
      5/1 1 2 2 ; 4/1 2 1 | as: parents
      2 3/1 0 7/4 4 2 ; 3 2/5 5/1 9/0 2 | grid: {rows: n, columns: m, values: 0..9}
      2 3/.#./##. ; 3 4/..#./#.../..## | alphabet: ".#"
      5/abbab ; 3/bba | {length: n, alphabet: ab}
      2/1/5/3/2 2 7 ; 1/2/4 4 | times: t
            3 1/1 2/3 2/3 1 ; 4 3/2 1/2 3/4 2/1 4/2 3/4 4 ; 5 2/1 2/1 3/3 4/5 3/2 2/5 1 ; 2 1/1 2/2 1 | tree: {vertices: n}
      3 4/5 1/0 0 ; 7 2/0 0 | until: "0 0"
      """)
  void itFindsWhatTheSamplesShare(String inputs, String part) {
    assertThat(guesses(inputs).get(0).text()).contains(part);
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

  @Test
  void theBundledKindsAreFoundAgainInWhatTheyGenerate() {
    Shapes.all()
        .map(Shapes::read)
        .forEach(
            shape -> {
              List<Data> tests =
                  IntStream.range(0, 30)
                      .mapToObj(seed -> Data.of(shape.generate(seed, 3 * seed + 1)))
                      .toList();
              Guess guess = Guesser.fromTests(tests).get(0);
              assertThat(IntStream.range(0, 50).mapToObj(seed -> guess.shape().generate(seed, 50)))
                  .as(guess.text())
                  .allMatch(input -> shape.violation(new StringReader(input)).isEmpty());
            });
  }
}
