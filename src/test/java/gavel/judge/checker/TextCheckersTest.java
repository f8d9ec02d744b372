package gavel.judge.checker;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.problem.Checking;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextCheckersTest {
  private static final Checking.Tolerance MILLIONTH =
      new Checking.Tolerance(new BigDecimal("1e-6"), new BigDecimal("1e-6"));
  private static final Map<String, Checking> CHECKERS =
      Map.ofEntries(
          Map.entry("tokens", Checking.tokens()),
          Map.entry("lines", new Checking.Lines(Optional.empty())),
          Map.entry("exact", new Checking.Exact(false)),
          Map.entry("tolerance", new Checking.Tokens(false, false, Optional.of(MILLIONTH))),
          Map.entry("any case", new Checking.Tokens(true, false, Optional.empty())),
          Map.entry("same space", new Checking.Tokens(false, true, Optional.empty())),
          Map.entry("near lines", new Checking.Lines(Optional.of(MILLIONTH))),
          Map.entry("contains", new Checking.Contains(Optional.empty())),
          Map.entry(
              "has near", new Checking.AnyCase(new Checking.Contains(Optional.of(MILLIONTH)))),
          Map.entry("lower case", new Checking.AnyCase(Checking.tokens())),
          Map.entry("regex", new Checking.Regex(false)));

  private static Optional<Mismatch> check(String checker, String answer, String output) {
    return Checkers.builtIn(CHECKERS.get(checker))
        .check(Data.EMPTY, Data.of(answer), Data.of(output));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          tokens     | 1 2\\n     | \\t1\\r\\n\\n2     | right
          tokens     | ""        | \\n              | right
          tokens     | 12\\n      | 1 2             | expected '12', but found '1'
          tokens     | yes       | YES             | expected 'yes', but found 'YES'
          tokens     | 1         | 1.0             | expected '1', but found '1.0'
          tokens     | 1         | ""              | expected '1', but found no output
          tokens     | 1 2       | 1\\n             | expected '2', but found the end of the output
          tokens     | 1         | 1 1             | expected the end of the output, but found '1'
          any case   | yes       | YES             | right
          any case   | é         | É               | expected 'é', but found 'É'
          same space | 1 2\\n     | 1 2             | expected a line break, but found the end of the output
          lines      | a b\\nc\\n  | a b \\r\\nc\\n\\n  | right
          lines      | a b       | a  b            | expected 'b', but found a space
          lines      | a\\nb      | a\\n\\nb          | expected 'b', but found a line break
          exact      | a\\n       | a\\n             | right
          exact      | a\\n       | a\\r\\n           | expected a line break, but found a carriage return
          tolerance  | 0.1       | 0.100001        | right
          tolerance  | 1e9 x     | +1000000999. x  | right
          tolerance  | 0         | -.0000001       | right
          tolerance  | 0.1       | 0.1000011       | expected '0.1', but found '0.1000011' (the tolerance is 0.000001)
          tolerance  | 1         | NaN             | expected '1', but found 'NaN' (the tolerance is 0.000001)
          tolerance  | 1         | 1d              | expected '1', but found '1d' (the tolerance is 0.000001)
          tolerance  | 1         | 1e99999999      | expected '1', but found '1e99999999' (the tolerance is 0.000001)
          tolerance  | inf       | 1e999           | expected 'inf', but found '1e999'
          """)
  void saysWhatDiffers(String checker, String answer, String output, String expected) {
    assertThat(
            check(checker, answer.translateEscapes(), output.translateEscapes())
                .map(Mismatch::message)
                .orElse("right"))
        .isEqualTo(expected);
  }

  @Test
  void marksTheFirstDifferentByteInBothEvenInsideAHugeToken() {
    String token = "7".repeat(100_000);

    assertThat(
            check("tokens", "a " + token + "1", "a\n\n" + token + "2")
                .flatMap(Mismatch::firstDifference))
        .contains(new Mismatch.Offsets(100_002, 100_003));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tokens", "lines", "exact", "same space"})
  void agreesWithComparingInMemory(String checker) {
    Function<String, Object> meaning =
        text ->
            switch (checker) {
              case "tokens" -> List.of(text.strip().split("\\s+"));
              case "lines" -> text.stripTrailing().lines().map(String::stripTrailing).toList();
              default -> text;
            };
    Random random = new Random(8);
    Set<Boolean> seen = new HashSet<>();
    for (int round = 0; round < 400; round++) {
      String answer = randomText(random);
      int at = random.nextInt(answer.length() + 1);
      String output =
          answer.substring(0, at)
              + List.of("", " ", "\n", "a").get(random.nextInt(4))
              + answer.substring(Math.min(answer.length(), at + random.nextInt(2)));
      boolean same = meaning.apply(answer).equals(meaning.apply(output));
      seen.add(same);

      assertThat(check(checker, answer, output).isEmpty()).as("round %d", round).isEqualTo(same);
    }
    assertThat(seen).hasSize(2);
  }

  /** Some texts are longer than the window, and have tokens as long as a piece of it. */
  private static String randomText(Random random) {
    StringBuilder text = new StringBuilder();
    int pieces = random.nextInt(random.nextBoolean() ? 8 : 2000);
    for (int i = 0; i < pieces; i++) {
      text.append(
          random.nextInt(100) == 0
              ? "b".repeat(Cursor.LONGEST_PIECE - random.nextInt(3))
              : List.of("a", "b", " ", "\n").get(random.nextInt(4)));
    }
    return text.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
"""
contains   | 3           | Enter two numbers: The sum is 3. | true
contains   | 3           | Sum=3                            | true
contains   | 3           | 5-3                              | true
contains   | 3           | wait...3                         | true
contains   | 3           | 합은3입니다                       | true
contains   | -3          | 합은-3입니다                      | true
contains   | 3           | 13                               | false
contains   | 3           | it is -3                         | false
contains   | 3           | 3.5 or 0.3 or .3                 | false
contains   | 3           | 3,000 or 3e5 or 3rd or x3        | false
contains   | prime       | 7 is nonprime                    | false
contains   | a b~c       | x a  b y~~z c                    | true
contains   | a~b         | b a                              | false
contains   | a b         | a~b                              | false
contains   | 1 1 2       | 1 1 1 2                          | true
contains   | a~a         | a                                | false
contains   | Total: $5   | total: $5                        | false
has near   | Área: 0.1   | el ÁREA:0.1000001.               | true
has near   | 0.1         | 0.2                              | false
lower case | é ok        | É OK                             | true
near lines | 0.1 a~b     | 0.1000001 a ~b~~                 | true
near lines | 0.1 a       | 0.1~a                            | false
near lines | 0.1         | 0.1 0.1                          | false
regex      | ^sum \\d+$~ | Enter:~sum 12~bye                | true
regex      | ^sum \\d+$  | the sum 12                       | false
""")
  void matchesAsAFirstCourseNeeds(String checker, String answer, String output, boolean right) {
    assertThat(check(checker, answer.replace('~', '\n'), output.replace('~', '\n')).isEmpty())
        .isEqualTo(right);
  }

  /** A matcher that backtracks, or starts again after each miss, would take years or hours here. */
  @Test
  void noOutputMakesMatchingHang() {
    assertThat(check("regex", "^(a+)+(.*a){12}$", "a".repeat(100_000) + "!")).isPresent();
    assertThat(check("contains", "1 ".repeat(50_000) + "2", "1 ".repeat(300_000))).isPresent();
    assertThat(check("contains", "7", "9".repeat(1 << 20) + " 7")).isEmpty();
  }
}
