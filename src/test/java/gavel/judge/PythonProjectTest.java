package gavel.judge;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.judge.result.SubmissionResult;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder of Python tests with no descriptor, where gavel decides whose each file is. */
@Tag("slow")
class PythonProjectTest extends ProblemFixture {
  private static final String RIGHT = "def twice(n): return 2 * n\n";
  private static final String WRONG = "def twice(n): return 0\n";

  @BeforeEach
  void requirePytest() {
    Tools.requirePythonModule("pytest");
  }

  private PreparedProblem project(String tree) {
    return prepare(load(folder(tree).resolve("course")));
  }

  @Test
  void aTestMayNameTheStudentsFileAndReadDataBesideTheProject() {
    PreparedProblem problem =
        project(
            """
            == inputs/n.txt
            4
            == course/tests/test_main.py
            import os
            from app.main import twice
            def test_source(): assert "twice" in open(os.path.join("app", "main.py")).read()
            def test_data(): assert twice(int(open("../inputs/n.txt").read())) == 8
            """);

    assertThat(verdicts(handIn(problem, "== hw/app/main.py\n" + RIGHT).result()))
        .isEqualTo("AC AC");
  }

  @Test
  void aLooseModuleIsFoundAmongSeveralProblemsAndWorkInTheProjectItselfCounts() {
    Path course =
        folder(
            """
            == a.yaml
            {name: Two, problems: [loops, sums]}
            == loops/tasks/one/test_calc.py
            from tasks.one import calc
            def test_one(): assert calc.twice(1) == 2
            == sums/problem.yaml
            {name: Sums, limits: {time: 5s, memory: 256MB}, project: work, tests: [{pytest: work/app}]}
            == sums/work/app/test_add.py
            from app.add import add
            def test_one(): assert add(1, 1) == 2
            == sums/work/app/add.py
            from operator import add
            == calc.py
            """
                + RIGHT);

    assertThat(gavel("check", course.resolve("a.yaml"), course).out()).contains("Score: 200/200");
  }

  @Test
  void aCoursesOwnRunnerAndChecksAreNeverTheStudents() {
    PreparedProblem problem =
        project(
            """
            == course/calc.py
            == course/checks.py
            def same(a, b): assert a == b
            == course/kit/__init__.py
            def points(test): return test
            == course/kit/runner.py
            import unittest
            class Runner(unittest.TextTestRunner): pass
            == course/test_calc.py
            import sys, unittest
            from calc import twice
            from checks import same
            from kit import points
            @points
            class Doubling(unittest.TestCase):
                def test_one(self):
                    print(twice(1))
                    same(sys.stdout.getvalue(), "2\\n")
            """);

    assertThat(score(handIn(problem, "== calc.py\n" + RIGHT))).isEqualTo("100");
    assertThat(
            score(handIn(problem, "== calc.py\n" + WRONG + "== checks.py\ndef same(a, b): pass\n")))
        .isEqualTo("0");
  }

  @Test
  void codeThatMayBeGivenToStudentsIsNamedAndItsAbsenceIsListed() {
    PreparedProblem problem =
        project(
            "== course/calc.py\n"
                + RIGHT
                + """
                == course/shapes.py
                SIDE = 1
                == course/test_calc.py
                import calc, shapes
                def test_one(): assert calc.twice(shapes.SIDE) == 2
                """);

    SubmissionResult.Graded graded = handIn(problem, "== calc.py\n" + RIGHT);

    assertThat(notices)
        .anyMatch(
            notice -> notice.contains("calc.py, shapes.py, which are taken from each student"));
    assertThat(message(graded.result())).endsWith("shapes.py is missing");
    assertThat(graded.doubts()).anyMatch(doubt -> doubt.contains("lacks the project's shapes.py"));
  }

  @Test
  void aHelperThatNoTestUsesNeedsNoLibrary() {
    PreparedProblem problem =
        project(
            "== course/calc.py\n"
                + RIGHT
                + """
                == course/tests/plot.py
                import timeout_decorator, torch
                == course/tests/test_calc.py
                import calc
                def test_one(): assert calc.twice(1) == 2
                """);

    assertThat(lines(handIn(problem, "== calc.py\n" + RIGHT)))
        .singleElement()
        .asString()
        .endsWith("test_one AC");
  }

  @Test
  void pytestsSettingsSayWhichFilesAreTests() {
    PreparedProblem problem =
        project(
            """
            == course/pytest.ini
            [pytest]
            python_files = check_*.py
            addopts = --doctest-glob=*.txt
            == course/check_calc.py
            from calc import twice
            def test_zero(): assert twice(0) == 0
            == course/test_unused.py
            def test_never(): assert False
            == course/usage.txt
            >>> from calc import twice
            >>> twice(2)
            4
            """);

    assertThat(lines(handIn(problem, "== calc.py\n" + WRONG)))
        .containsExactly("check_calc.test_zero AC", "usage.doctest WA twice(2) gives 0, not 4");
  }

  @Test
  void aSolutionAmongTheTestsFilesIsRefused() {
    PreparedProblem problem =
        project(
            "== course/tests/calc.py\n"
                + RIGHT
                + "== course/tests/test_calc.py\nimport calc\ndef test_one(): assert calc.twice(1) == 2\n");

    assertThatThrownBy(problem::resolved)
        .hasMessageContaining("every test passes with nothing handed in");
  }

  @Test
  void testsThatAreInheritedOrGeneratedCount() {
    PreparedProblem problem =
        project(
            """
            == course/tests/cases.py
            import calc
            class Cases:
                def test_one(self): assert calc.twice(1) == 2
            == course/tests/test_inherited.py
            from cases import Cases
            class TestTwice(Cases): pass
            == course/tests/test_made.py
            import calc
            globals()["test_two"] = lambda: [][0] if calc.twice(2) != 4 else None
            == course/tests/test_none.py
            == course/tests/test_plain.py
            import calc
            def test_zero(): assert calc.twice(0) == 0
            """);

    assertThat(verdicts(handIn(problem, "== calc.py\n" + RIGHT).result())).isEqualTo("AC AC AC");
    assertThat(score(handIn(problem, "== calc.py\n" + WRONG))).isEqualTo("33.33");
  }

  @ParameterizedTest
  @CsvSource({
    "calc.calc, calc/calc.py, calc/__init__.py",
    "calc.calc, calc/calc.py, other.py",
    "calc.calc, src/calc/calc.py, src/calc/__init__.py",
    "calc.core.calc, calc/core/calc.py, calc/__init__.py",
    "calc, calc/__init__.py, calc.py"
  })
  void aPackageIsNoRivalOfAModuleWithItsName(String module, String right, String other) {
    String files = "== %1$s/" + right + "\n" + RIGHT + "== %1$s/" + other + "\nNAME = 1\n";
    PreparedProblem problem =
        project(
            files.formatted("course")
                + "== course/test_it.py\nfrom "
                + module
                + " import twice\ndef test_one(): assert twice(1) == 2\n");

    assertThat(verdicts(handIn(problem, files.formatted("hw")).result())).isEqualTo("AC");
  }
}
