package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.SubmissionResult;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which JUnit tests count, and what they are worth. */
@Tag("slow")
class JUnitMarksTest extends JUnitFixture {
  private static final String KINDS =
      "== CalcTest.java\n"
          + JUPITER
          + """
      class CalcTest {
        @Test @DisplayName("one and one") void one() { assertEquals(2, Calc.twice(1)); }
        @ParameterizedTest @ValueSource(ints = {2, 3}) void some(int n) { assertEquals(n + n, Calc.twice(n)); }
        @Disabled @Test void off() { assertEquals(18, Calc.twice(9)); }
        @Nested class Large { @Test void five() { assertEquals(10, Calc.twice(5)); } }
      }
      """;

  @Test
  void eachMethodHasAShareWhichItsCasesSplit() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "reference: ref\ntests: [{junit: CalcTest.java, points: {one: 20}}]\n"
                + REFERENCE
                + KINDS);

    SubmissionResult.Graded graded =
        handIn(problem, calc("if (n == 3) return 0; if (n == 5) return 1 / (n - 5);"));

    assertThat(lines(graded))
        .containsExactly(
            "CalcTest.one: one and one AC",
            "CalcTest.some[1]: 2 AC",
            "CalcTest.some[2]: 3 WA expected: <6> but was: <0>",
            "CalcTest.Large.five RE the program threw java.lang.ArithmeticException: / by zero at Calc.java:2");
    assertThat(score(graded)).isEqualTo("40");
    assertThat(evidence(graded.result()).expected().text()).isEqualTo("6");
    assertThat(evidence(graded.result()).output().text()).isEqualTo("0");
    assertThat(graded.doubts()).isEmpty();
  }

  @Test
  void withoutAReferenceTheCasesAreCountedToo() {
    PreparedProblem problem =
        prepare(JUNIT + "tests: [{junit: CalcTest.java, run-disabled: true}]\n" + KINDS);

    SubmissionResult.Graded graded = handIn(problem, calc("if (n == 3) System.exit(0);"));

    assertThat(lines(graded))
        .containsExactly(
            "CalcTest.one: one and one AC",
            "CalcTest.some[1]: 2 AC",
            "CalcTest.some[2]: 3 RE the program called System.exit at Calc.java:2",
            "CalcTest.off AC",
            "CalcTest.Large.five AC");
    assertThat(score(graded)).isEqualTo("87.5");
  }

  @Test
  void junit4IsReadWithItsParametersItsBasesAndGradescopesAnnotation() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "reference: ref\ngroups: [{name: all, points: 10, tests: [{junit: 't/*.java'}]}]\n"
                + REFERENCE
                + "== t/Base.java\n"
                + VINTAGE
                + "public abstract class Base { @Test public void zero() { assertEquals(0, Calc.twice(0)); } }\n"
                + "== t/GradedTests.java\nimport com.gradescope.jh61b.grader.GradedTest;"
                + VINTAGE
                + """
        public class GradedTests extends Base {
          @Test @GradedTest(name = "Doubles one", max_score = 2.5) public void one() { assertEquals(2, Calc.twice(1)); }
          @Test @GradedTest(visibility = "after_published", max_score = 3.5) public void secret() { assertEquals(14, Calc.twice(7)); }
          @Ignore @Test public void off() { fail(); }
        }
        """
                + "== t/AllTests.java\n"
                + VINTAGE
                + "@RunWith(Suite.class) @Suite.SuiteClasses(RowsTest.class) public class AllTests { Runner unknown = new Missing(); }\n"
                + "== t/RowsTest.java\n"
                + VINTAGE
                + """
        @RunWith(Parameterized.class) public class RowsTest {
          @Parameterized.Parameters(name = "{0}") public static Object[] rows() { return new Object[] {Calc.twice(1), 4}; }
          @Parameterized.Parameter public int n;
          @Test public void row() { assertEquals(n + n, Calc.twice(n)); }
        }
        """);

    SubmissionResult.Graded graded =
        handIn(
            problem,
            calc("if (n == 7) return 0; if (n == 1) return 3; if (n == 3) System.exit(1);"));

    assertThat(lines(graded.concealed() instanceof SubmissionResult.Graded shown ? shown : graded))
        .containsExactly(
            "GradedTests.one: Doubles one WA expected:<2> but was:<3>",
            "GradedTests.secret WA",
            "GradedTests.zero AC",
            "RowsTest.row[1] RE the program called System.exit at Calc.java:2",
            "RowsTest.row[2] AC");
    assertThat(score(graded)).isEqualTo("3");
  }

  @Test
  void aTestThatVanishesIsAFailure() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "reference: ref\ntests: [{junit: CalcTest.java}]\n"
                + REFERENCE
                + "== CalcTest.java\n"
                + JUPITER
                + """
        class CalcTest {
          @TestFactory java.util.stream.Stream<DynamicTest> made() {
            return java.util.stream.IntStream.range(0, Calc.twice(1)).mapToObj(n -> DynamicTest.dynamicTest("of " + n, () -> Calc.twice(0)));
          }
          @Test void assumes() { Assumptions.assumeTrue(Calc.twice(2) == 4); }
          @Test void neverHolds() { Assumptions.assumeTrue(false); }
        }
        """);

    assertThat(verdicts(handIn(problem, calc("if (n > 0) return 1;")).result()))
        .isEqualTo("AC WA WA");
  }

  @Test
  void aClassThatDoesNotCompileSaysWhatIsLackingAndSparesTheOthers() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "provided: Check.java\ntests: [{compiles: true, points: 10}, {junit: '*Test.java'}]\n"
                + "== Check.java\nclass Check { static int zero() { return new Calc(1).hashCode() * 0; } }\n"
                + "== ATest.java\n"
                + JUPITER
                + "class ATest { @Test void half() { assertEquals(1, Calc.half(2)); } }\n"
                + "== BTest.java\n"
                + JUPITER
                + "class BTest { "
                + doubling(1)
                + "}\n"
                + "== CTest.java\n"
                + JUPITER
                + "class CTest { @Test void made() { assertEquals(0, Check.zero()); } }\n");

    SubmissionResult.Graded graded = handIn(problem, calc(""));

    assertThat(lines(graded))
        .containsExactly(
            "compiles AC",
            "ATest.half CE the test does not compile against this submission: Calc lacks the method half(int)",
            "BTest.t1 AC",
            "CTest.made CE the test does not compile against this submission: Calc lacks the constructor Calc(int)");
    assertThat(score(graded)).isEqualTo("40");
  }

  @Test
  void aMisnamedClassIsToldItsName() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "tests: [{junit: CalcTest.java}]\n== CalcTest.java\n"
                + JUPITER
                + "class CalcTest { "
                + doubling(1)
                + "}\n");

    assertThat(message(handIn(problem, "== hw/Calc.java\npackage hw;\n" + RIGHT).result()))
        .contains("lacks the class Calc; it has hw.Calc");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "assertEquals(3, Calc.twice(1)); | expected: <3> but was: <2>",
        "Calc.half(2); | does not compile against the reference"
      })
  void aTestThatTheReferenceFailsIsTheProblemsFault(String body, String reason) {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "reference: ref\ntests: [{junit: CalcTest.java}]\n"
                + REFERENCE
                + "== CalcTest.java\n"
                + JUPITER
                + "class CalcTest { @Test void t() { "
                + body
                + " } }\n");

    SubmissionResult.Graded graded = handIn(problem, calc(""));

    assertThat(graded.result().judgeError().orElseThrow()).contains("the reference", reason);
    assertThat(score(graded)).isEqualTo("none");
  }

  @Test
  void codeWithoutAMainLosesOnlyTheTestsThatRunIt() {
    PreparedProblem problem =
        prepare(
            JUNIT
                + "tests: [{args: [2], answer: 4}, {junit: CalcTest.java, given: {n.txt: '1'}}]\n== CalcTest.java\n"
                + JUPITER
                + "class CalcTest { @Test void t() throws Exception { assertEquals(2, Calc.twice(new java.util.Scanner(new java.io.File(\"n.txt\")).nextInt())); } }\n");
    String app =
        "== App.java\nclass App { public static void main(String[] a) { System.out.println(4); } }\n";

    assertThat(verdicts(handIn(problem, calc("")).result())).isEqualTo("CE AC");
    assertThat(verdicts(handIn(problem, calc("") + app).result())).isEqualTo("AC AC");
  }
}
