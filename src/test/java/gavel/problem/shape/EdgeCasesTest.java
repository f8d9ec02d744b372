package gavel.problem.shape;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.store.Data;
import gavel.base.store.Key;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeCasesTest {
  private static final String TEST_CASES =
      "[line: {t: 1..10}, repeat: {times: t, sum: {n: 50}, lines: [line: {n: 1..50}, line: {p: {permutation: n}}]}]";
  private static final String GRAPH =
      "[line: {n: 2..10, m: 1..2e5}, graph: {vertices: n, edges: m, simple: true, connected: true}]";

  static Stream<String> shapes() {
    return Stream.concat(
        Shapes.all(),
        Stream.of(
            TEST_CASES,
            GRAPH,
            "[line: {n: 1..50}, tree: {vertices: n, as: parents, ordered: true}]",
            "[line: {n: 1..50, q: 0..50}, repeat: {times: q, lines: [one-of: [line: {op: [set], v: 1..n}, line: {op: [sum], r: 1..n, l: 1..r}]]}]",
            "[line: {h: 1..9, w: 1..9}, grid: {rows: h, columns: w, alphabet: .SE, count: {S: 1, E: 1}}]",
            "[repeat: {until: '0', times: 1..20, lines: [line: {n: 0..9}, line: {a: {length: n, values: 1..5}}]}]",
            "[repeat: {until: '#', times: 1..5, lines: [line: {s: {text: 1..30, alphabet: a-z}}]}]",
            "[line: {n: 1..60}, repeat: {times: n, distinct: true, lines: [line: {s: {alphabet: a-z, length: 1..5}}]}]",
            "[line: {n: 1..40, x: 0.25..9.75}, line: {a: {length: n, values: 1..30, order: increasing}}]",
            "[line: {x: -9223372036854775807..9223372036854775807}]"));
  }

  private static List<String> texts(String shape) {
    return Shapes.read(shape).edgeCases().stream().map(edge -> edge.text(0)).toList();
  }

  private static Coverage coverage(String shape, String... inputs) {
    return Shapes.read(shape).coverageBy(Stream.of(inputs).map(Data::of).toList());
  }

  private static List<String> missed(String shape, String... inputs) {
    return coverage(shape, inputs).missed().stream().map(Coverage.Miss::bound).toList();
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void edgeCasesAndTheirVariantsAreLegalAndMissNoBound(String yaml) {
    Shape shape = Shapes.read(yaml);
    for (EdgeCase edge : shape.edgeCases()) {
      for (int variant = 0; variant < 3; variant++) {
        assertThat(shape.violation(new StringReader(edge.text(variant)))).isEmpty();
      }
    }
    assertThat(texts(yaml)).doesNotHaveDuplicates();
    assertThat(missed(yaml)).isNotEmpty();
    assertThat(missed(yaml, texts(yaml).toArray(String[]::new))).isEmpty();
  }

  @Test
  void edgeCasesKeepTheirBytes() {
    assertThat(Key.of(shapes().flatMap(shape -> texts(shape).stream()).toList()).hex())
        .isEqualTo("ae09e06617dc79e190f42eb808b89333edb98f91ae09d7d8813b86503ee5284b");
  }

  @Test
  void aListIsShortestAndLongestAndThenShuffled() {
    List<String> texts = texts("[line: {n: 1..100}, line: {a: {length: n, values: 0..1e9}}]");
    assertThat(texts)
        .hasSize(5)
        .startsWith("1\n0\n", "1\n1000000000\n")
        .endsWith(
            "100\n0" + " 0".repeat(99) + "\n", "100\n1000000000" + " 1000000000".repeat(99) + "\n");
    List<Long> values = Stream.of(texts.get(2).split("\\s")).skip(1).map(Long::valueOf).toList();
    assertThat(values).hasSize(100).doesNotHaveDuplicates();
    assertThat(
            Stream.iterate(1, i -> i + 1).limit(99).filter(i -> values.get(i - 1) > values.get(i)))
        .hasSizeBetween(35, 65);
  }

  @Test
  void numbersTakeEachCorner() {
    assertThat(texts("- line: {a: -5..7, b: 0.25..9.75}"))
        .containsExactly("-5 0.25\n", "7 9.75\n", "7 0.25\n", "-5 9.75\n");
  }

  @Test
  void aSumIsReachedByManyTurnsAndByOne() {
    assertThat(texts(TEST_CASES))
        .anyMatch(text -> text.startsWith("10\n5\n"))
        .anyMatch(text -> text.startsWith("1\n50\n"));
  }

  @Test
  void aBoundThatAnotherRulesOutIsApproachedExactly() {
    assertThat(texts("- line: {n: 1..100, k: 1..n-1}")).startsWith("2 1\n", "100 99\n");
    assertThat(texts("- line: {n: 1..1e6, m: n-1..777}")).contains("778 777\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      100     | [line: {n: 1..100}, repeat: {times: n, distinct: true, lines: [line: {x: 1..10, y: 1..10}]}]
      101     | [line: {n: 1..1e9}, repeat: {times: n-1, distinct: true, lines: [line: {x: 1..10, y: 1..10}]}]
      30 435  | [line: {n: 2..30, m: 0..n*(n-1)/2}, repeat: {times: m, distinct: [u, v], lines: [line: {u: 1..n, v: u+1..n, w: 1..9}]}]
      30 435  | [line: {n: 2..30, m: 1..2e5}, repeat: {times: m, distinct: true, lines: [line: {u: 1..n, v: u+1..n}]}]
      30      | [line: {n: 1..50}, repeat: {times: n, distinct: true, lines: [line: {s: {alphabet: ab, length: 1..4}}]}]
      101     | [line: {n: 1..200}, repeat: {times: n, distinct: true, lines: [line: {x: 0.00..1.00}]}]
      3;64    | [line: {t: 1..3}, repeat: {times: t, lines: [line: {n: 1..64}, repeat: {times: n, distinct: true, lines: [line: {x: 1..8, y: 1..8}]}]}]
      100     | [line: {n: 1..100}, repeat: {times: n, distinct: [x, y], lines: [line: {id: {values: 1..100, distinct: true}, x: 1..10, y: 1..10}]}]
      30      | [line: {n: 1..50}, repeat: {times: n, distinct: [s], lines: [line: {id: {values: 1..50, order: increasing}, s: {alphabet: ab, length: 1..4}}]}]
      100     | [line: {n: 1..999}, repeat: {times: n, distinct: true, lines: [line: {y: 1..10, x: {values: 1..10, order: non-increasing}}]}]
      46 1000 | [line: {n: 2..99, m: 1000..9999}, repeat: {times: m, distinct: true, lines: [line: {u: 1..n, v: u+1..n}]}]
      4 20    | [line: {k: 1..9, m: 20..99}, repeat: {times: m, distinct: true, lines: [line: {s: {alphabet: ab, length: 1..k}}]}]
      15      | [line: {n: 1..99}, repeat: {times: n, distinct: [u, v], lines: [line: {u: 1..9, w: u..3, v: 1..5}]}]
      30 1 30 | [line: {h: 1..30, w: 1..30, k: 1..500}, grid: {rows: h, columns: w, values: 1..k, distinct: true}]
      """)
  void valuesThatMustDifferAreUsedUp(String start, String shape) {
    List<String> texts = texts(shape);
    assertThat(texts).anyMatch(text -> text.startsWith(start.replace(';', '\n') + "\n"));
    assertThat(texts)
        .allMatch(text -> Shapes.read(shape).violation(new StringReader(text)).isEmpty());
    assertThat(missed(shape, texts.toArray(String[]::new))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[line: {n: 1..1e9}, line: {a: {length: n, values: 1..1e8, distinct: true}}]",
        "[line: {n: 2..1e4, m: 1..1e9}, graph: {vertices: n, edges: m, simple: true}]",
        "[line: {n: 2..4, m: 5..99}, repeat: {times: m, distinct: true, lines: [line: {u: 1..n, v: u+1..n}]}]"
      })
  void aBoundThatRepeatedValuesAloneCouldReachIsNotAskedFor(String shape) {
    assertThat(missed(shape)).doesNotContain("n = 1e9", "m = 1e9", "m = 99");
  }

  @Test
  void aCompleteGraphOfPairsComesShuffledAndInBothOrders() {
    List<String> texts =
        texts(
            "[line: {n: 2..99, m: 1..2e5}, repeat: {times: m, distinct: true, lines: [line: {u: 1..n, v: u+1..n}]}]");
    assertThat(Set.copyOf(texts))
        .filteredOn(text -> text.startsWith("99 4851\n"))
        .hasSize(3)
        .anyMatch(text -> text.startsWith("99 4851\n1 2\n1 3\n"))
        .anyMatch(text -> text.endsWith("\n1 3\n1 2\n"));
  }

  @Test
  void aCountTakesTheRoomThatALaterParameterLeaves() {
    assertThat(
            texts(
                    "[line: {n: 1..1000, m: 1..2900}, line: {a: {length: 3*n, values: 1..m, distinct: true}}]")
                .subList(2, 5))
        .allMatch(text -> text.startsWith("966 2900\n"));
  }

  @Test
  void theLargestTreesAreAPathAndAStar() {
    assertThat(texts("[line: {n: 2..5}, tree: {vertices: n, as: parents, ordered: true}]"))
        .contains("5\n1 2 3 4\n", "5\n1 1 1 1\n");
  }

  @Test
  void missedBoundsAreNamedWithTheNearestValue() {
    assertThat(coverage(Shapes.ARRAY, "1\n-1000\n", "3\n1 2 9\n", "1000\nunfit\n").missed())
        .containsExactly(
            new Coverage.Miss("n = 1000", Optional.of("3")),
            new Coverage.Miss("a[i] = 1000", Optional.of("9")));
    assertThat(missed(Shapes.STRING, "a\n")).containsExactly("the length of s = 200");
    assertThat(missed(TEST_CASES, "1\n1\n1\n"))
        .containsExactly("t = 10", "n = 50", "the sum of n = 50");
    assertThat(missed("- line: {n: 2..9, k: 1..n}", "2 1\n", "9 5\n")).containsExactly("k = n");
  }

  @Test
  void aBoundThatNoInputCanReachGivesWayToTheMostThatOneCan() {
    assertThat(missed(GRAPH, "2 1\n1 2\n")).containsExactly("n = 10", "m = 45");
    assertThat(coverage(GRAPH, texts(GRAPH).toArray(String[]::new)).outOfReach())
        .containsExactly("m = 2e5");
  }

  @Test
  void anInputThatWouldBeTooLongIsCutDownAndItsBoundStaysMissed() {
    String shape = "- line: {s: {alphabet: a, length: 1..1e12}}";
    List<String> texts = texts(shape);
    assertThat(texts.get(1).length()).isBetween(8 << 20, 16 << 20);
    assertThat(missed(shape, texts.toArray(String[]::new)))
        .containsExactly("the length of s = 1e12");
  }

  @Test
  void eachFactorOfASumIsLargestInTurn() {
    assertThat(
            texts(
                "[line: {t: 1..9}, repeat: {times: t, sum: {n*m: 1000}, lines: [line: {n: 2..500, m: 3..500}]}]"))
        .contains("1\n2 500\n", "1\n333 3\n");
  }
}
