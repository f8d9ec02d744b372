package gavel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Browser;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that is nearly right, or not begun, is called that. */
@Tag("slow")
class PlainWordsTest {
  private static final String HEADER = "name: P\nlimits: {time: 5s, memory: 256MB}\n";

  @TempDir Path root;
  private Classroom room;

  @BeforeEach
  void open() throws IOException {
    room = new Classroom(root);
  }

  private String grade(Path problem, String file) {
    return room.cli.run("grade", problem, room.work.resolve(file)).out();
  }

  @Test
  void aMissingLineBreakIsSeenOnBothPages() throws IOException {
    room.file(
        "twice/problem.yaml", HEADER + "checker: exact\ntests: [{input: 2, answer: \"4\\n\"}]");
    room.handIn("ann.py", "print(4, end='')").handIn("bob.py", "print(2 + 2, end='')");

    assertThat(room.batch().out())
        .contains("2 students printed the wrong white space (expected a line break");
    try (Browser browser = new Browser()) {
      for (String page : new String[] {"index.html", "students/ann.html"}) {
        browser.open(room.out.resolve(page));
        assertThat(
                browser.evaluate(
                    "[...document.querySelectorAll('mark')].map(it => getComputedStyle(it, '::after').content)"))
            .isEqualTo("[\"line break\", \"ends here\"]");
      }
    }
  }

  @Test
  void whiteSpaceIsMarkedUnderAnyChecker() throws IOException {
    room.file("twice/check.py", "import sys\nsys.exit(43 if '  ' in sys.stdin.read() else 42)");
    room.file(
        "twice/problem.yaml",
        HEADER + "checker: {program: check.py}\ntests: [{input: 2, answer: 2 4}]");
    room.handIn("ann.py", "print('2  4')");

    assertThat(grade(room.problem, "ann.py")).contains("^ space");
  }

  @Test
  void aHeadingDoesNotQuoteTheRightStartOfALongOutput() throws IOException {
    String start = "Twice the number that you have typed is exactly ";
    room.file("twice/problem.yaml", HEADER + "tests: [{input: 2, answer: " + start + "4}]");
    room.handIn("ann.py", "print('" + start + "5')").handIn("bob.py", "print('" + start + "5')");

    assertThat(room.batch().out()).contains("2 students failed (expected '4', but found '5'");
  }

  @Test
  void anEmptyFileAndASilentProgramAreCalledThat() throws IOException {
    room.handIn("ann.py", "\n")
        .handIn("bob.py", "def main():\n  pass")
        .handIn("cy.py", "if input() == '2': print(4)");

    room.batch("--explain");

    assertThat(room.read("students/ann.html"))
        .contains("ann.py is empty")
        .doesNotContain("The search for the mistake");
    assertThat(room.read("students/bob.html"))
        .contains("printed nothing on any test that is shown");
    assertThat(room.read("students/cy.html")).doesNotContain("printed nothing");
    assertThat(grade(room.problem, "ann.py")).contains("ann.py is empty");
  }

  @Test
  void anUnchangedSkeletonIsCalledThat() throws IOException {
    Tree.write(
        root,
        """
        == calc/calc.py
        def half(n):
          return 0
        == calc/test_calc.py
        import unittest, calc
        class T(unittest.TestCase):
          def test_half(self): self.assertEqual(3, calc.half(6))
        """);
    room.handIn("ann/calc.py", "def half(n):\r\n  return 0\r\n")
        .handIn("bob/calc.py", "def half(n):\n  return 1\n");
    String words = "calc.py is still the skeleton";

    room.batchOn(root.resolve("calc"));

    assertThat(room.read("students/ann.html")).contains(words);
    assertThat(room.read("students/bob.html")).doesNotContain(words);
    assertThat(room.read("gradebook.csv")).containsOnlyOnce(words);
    assertThat(grade(root.resolve("calc"), "ann")).contains(words);
    assertThat(grade(root.resolve("calc"), "ann/calc.py")).contains(words);
  }

  @Test
  void aFileWithoutItsClassIsNotSaidToBeAbsent() throws IOException {
    room.file("calculator/problem.yaml", HEADER + "tests: [{junit: CalcTest.java}]");
    room.file(
        "calculator/CalcTest.java",
        "class CalcTest { @org.junit.jupiter.api.Test void starts() { new Calc(); } }");
    room.handIn("ann/Calc.java", "")
        .handIn("bob/Calc.java", "class Clac {}")
        .handIn("cy/Clac.java", "class Clac {}");

    room.batchOn(room.file("hw.yaml", "name: HW\nproblems: [twice, calculator]"));

    assertThat(room.read("students/ann.html")).contains("Calc.java is empty");
    assertThat(room.read("students/bob.html")).contains("Calc.java does not declare Calc");
    assertThat(room.read("students/cy.html"))
        .contains("Calc.java is missing; the hand-in holds only Clac.java</p>");
  }

  @Test
  void noWordIsIdle() throws IOException {
    room.file("twice/problem.yaml", Classroom.PROBLEM.replace("closed", "hidden"));
    room.handIn("ann.py", "print(0)").batch();

    assertThat(room.read("students/ann.html")).contains("hidden (40 points)", "The next failure");
  }
}
