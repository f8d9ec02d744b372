package gavel.problem.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import gavel.testing.Cli;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a shape can demand beyond bounds. */
class PatternsTest {
  private static final String N = "- line: {n: 1..30}\n";

  /** A shape, a legal input, an illegal one, and what is said of that. "/" ends a line. */
  private static final String CASES =
      """
      - line: {p: {permutation: n}} | 3/2 3 1 | 3/2 3 2 | line 2: the values of p must differ
      - line: {p: {permutation: 0..n-1}} | 2/1 0 | 2/1 2 | at most n-1
      - line: {a: {length: n, values: 1..99, distinct: true}} | 2/5 9 | 2/5 5 | 5 comes twice
      - line: {a: {length: n, values: -50..50, order: increasing}} | 2/5 9 | 2/5 5 | must be increasing
      - line: {a: {length: n, values: 1..3, order: non-increasing}} | 2/2 2 | 2/2 3 | 3 follows 2
      - repeat: {times: n, lines: [line: {x: {values: 1..99, order: increasing}}]} | 2/1/4 | 2/4/1 | line 3
      - repeat: {times: n, distinct: true, lines: [line: {x: 1..9, y: 1..9}]} | 2/1 2/1 3 | 2/1 2/1 2 | same x and y
      - tree: {vertices: n} | 3/1 2/3 2 | 4/1 2/2 3/3 1 | line 4: the edge 3 1 closes a cycle
      - tree: {vertices: n, first: 0, with: {w: 1..9}} | 2/1 0 4 | 2/1 2 4 | at most n-1
      - tree: {vertices: n, as: parents} | 3/3 1 | 3/3 2 | closes a cycle
      - tree: {vertices: n, as: parents, ordered: true} | 3/1 2 | 3/3 1 | from the smaller number
      - tree: {vertices: n, as: parent-lines, root: 0} | 2/2/0 | 2/0/0 | has one root
      - line: {m: 0..60}/- graph: {vertices: n, edges: m, simple: true} | 3/1/1 2 | 3/2/1 2/2 1 | repeats an earlier one
      - line: {m: 0..60}/- graph: {vertices: n, edges: m, connected: true} | 2/2/1 2/1 1 | 3/2/1 2/2 1 | not connected
      - line: {m: 0..60}/- graph: {vertices: n, edges: m, loops: false} | 2/1/1 2 | 2/1/2 2 | to itself
      - line: {m: 0..60}/- graph: {vertices: n, edges: m, acyclic: true} | 3/1/1 2 | 3/2/1 2/2 1 | closes a cycle
      - line: {m: 0..60}/- graph: {vertices: n, edges: m, directed: true, acyclic: true} | 3/3/1 2/2 3/1 3 | 3/3/1 2/2 3/3 1 | has a cycle
      - repeat: {times: n, sum: {k: 40}, lines: [line: {k: 1..40}]} | 2/30/10 | 2/30/11 | line 3: the sum of k exceeds 40
      - repeat: {times: n, sum: {s: 40}, lines: [line: {s: {alphabet: a, length: 1..50}}]} | 1/aa | 1/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa | the sum of s
      - repeat: {times: n, lines: [one-of: [line: {op: [pop]}, line: {op: [push], x: 1..9}]]} | 2/push 1/pop | 1/top | no alternative starts with 'top'
      - repeat: {times: n, lines: [one-of: [line: {op: 1, x: 1..9}, line: {op: 2}]]} | 2/1 5/2 | 1/2 5 | the end of the line
      - grid: {rows: n, columns: 3, alphabet: .#S, count: {S: 1}} | 2/.#./..S | 2/.S./..S | the count of 'S' is 2
      - line: {x: -1.5..2.25} | 1/-1.50 | 1/2.26 | at most 2.25
      - line: {x: {values: 0..n, decimals: 0..3}} | 1/0.5 | 1/0.5001 | 0 to 3 digits
      - line: {s: {text: 1..20, alphabet: a-c}} | 1/ab c | 1/ab  c | a single space
      - repeat: {times: 1..20, lines: [line: {x: 0..n}]} | 1/0/1 | 1 | must be at least 1
      - repeat: {until: 0 0, lines: [line: {x: 0..3, y: 0..3}]} | 1/0 1/0 0 | 1/0 1 | expected the line '0 0'
      """;

