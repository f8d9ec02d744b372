package gavel.problem.shape;

import gavel.base.Diagnostics;
import gavel.base.yaml.Yaml;
import java.util.Optional;
import java.util.stream.Stream;

/** The five kinds of input in the manual, for tests. */
public final class Shapes {
  public static final String TWO_NUMBERS = "- line: {a: -1e9..1e9, b: -1e9..1e9}";
  public static final String ARRAY =
      """
      - line: {n: 1..1000}
      - line: {a: {length: n, values: -1000..1000}}
      """;
  public static final String STRING = "- line: {s: {length: 1..200, alphabet: a-z}}";
  public static final String GRID =
      """
      - line: {h: 1..30, w: 1..30}
      - grid: {rows: h, columns: w, alphabet: ".#", weights: {".": 3}}
      """;
  public static final String EDGES =
      """
      - line: {n: 2..100, m: 0..n*(n-1)/2}
      - repeat:
          times: m
          lines:
            - line: {u: 1..n, v: u+1..n, cost: 1..100}
      """;

  private Shapes() {}

  public static Stream<String> all() {
    return Stream.of(TWO_NUMBERS, ARRAY, STRING, GRID, EDGES);
  }

  public static Shape read(String yaml) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<Shape> shape = ShapeReader.read(Yaml.parse("s.yaml", yaml, diagnostics), diagnostics);
    diagnostics.throwIfErrors();
    return shape.orElseThrow();
  }
}
