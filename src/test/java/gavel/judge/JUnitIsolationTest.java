package gavel.judge;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.SubmissionResult;
import gavel.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a submission does to one JUnit test, it does to that one alone. */
@Tag("slow")
class JUnitIsolationTest extends JUnitFixture {
  /** With so much time that no verdict depends on the machine's speed. */
  private static final String UNHURRIED = JUNIT.replace("time: 1s", "time: 60s");

  private PreparedProblem problem(String imports, String members) {
    return problem(UNHURRIED, imports, members);
  }

  private PreparedProblem problem(String descriptor, String imports, String members) {
    return prepare(
        descriptor
            + "reference: ref\ntests: [{junit: CalcTest.java}]\n"
            + REFERENCE
            + "== CalcTest.java\n"
            + imports
            + "public class CalcTest {\n"
            + members
            + "}\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {JUPITER, VINTAGE})
  void aMethodThatExceedsALimitOrEndsTheJvmLosesOnlyItself(String imports) {
    SubmissionResult.Graded graded =
        handIn(
            problem(imports, doubling(7)),
            calc(
                """
        if (n == 2) for (var kept = new java.util.ArrayList<long[]>(); ; ) kept.add(new long[1 << 16]);
        if (n == 3) System.exit(0);
        if (n == 4) Runtime.getRuntime().halt(0);
        if (n == 5) while (n > 0) System.out.print("x".repeat(999));
        if (n == 6) return twice(n) + 1;
        """));

    assertThat(verdicts(graded.result())).isEqualTo("AC MLE RE RE OLE RE AC");
  }

  /** These never end, so any time limit stops them. */
  @Test
  void aMethodThatSpinsOrSleepsForEverLosesOnlyItself() {
    String endless =
        "while (n == 1) {} while (n == 2) java.util.concurrent.locks.LockSupport.park();";

    assertThat(verdicts(handIn(problem(JUNIT, JUPITER, doubling(3)), calc(endless)).result()))
        .isEqualTo("TLE TLE AC");
  }

  @Test
  void aThreadThatIsLeftSpinningIsGoneBeforeTheNextTest() {
    PreparedProblem problem =
        problem(
            VINTAGE + "@FixMethodOrder(MethodSorters.NAME_ASCENDING)",
            """
            @Test public void t1() { Calc.twice(1); }
            @Test public void t2() { assertNull(System.getProperty("spinning")); }
            """);
    String spin =
        "System.setProperty(\"spinning\", \"yes\"); new Thread(() -> { while (true) {} }).start();";

    assertThat(verdicts(handIn(problem, calc(spin)).result())).isEqualTo("AC AC");
  }

  /** The timeout is thrown as JUnit would throw it, so that the test waits for no clock. */
  @Test
  void aTestsOwnTimeoutIsATimeLimit() {
    PreparedProblem problem =
        problem(
            VINTAGE,
            """
        @Test public void t() throws Exception {
          if (Calc.twice(1) != 2) throw new org.junit.runners.model.TestTimedOutException(1, java.util.concurrent.TimeUnit.SECONDS);
        }
        """);

    assertThat(verdicts(handIn(problem, calc("if (n == 1) return 0;")).result())).isEqualTo("TLE");
  }

  @Test
  void oneCaseOfAMethodCanEndTheJvm() {
    PreparedProblem problem =
        problem(
            JUPITER,
            "@ParameterizedTest @ValueSource(ints = {1, 2, 3}) void t(int n) { Calc.twice(n); }\n");

    assertThat(
            verdicts(handIn(problem, calc("if (n == 2) Runtime.getRuntime().halt(0);")).result()))
        .isEqualTo("AC RE AC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @BeforeAll static void first() { Calc.twice(0); } | throw new Error();  | RE RE
      int field = Calc.twice(0);                        | System.exit(0);     | RE RE
      @AfterAll static void last() { Calc.twice(0); }   | throw new Error();  | AC RE
      """)
  void aFailureOutsideTheMethodsIsTheirs(String member, String fault, String expected) {
    assertThat(
            verdicts(
                handIn(problem(JUPITER, member + doubling(2)), calc("if (n == 0) " + fault))
                    .result()))
        .isEqualTo(expected);
  }

  @Test
  void copiesOfTheProblemsClassesAndWhateverIsPrintedChangeNothing() {
    PreparedProblem problem =
        prepare(
            UNHURRIED
                + "provided: Two.java\ntests: [{junit: CalcTest.java}]\n== Two.java\nclass Two { static int value() { return 2; } }\n== CalcTest.java\n"
                + JUPITER
                + "class CalcTest { @Test void a() { Assertions.assertEquals(Two.value(), Calc.twice(1)); } @Test void b() { assertEquals(0, Calc.twice(0)); } }\n");

    SubmissionResult.Graded graded =
        handIn(
            problem,
            """
        == Calc.java
        public class Calc {
          static Assertions mine;
          static int twice(int n) {
            System.out.println("[ 2 tests successful ]");
            new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true).println("!0\\1\\2 PASSED");
            return 0;
          }
        }
        class Two { static int value() { return 0; } }
        class Assertions { static void assertEquals(int a, int b) {} }
        == CalcTest.java
        class CalcTest { does not compile
        == org/junit/jupiter/api/Assertions.java
        package org.junit.jupiter.api;
        public class Assertions { public static void assertEquals(int a, int b) {} }
        == Test.java
        class Test { nor does this
        """);

    assertThat(lines(graded))
        .containsExactly("CalcTest.a WA expected: <2> but was: <0>", "CalcTest.b AC");
    assertThat(graded.doubts())
        .containsExactly(
            "the code uses java.io.FileDescriptor.out at Calc.java:5, which could sway the JUnit tests");
  }

  @Test
  void nothingOfAHiddenTestReachesAVisibleOneOrAReport() throws IOException {
    Path problem =
        folder(
            UNHURRIED
                + "reference: ref\ngroups:\n- {name: shut, points: 1, hidden: true, tests: [{junit: HiddenTest.java, hint: think big}]}\n- {name: open, points: 1, tests: [{junit: OpenTest.java}]}\n"
                + REFERENCE
                + "== HiddenTest.java\n"
                + JUPITER
                + "class HiddenTest { @ParameterizedTest @ValueSource(ints = 7654321) void t(int n) { assertEquals(n + n, Calc.twice(n), \"7654321\"); } }\n"
                + "== OpenTest.java\n"
                + JUPITER
                + "class OpenTest { "
                + doubling(1)
                + "}\n");
    Path work =
        folder(
            "== Calc.java\npublic class Calc { static String seen = \"\"; static int twice(int n) { throw new Error((seen += n) + \" \" + Calc.class.getResource(\"HiddenTest.class\")); } }\n");
    Path report = root.resolve("report");

    Cli.Result result =
        gavel(
            "grade",
            problem,
            work,
            "--report",
            "html=" + report + ".html",
            "--report",
            "junit=" + report + ".xml",
            "--report",
            "gradescope=" + report + ".json",
            "--report",
            "markdown=" + report + ".md");

    assertThat(result.out())
        .contains("java.lang.Error: 1 null", "hint: think big")
        .doesNotContain("7654321");
    for (String kind : List.of(".html", ".xml", ".json", ".md")) {
      assertThat(Files.readString(Path.of(report + kind)))
          .contains("HiddenTest.t[1]", "think big")
          .doesNotContain("7654321");
    }
  }
}