  static Stream<Arguments> cases() {
    return CASES
        .lines()
        .map(line -> line.replace('/', '\n').split(" \\| ", -1))
        .map(parts -> Arguments.of(N + parts[0], parts[1] + "\n", parts[2] + "\n", parts[3]));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void itIsValidated(String yaml, String legal, String illegal, String message) {
    Shape shape = Shapes.read(yaml);
    assertThat(shape.violation(new StringReader(legal))).isEmpty();
    assertThat(shape.violation(new StringReader(illegal)).orElse("legal")).contains(message);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void itIsGeneratedAndShrinksToTheLeast(String yaml) {
    Shape shape = Shapes.read(yaml);
    for (int seed = 0; seed < 100; seed++) {
      assertThat(shape.violation(new StringReader(shape.generate(seed, 1 + seed)))).isEmpty();
    }
    for (int seed = 0; seed < 10; seed++) {
      String input = shape.generate(seed, 70);
      for (int step = 0; step < 100; step++) {
        // Never the boldest step, so that the edits in between are tried too.
        List<String> simpler =
            shape.shrinkSteps(input).stream().flatMap(ShrinkStep::candidates).limit(4).toList();
        assertThat(simpler).allMatch(one -> shape.violation(new StringReader(one)).isEmpty());
        input =
            simpler.stream()
                .max(Comparator.comparing(String::length))
                .filter(any -> simpler.size() > 1)
                .orElse(simpler.isEmpty() ? input : simpler.get(0));
      }
      assertThat(least(shape, input)).startsWith("1\n");
    }
  }

  private static String least(Shape shape, String input) {
    return shape.shrinkSteps(input).stream()
        .flatMap(ShrinkStep::candidates)
        .findFirst()
        .map(simpler -> least(shape, simpler))
        .orElse(input);
  }

  /** On generated inputs, and on those with one word changed, dropped or repeated. */
  @Tag("slow")
  @ParameterizedTest
  @MethodSource("cases")
  void theExportedValidatorAgrees(
      String yaml, String legal, String illegal, String message, @TempDir Path folder)
      throws IOException {
    Shape shape = Shapes.read(yaml);
    Random random = new Random(1);
    List<String> inputs =
        new ArrayList<>(
            List.of(
                legal,
                illegal,
                "",
                legal + "1\n",
                " " + legal,
                legal.strip(),
                legal.replace("\n", " \r\n") + "\n"));
    for (int seed = 0; seed < 300; seed++) {
      List<String> words =
          new ArrayList<>(List.of(shape.generate(seed, 1 + seed % 40).split("(?<=\\s)|(?=\\s)")));
      int place = random.nextInt(words.size());
      words.set(
          place,
          List.of(
                  words.get(place),
                  words.get(random.nextInt(words.size())),
                  "",
                  "0",
                  "01",
                  "-1",
                  words.get(place).repeat(2))
              .get(seed % 7));
      inputs.add(String.join("", words));
    }
    Files.writeString(folder.resolve("inputs.json"), new ObjectMapper().writeValueAsString(inputs));
    Files.writeString(folder.resolve("v.py"), ValidatorScript.of(List.of(shape)));
    Cli.Result result =
        new Shell(folder)
            .run(
                Tools.require("python3"),
                "-c",
                """
      import io, json, sys
      code = compile(open('v.py').read(), 'v.py', 'exec')
      for text in json.load(open('inputs.json')):
          sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
          try: exec(code, {})
          except SystemExit as end: print(end.code)
      """);
    List<String> codes = result.out().lines().toList();
    assertThat(codes).as(StringUtils.right(result.err(), 600)).hasSameSizeAs(inputs);
    for (int i = 0; i < inputs.size(); i++) {
      assertThat(codes.get(i))
          .as(inputs.get(i))
          .isEqualTo(shape.violation(new StringReader(inputs.get(i))).isEmpty() ? "42" : "43");
    }
  }

  @Test
  void treesIncludePathsAndStars() {
    Shape shape = Shapes.read("- tree: {vertices: 50}");
    assertThat(
            IntStream.range(0, 60)
                .mapToObj(
                    seed ->
                        Collections.max(
                            Stream.of(shape.generate(seed, 50).split("\\s"))
                                .collect(
                                    Collectors.groupingBy(vertex -> vertex, Collectors.counting()))
                                .values())))
        .contains(2L, 3L, 49L);
  }

  @Test
  void aSeedGivesTheSameBytesEverywhere() {
    assertThat(
            cases()
                .map(one -> Shapes.read((String) one.get()[0]).generate(42, 60))
                .collect(Collectors.joining())
                .hashCode())
        .isEqualTo(1227483127);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      - line: {a: {length: 5, values: 1..3, distinct: true}} | too few values
      - line: {a: {values: 1..3, order: increasing}} | need several values
      - line: {a: {length: n, values: 1..3, order: up}} | expected increasing
      - graph: {vertices: 3, edges: 4, simple: true} | no such graph
      - graph: {vertices: n} | 'edges' is missing
      - tree: {vertices: n, root: 0} | goes with 'as: parents'
      - grid: {rows: n, columns: n, alphabet: ab, count: {S: 1}} | cannot occur
      - one-of: [line: {op: 1..2}, line: {op: 2..3}] | could be either
      - repeat: {times: n, sum: {k: 5}, lines: [line: {x: 1..2}]} | 'k' is not an earlier integer
      - repeat: {times: 2, lines: [repeat: {times: 1..2, lines: [line: {x: 1}]}]} | must come last
      - line: {s: {text: 1..5}, x: 1} | must end its line
      """)
  void aFaultIsReportedOnItsLine(String entry, String message) {
    assertThatThrownBy(() -> Shapes.read(N + entry))
        .hasMessageStartingWith("s.yaml:2: ")
        .hasMessageContaining(message);
  }
}
