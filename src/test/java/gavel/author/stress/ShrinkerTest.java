package gavel.author.stress;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.problem.shape.Shape;
import gavel.problem.shape.Shapes;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShrinkerTest {
  /** A shape, when an input of it fails, and the simplest input that does. */
  record Case(String shape, Predicate<String> fails, String simplest) {}

  private static long[] numbers(String input, int skipped) {
    return Stream.of(input.strip().split("\\s+"))
        .skip(skipped)
        .mapToLong(Long::parseLong)
        .toArray();
  }

  private static boolean hasRepeat(String array) {
    long[] values = Arrays.stream(numbers(array, 1)).filter(value -> value >= 10).toArray();
    return Arrays.stream(values).distinct().count() < values.length;
  }

  private static boolean hasWallUnderWall(String grid) {
    List<String> rows = grid.lines().skip(1).toList();
    return IntStream.range(1, rows.size())
        .anyMatch(
            r ->
                IntStream.range(0, rows.get(r).length())
                    .anyMatch(
                        c -> rows.get(r).charAt(c) == '#' && rows.get(r - 1).charAt(c) == '#'));
  }

  private static boolean hasPathOfTwo(String graph) {
    List<long[]> edges = graph.lines().skip(1).map(line -> numbers(line, 0)).toList();
    return edges.stream().anyMatch(a -> edges.stream().anyMatch(b -> a[1] == b[0]));
  }

  static Stream<Case> cases() {
    return Stream.of(
        new Case(
            Shapes.TWO_NUMBERS,
            input -> numbers(input, 0)[0] > 46340 && numbers(input, 0)[1] < -7,
            "46341 -8\n"),
        new Case(Shapes.ARRAY, ShrinkerTest::hasRepeat, "2\n10 10\n"),
        new Case(Shapes.STRING, input -> input.matches("(?s).*[m-z].+[x-z].*"), "max\n"),
        new Case(Shapes.GRID, ShrinkerTest::hasWallUnderWall, "2 1\n#\n#\n"),
        new Case(Shapes.EDGES, ShrinkerTest::hasPathOfTwo, "3 2\n1 2 1\n2 3 1\n"));
  }

  private static Stream<String> failingInputs(Case example) {
    Shape shape = Shapes.read(example.shape());
    return IntStream.range(0, 500)
        .mapToObj(seed -> shape.generate(seed, 70))
        .filter(example.fails())
        .limit(5);
  }

  private static List<String> sortedLines(String input) {
    return input.lines().sorted().toList();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aShapeLeadsToTheSimplestFailingInput(Case example) {
    Shape shape = Shapes.read(example.shape());
    assertThat(
            failingInputs(example)
                .map(
                    input ->
                        new Shrinker(
                                shape::shrinkSteps, example.fails(), best -> {}, () -> false, 1)
                            .shrink(input))
                .map(ShrinkerTest::sortedLines))
        .hasSize(5)
        .containsOnly(sortedLines(example.simplest()));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aValidatorAloneLeadsToAsFewLinesAndWords(Case example) {
    Shape validator = Shapes.read(example.shape());
    Predicate<String> legalAndFails =
        input ->
            validator.violation(new StringReader(input)).isEmpty() && example.fails().test(input);
    assertThat(
            failingInputs(example)
                .map(
                    input ->
                        new Shrinker(
                                TextShrinkSteps::shrinkSteps,
                                legalAndFails,
                                best -> {},
                                () -> false,
                                1)
                            .shrink(input)))
        .hasSize(5)
        .allMatch(legalAndFails)
        .allMatch(input -> input.split("\\s").length == example.simplest().split("\\s").length)
        .allMatch(input -> input.length() <= example.simplest().length() + 6);
  }

  @Test
  void whenTimeRunsOutTheBestInputSoFarIsKept() {
    List<String> tried = new ArrayList<>();
    Shrinker shrinker =
        new Shrinker(
            Shapes.read(Shapes.ARRAY)::shrinkSteps,
            input -> tried.add(input) && tried.size() == 3,
            best -> {},
            () -> tried.size() == 3,
            1);
    assertThat(shrinker.shrink("4\n1 2 3 4\n")).isEqualTo(tried.get(2)).hasSizeLessThan(10);
    assertThat(tried).hasSize(3);
  }
}
