package gavel.problem.shape;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeTest {
  private static final String NESTED =
      """
      - line: {t: 1..5}
      - repeat:
          times: t
          lines:
            - line: {name: {alphabet: A-C, length: 1..3}, k: 0..4, a: {length: k, values: 0..k}}
            - grid: {rows: k, columns: k, values: -2^63..2^63-1}
      """;

  static Stream<String> shapes() {
    return Stream.concat(Shapes.all(), Stream.of(NESTED));
  }

  static Stream<Arguments> illegalInputs() {
    return Stream.of(
        Arguments.of(Shapes.TWO_NUMBERS, "", "line 1: expected a, but the input ends"),
        Arguments.of(Shapes.TWO_NUMBERS, "1\n2\n", "line 1: expected b, but the line ends"),
        Arguments.of(Shapes.TWO_NUMBERS, "1 x\n", "line 1: b is x, but must be an integer"),
        Arguments.of(Shapes.TWO_NUMBERS, "1 07\n", "line 1: b is 07, but must be written 7"),
        Arguments.of(
            Shapes.TWO_NUMBERS, "1  2\n", "line 1: values must be separated by a single space"),
        Arguments.of(
            Shapes.TWO_NUMBERS,
            "1 -99999999999999999999\n",
            "line 1: b is -99999999999999999999, but must be at least -1e9"),
        Arguments.of(
            Shapes.TWO_NUMBERS,
            "1 2\n\n3\n",
            "line 3: expected the end of the input, but found '3'"),
        Arguments.of(
            Shapes.ARRAY, "2\n5 1001\n", "line 2: value 2 of a is 1001, but must be at most 1000"),
        Arguments.of(
            Shapes.ARRAY, "3\n1 2\n", "line 2: a has length 2, but must have length n = 3"),
        Arguments.of(
            Shapes.ARRAY, "1\n1 2\n", "line 2: expected the end of the line, but found '2'"),
        Arguments.of(
            Shapes.STRING,
            "a".repeat(201),
            "line 1: s has length 201, but must have length at most 200"),
        Arguments.of(
            Shapes.GRID,
            "2 2\n.#\n.x\n",
            "line 3: character 2 of the row is 'x', which is not one of .#"),
        Arguments.of(Shapes.GRID, "2 2\n.#\n", "line 3: expected the row, but the input ends"),
        Arguments.of(
            Shapes.EDGES, "3 2\n1 2 5\n2 4 5\n", "line 3: v is 4, but must be at most n = 3"));
  }

  @ParameterizedTest
  @MethodSource("illegalInputs")
  void aViolationNamesTheLineAndTheBound(String shape, String input, String message) {
    assertThat(Shapes.read(shape).violation(new StringReader(input))).contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2\n1 2", "\uFEFF2\r\n1 2\r\n", "2 \n1 2\t\n\n\n"})
  void lineEndsAndTrailingBlanksDoNotMatter(String input) {
    assertThat(Shapes.read(Shapes.ARRAY).violation(new StringReader(input))).isEmpty();
  }

  @Test
  void aHugeCountOfEmptyLinesIsNotReadFromBeyondTheEnd() {
    Shape shape = Shapes.read("- line: {n: 0..1e18}\n- grid: {rows: n, columns: 0, values: 0..1}");
    assertThat(shape.violation(new StringReader("1000000000000000000\n"))).isPresent();
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void generatedInputsAndTheirReductionsAreLegal(String yaml) {
    Shape shape = Shapes.read(yaml);
    for (int seed = 0; seed < 100; seed++) {
      String input = shape.generate(seed, 1 + seed);
      assertThat(shape.violation(new StringReader(input))).as(input).isEmpty();
      if (seed < 20) {
        assertThat(shape.shrinkSteps(input).stream().flatMap(r -> r.candidates().limit(2)))
            .allMatch(simpler -> shape.violation(new StringReader(simpler)).isEmpty())
            .doesNotContain(input);
      }
    }
  }

  @Test
  void aSeedGivesTheSameBytesEverywhere() {
    String inputs = Shapes.all().map(yaml -> Shapes.read(yaml).generate(42, 60)).collect(joining());
    assertThat(inputs.hashCode()).isEqualTo(1472162235);
  }

  @Test
  void edgesAndTheMiddleBothOccur() {
    Shape shape = Shapes.read(Shapes.ARRAY);
    List<List<String>> arrays =
        IntStream.range(0, 200)
            .mapToObj(seed -> List.of(shape.generate(seed, 100).split("\n", -1)[1].split(" ", -1)))
            .toList();
    List<List<String>> longOnes = arrays.stream().filter(a -> a.size() > 100).toList();

    assertThat(arrays).anyMatch(a -> a.size() == 1).anyMatch(a -> a.size() == 1000);
    assertThat(longOnes)
        .anyMatch(a -> Set.copyOf(a).equals(Set.of("-1000")))
        .anyMatch(a -> Set.copyOf(a).equals(Set.of("1000")))
        .anyMatch(a -> Set.copyOf(a).size() == 1 && !a.get(0).endsWith("1000"))
        .anyMatch(a -> Collections.frequency(a, "0") > a.size() / 2 && Set.copyOf(a).size() > 9)
        .anyMatch(a -> Set.copyOf(a).size() > a.size() / 2);
  }

  @Test
  void smallSizesGiveShortInputs() {
    Shape shape = Shapes.read(Shapes.ARRAY);
    assertThat(IntStream.range(0, 100).mapToObj(seed -> shape.generate(seed, 1)))
        .allMatch(input -> input.split("\\s").length <= 4);
  }

  @Test
  void weightsMakeAValueCommoner() {
    Shape shape = Shapes.read("- line: {s: {length: 1000, alphabet: abc, weights: {c: 8}}}");
    assertThat(IntStream.range(0, 20).mapToObj(seed -> shape.generate(seed, 50)))
        .anyMatch(s -> Math.abs(s.chars().filter(c -> c == 'c').count() - 800) < 40);
  }

  @Test
  void droppingAVertexRenumbersTheOthers() {
    assertThat(
            Shapes.read(Shapes.EDGES).shrinkSteps("5 2\n1 4 7\n4 5 9\n").stream()
                .flatMap(ShrinkStep::candidates))
        .contains("4 2\n1 3 7\n3 4 9\n", "5 1\n4 5 9\n");
  }

  @Test
  void aSquareCanLoseAnyRowWithAnyColumn() {
    Shape shape = Shapes.read("- line: {n: 1..9}\n- grid: {rows: n, columns: n, alphabet: 1-9}");
    assertThat(shape.shrinkSteps("3\n123\n456\n789\n").stream().flatMap(ShrinkStep::candidates))
        .contains("2\n45\n78\n", "2\n23\n56\n");
  }
}
