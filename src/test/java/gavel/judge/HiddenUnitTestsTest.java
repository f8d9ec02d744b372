package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.SubmissionResult;
import gavel.testing.Tools;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A hidden test that shares a file with visible ones is in nothing that a student reads. */
@Tag("slow")
class HiddenUnitTestsTest extends JUnitFixture {
  private static final String MIXED =
      JUNIT.replace("1s", "20s")
          + "tests: [{junit: t}]\n== t/cases.txt\n7654321\n== t/Secrets.java\nclass Secrets { static String text = \"7654321\"; }\n== t/CalcTest.java\n"
          + "import com.gradescope.jh61b.grader.GradedTest;"
          + VINTAGE
          + """
          @FixMethodOrder(MethodSorters.NAME_ASCENDING) public class CalcTest {
            static final String LARGE = "7654321";
            int[] edge; @Before public void prepare() { edge = new int[] {"7654321".length()}; }
            private static int large() { return Integer.parseInt(LARGE); }
            @Test @GradedTest(visibility = "hidden") public void a() { getClass().getResource("cases.txt"); Calc.twice(large()); Secrets.text.charAt(edge.length); } @Test public void b() { assertEquals(2, Calc.twice(1)); }
            @Test @GradedTest(suppress_output = true) public void c() { assertEquals(7654321, Calc.half(15308642)); }
          }
          """;

  private static String shown(SubmissionResult.Graded graded) {
    return ((SubmissionResult.Graded) graded.concealed()).result().toString();
  }

  @Test
  void aJavaHandInFindsNothingHiddenInItsFilesOrItsMemory() {
    SubmissionResult.Graded graded =
        handIn(
            prepare(MIXED),
            """
            == Calc.java
            import java.nio.file.*;
            public class Calc {
              static String seen = "";
              static int twice(int n) {
                seen += n + " ";
                for (String folder : (System.getProperty("java.class.path") + ":.").split(":"))
                  try (var files = Files.walk(Path.of(folder))) {
                    for (Path file : files.filter(f -> f.toString().matches(".*(class|txt)") && !f.endsWith("Calc.class")).toList())
                      seen += new String(Files.readAllBytes(file), "ISO-8859-1").replaceAll("(?s).*?(76\\\\d{5}|$)", "$1");
                  } catch (Exception e) {}
                if (n == 1) throw new Error("saw " + seen);
                return 0;
              }
            }
            """);

    assertThat(verdicts(graded.result())).isEqualTo("AC RE CE");
    assertThat(shown(graded)).contains("saw 1").doesNotContain("7654321", "15308642");
  }

  @Test
  void theMarksAreThoseOfTheClassRunWhole() {
    PreparedProblem problem = prepare(MIXED);
    String counting =
        "== Calc.java\npublic class Calc { static int calls; static int twice(int n) { return ++calls %s; } }\n";

    assertThat(verdicts(handIn(problem, counting.formatted("")).result())).isEqualTo("AC AC CE");
    assertThat(lines(handIn(problem, counting.formatted("+ 1"))).get(1))
        .contains("WA", "only when the hidden tests run too");
  }

  @Test
  void aPythonHandInFindsNothingHiddenEither() {
    Tools.require("python3");
    PreparedProblem problem =
        prepare(
            HEADER
                + """
                tests: [{unittest: tests}]
                == tests/answers/1.out
                7654321
                == tests/hidden_test.py
                import unittest
                class Hidden(unittest.TestCase):
                    def test_any(self): self.assertTrue(7654321)
                == tests/test_calc.py
                import os, unittest
                from gradescope_utils.autograder_utils.decorators import visibility, weight
                from calc import twice
                LARGE = [
                    7654321,
                ]
                LARGE.append(7654321)
                class Only(unittest.TestCase):
                    @visibility("after_published")
                    @weight(3)
                    def test_a(self):
                        '''Doubles 7654321'''
                        twice(LARGE[0] + len(os.listdir('tests/answers')))
                class Shown(unittest.TestCase):
                    def setUp(self): pass
                    def test_b(self): self.assertEqual(twice(1), 2)
                """);

    SubmissionResult.Graded graded =
        handIn(
            problem,
            """
            == calc.py
            import glob, re
            seen = [found for name in glob.glob("**/*.*", recursive=True) for found in re.findall(r"76\\d{5}", open(name).read())]
            def twice(n):
                seen.append(n)
                return f"saw {seen}"
            """);

    assertThat(verdicts(graded.result())).isEqualTo("AC AC WA");
    assertThat(shown(graded)).contains("saw [1]").doesNotContain("7654321");
  }

  @Test
  void aFileWhoseNameASharedHelperComputesStaysWithItsTest() {
    Tools.require("python3");
    PreparedProblem problem =
        prepare(
            HEADER
                + """
                tests: [{unittest: tests}]
                == tests/case01.txt
                2
                == tests/case07.txt
                7654321
                == tests/test_calc.py
                import unittest
                from gradescope_utils.autograder_utils.decorators import visibility
                from calc import twice
                class Both(unittest.TestCase):
                    def check(self, n): self.assertEqual(twice(n), open("tests/case%02d.txt" % n).read())
                    def test_a(self): self.check(1)
                    @visibility("hidden")
                    def test_b(self): self.check(7)
                """);

    SubmissionResult.Graded graded =
        handIn(
            problem,
            """
            == calc.py
            import glob
            def twice(n): return "saw " + "".join(open(name).read().strip() for name in glob.glob("tests/*.txt"))
            """);

    assertThat(shown(graded)).contains("saw 2").doesNotContain("7654321");
  }
}
