package gavel.judge;

import gavel.testing.ProblemFixture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Problems in which a class Calc is graded by JUnit tests. */
abstract class JUnitFixture extends ProblemFixture {
  static final String JUNIT = "== problem.yaml\nname: Calc\nlimits: {time: 1s, memory: 64MB}\n";
  static final String JUPITER =
      "import org.junit.jupiter.api.*; import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; import static org.junit.jupiter.api.Assertions.*;\n";
  static final String VINTAGE =
      "import org.junit.*; import org.junit.runner.*; import org.junit.runners.*; import static org.junit.Assert.*;\n";
  static final String RIGHT = "public class Calc { static int twice(int n) { return 2 * n; } }\n";
  static final String REFERENCE = "== ref/Calc.java\n" + RIGHT;

  /** A hand-in that does something else, on its second line, before it doubles. */
  static String calc(String first) {
    return "== Calc.java\npublic class Calc { static int twice(int n) {\n"
        + first
        + "\nreturn 2 * n; } }\n";
  }

  /** A test "tN" for each of the numbers from 1. */
  static String doubling(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            n ->
                "@Test public void t%d() { assertEquals(%d, Calc.twice(%d)); }\n"
                    .formatted(n, 2 * n, n))
        .collect(Collectors.joining());
  }
}
