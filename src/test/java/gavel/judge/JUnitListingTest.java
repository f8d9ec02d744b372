package gavel.judge;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.judge.result.SubmissionResult;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JUnit itself says which tests there are, with a reference or without. */
@Tag("slow")
class JUnitListingTest extends JUnitFixture {
  private static final String TESTS = "tests: [{junit: t}]\n";

  @ParameterizedTest
  @ValueSource(strings = {"", "reference: ref\n"})
  void composedInheritedAndConditionalTestsAreJUnitsOwnAffair(String reference) {
    PreparedProblem problem =
        prepare(
            JUNIT
                + reference
                + TESTS
                + REFERENCE
                + "== t/junit-platform.properties\njunit.jupiter.testinstance.lifecycle.default=per_class\n"
                + "== t/Marked.java\n@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @org.junit.jupiter.api.Test @interface Marked {}\n"
                + "== t/Contract.java\n"
                + JUPITER
                + "abstract class Contract { abstract int n(); @Nested class Doubling { @Test void works() { assertEquals(2 * n(), Calc.twice(n())); } } }\n"
                + "== t/ATest.java\nclass ATest extends Contract { int n() { return 1; } }\n"
                + "== t/BTest.java\nclass BTest extends Contract { int n() { return 2; } }\n"
                + "== t/Base.java\npublic abstract class Base extends junit.framework.TestCase {}\n"
                + "== t/CTest.java\npublic class CTest extends Base { public void testOld() { assertEquals(6, Calc.twice(3)); } }\n"
                + "== t/DTest.java\n"
                + JUPITER
                + """
                class DTest {
                  Calc calc;
                  @BeforeAll void make() { calc = new Calc(); }
                  @org.junit.jupiter.api.Tag("hidden") @DisplayName("is not told") @Marked void composed() { assertNotNull(calc); }
                  @Disabled @Test void off() {}
                  @org.junit.jupiter.api.condition.EnabledIfSystemProperty(named = "absent", matches = "x") @Test void elsewhere() {}
                  @ParameterizedTest @ValueSource(ints = {4, 2}) void some(int n) { assertEquals(n + n, Calc.twice(n)); }
                }
                """);

    assertThat(lines(handIn(problem, calc("if (n == 2) return 0;"))))
        .containsExactly(
            "ATest.Doubling.works AC",
            "BTest.Doubling.works WA expected: <4> but was: <0>",
            "CTest.testOld AC",
            "DTest.composed AC",
            "DTest.some[1]: 4 AC",
            "DTest.some[2]: 2 WA expected: <4> but was: <0>");
  }

  @Test
  void withoutAReferenceCasesThatNeedTheSolutionAreOneTest() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + TESTS
                + "== t/ATest.java\n"
                + JUPITER
                + """
                class ATest {
                  static java.util.List<Calc> made() { return java.util.List.of(new Calc(), new Calc()); }
                  @ParameterizedTest @MethodSource("made") void each(Calc calc) { assertEquals(2, calc.twice(1)); }
                }
                """
                + "== t/BTest.java\n"
                + VINTAGE
                + """
                @RunWith(Parameterized.class) public class BTest {
                  @Parameterized.Parameters public static Object[] rows() { return new Object[] {Calc.twice(1), 4}; }
                  @Parameterized.Parameter public int n;
                  @Test public void row() { assertEquals(n + n, Calc.twice(n)); }
                }
                """);

    assertThat(lines(handIn(problem, calc("if (n == 4) return 0;"))))
        .containsExactly("ATest.each AC", "BTest.row WA expected:<8> but was:<0>");
  }

  @Test
  void whatAHandInLacksCostsOnlyTheTestsThatUseIt() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + TESTS
                + "== t/CalcTest.java\nimport java.util.*; import gone.Stack;"
                + JUPITER
                + """
                class CalcTest {
                  Gone field = new Gone(), other;
                  int one = 1;
                  int helper(Gone any) throws GoneException { return 0; }
                  int half() { return Calc.half(2); }
                  @Test void plain() { assertEquals(2, Calc.twice(one)); }
                  @Test void usesAField() { assertNull(other); }
                  @Test void catchesEverything() { assertThrows(Throwable.class, () -> half()); }
                  @Test void usesAnImport() { assertTrue(new Stack<Integer>().isEmpty()); }
                  @ParameterizedTest @EnumSource(Colour.class) void usesAnEnum(Colour colour) {}
                  @Test void declaresAnException() throws GoneException {}
                }
                """
                + "== t/OldTest.java\n"
                + VINTAGE
                + "public class OldTest { @Test(expected = GoneException.class) public void a() {} @Test public void b() { Calc.twice(1); } }\n");

    SubmissionResult.Graded graded = handIn(problem, calc(""));

    assertThat(verdicts(graded.result())).isEqualTo("AC CE CE CE CE CE CE AC");
    assertThat(lines(graded).get(1)).endsWith("lacks the class Gone");
    assertThat(lines(graded).get(2)).endsWith("Calc lacks the method half(int)");
  }

  @Test
  void aMissingMethodIsToldOnce() {
    String tests = "class CalcTest { " + doubling(5).replace("twice", "doubled") + "}\n";
    Path page = root.resolve("page.html");

    gavel(
        "grade",
        folder(JUNIT + TESTS + "== t/CalcTest.java\n" + JUPITER + tests),
        folder(calc("")),
        "--report",
        "html=" + page);

    assertThat(page).content().containsOnlyOnce("Calc lacks the method doubled(int)");
  }

  @Test
  void pointsGoByPatternAndGradescopesCountForEachCase() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "tests: [{junit: t, points: {'t*': 9, '*Test.t?': 3, t2: 1}}]\n== t/CalcTest.java\nimport jh61b.grader.GradedTest;"
                + JUPITER
                + "class CalcTest { "
                + doubling(2)
                + "@ParameterizedTest @ValueSource(ints = {3, 4}) @GradedTest(max_score = 98) void some(int n) { assertEquals(n + n, Calc.twice(n)); } }\n");

    assertThat(score(handIn(problem, calc("if (n == 1 || n == 4) return 0;")))).isEqualTo("49.5");
  }

  @Test
  void pointsForATestThatDoesNotExistAreRefused() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "tests: [{junit: t, points: {t2: 3}}]\n== t/A.java\n"
                + JUPITER
                + "class A { "
                + doubling(1)
                + "}\n");

    assertThatThrownBy(problem::resolved)
        .hasMessageEndingWith(
            "problem.yaml:3: no test that counts is named 't2'; did you mean 't1'?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class ATest { @Disabled @Test void t() {} }                     | finds no test to run
          class ATest { @Test void t() {} @course.Graded void lost() {} } | package course does not exist
          public class ATest { @org.junit.Test void t() {} }              | should be public
          class ATest { @Test void t( {} }                                | cannot be parsed
          """)
  void aFaultOfTheTestsIsRefusedWithItsPlace(String tests, String cause) {
    PreparedProblem problem = prepare(JUNIT + TESTS + "== t/ATest.java\n" + JUPITER + tests + "\n");

    assertThatThrownBy(problem::resolved)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause)
        .hasMessageMatching("(?s).*(problem.yaml:3|ATest.java:2).*");
  }
}
