package gavel.judge;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.SubmissionResult;
import gavel.testing.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A student's tests earn points for the bugs that they catch. */
@Tag("slow")
class OwnTestsTest extends JUnitFixture {
  private static final String BUGS =
      JUNIT
          + "reference: ref\ntests: [{student-tests: '*Test.java', bugs: bugs}]\n"
          + REFERENCE
          + "== bugs/Squares.java\npublic class Calc { static int twice(int n) { return n * n; } }\n"
          + "== bugs/spins/Calc.java\npublic class Calc { static int twice(int n) { while (n == 2) {} return 2 * n; } }\n"
          + "== bugs/Unsigned.java\npublic class Calc { static int twice(int n) { return Math.abs(2 * n); } }\n";

  private static String tests(String members) {
    return "== src/test/java/MyTest.java\n" + JUPITER + "class MyTest {\n" + members + "}\n";
  }

  @Test
  void eachFaultyVersionThatATestFailsEarnsAShare() {
    SubmissionResult.Graded graded =
        handIn(
            prepare(BUGS),
            tests(doubling(2)) + "== src/main/java/Calc.java\nclass Calc { not written yet");

    assertThat(lines(graded))
        .containsExactly(
            "own-tests/pass-on-reference AC",
            "own-tests/catch-Squares AC",
            "own-tests/catch-Unsigned WA no test fails on the faulty version Unsigned",
            "own-tests/catch-spins AC");
    assertThat(score(graded)).isEqualTo("66.67");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @Test void always() { fail("no"); }      | MyTest.always fails on the reference, which is right: no
      @Test void other() { Calc.half(2); }     | do not compile against the reference
      @Disabled @Test void off() { fail(); }   | there are no JUnit tests
      """)
  void testsThatDoNotPassOnTheReferenceEarnNothing(String member, String said) {
    SubmissionResult.Graded graded = handIn(prepare(BUGS), tests(member));

    assertThat(message(graded.result())).contains(said);
    assertThat(score(graded)).isEqualTo("0");
  }

  @Test
  void mutantsCountIfTheTeachersTestsFailThemAndACopyOfThoseIsNotTheStudents() {
    String teachers = "== CalcTest.java\n" + JUPITER + "class CalcTest { " + doubling(1) + "}\n";
    Path folder =
        folder(
            JUNIT
                + "reference: ref\ntests: [{junit: CalcTest.java, points: 40}, {student-tests: true, bugs: mutants}]\n"
                + "== ref/Calc.java\npublic class Calc { static int twice(int n) { return n > 100 ? n + n : 2 * n; } }\n"
                + teachers);
    PreparedProblem problem = prepare(load(folder));

    assertThat(score(handIn(problem, calc("") + tests(doubling(3))))).isEqualTo("100");
    assertThat(score(handIn(problem, calc("") + teachers))).isEqualTo("40");
    assertThat(problem.tests()).hasSize(5);
    assertThat(gavel("mutate", folder).out())
        .contains("n + n → n - n", "The tests kill 3 of 9 mutants");
  }

  @Test
  void verifyWarnsOfAFaultyVersionThatNoTestOfTheProblemsFails() {
    Path folder =
        folder(
            BUGS.replace("bugs: bugs}", "bugs: bugs}, {junit: CalcTest.java}")
                + "== CalcTest.java\n"
                + JUPITER
                + "class CalcTest { "
                + doubling(2)
                + "}\n");

    Cli.Result result = gavel("verify", folder);

    assertThat(result.out())
        .containsPattern("warning +faulty version Unsigned.java")
        .containsPattern("ok +faulty version Squares.java +WA");
    assertThat(result.exitCode()).isZero();
  }
}
