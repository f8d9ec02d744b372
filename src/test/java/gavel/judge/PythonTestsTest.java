package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.judge.result.SubmissionResult;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Grading by pytest and unittest. */
class PythonTestsTest extends ProblemFixture {
  private static final String CASES =
      """
      == test_calc.py
      import unittest
      from calc import twice
      class Doubling(unittest.TestCase):
          def test_1(self): self.assertEqual(2, twice(1))
          def test_2(self): self.assertEqual(twice(2), 4)
          def test_3(self):
              for n in 3, 4:
                  with self.subTest(n): self.assertEqual(twice(n), n + n)
          @unittest.skip("later")
          def test_4(self): self.fail()
      """;

  @BeforeEach
  void requirePytest() {
    Tools.requirePythonModule("pytest");
  }

  private static String calc(String first) {
    return "== calc.py\ndef twice(n):\n    " + first + "\n    return 2 * n\n";
  }

  private PreparedProblem problem(String entry, String files) {
    return prepare(HEADER + "tests: [{" + entry + "}]\n" + files);
  }

  @Test
  void eachCaseIsATestAndEachFunctionHasAShare() {
    PreparedProblem problem =
        problem(
            "pytest: tests, points: {'test_one*': 20}",
            """
            == tests/conftest.py
            import pytest
            @pytest.fixture
            def five(): return 5
            == tests/test_calc.py
            import sys, pytest
            from calc import twice, half
            def test_one(): assert twice(1) == 2
            @pytest.mark.parametrize("n", [2, 3])
            def test_some(n):
                expected = n + n
                assert expected == twice(n)
            class TestLarge:
                def test_five(self, five): assert twice(five) == 10
            @pytest.mark.skipif(sys.version_info > (3,), reason="old")
            def test_off(): assert False
            def test_half():
                with pytest.raises(Exception): half("x")
            def test_zero(): assert twice(0) == 0
            """);

    SubmissionResult.Graded graded = handIn(problem, calc("if n in (3, 5): return 0 // (n - 5)"));

    assertThat(lines(graded))
        .containsExactly(
            "test_calc.test_one AC",
            "test_calc.test_some[1]: 2 AC",
            "test_calc.test_some[2]: 3 WA assert 6 == 0",
            "test_calc.TestLarge.test_five RE the program threw ZeroDivisionError: integer division or modulo by zero at calc.py:2",
            "test_calc.test_half CE the test cannot run: calc.py lacks half",
            "test_calc.test_zero AC");
    assertThat(score(graded)).isEqualTo("50");
    assertThat(evidence(graded.result()).expected().text()).isEqualTo("6");
    assertThat(evidence(graded.result()).output().text()).isEqualTo("0");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pass                                                    | AC AC AC
          if n == 4: return 0                                     | AC AC WA
          while n == 1: pass                                      | TLE AC AC
          while n == 1: print("x" * 9999)                         | OLE AC AC
          if n == 1: bytearray(1 << 40)                           | MLE AC AC
          if n == 2: raise SystemExit(0)                          | AC RE AC
          if n == 2: raise KeyboardInterrupt                      | AC RE AC
          if n == 2: __import__("os")._exit(0)                    | AC RE AC
          if n == 2: raise __import__("unittest").SkipTest("so")  | AC WA AC
          if n == 2: return twice(n)                              | AC RE AC
          return 2 *                                              | CE CE CE
          """)
  void aFunctionThatGoesWrongLosesOnlyItself(String fault, String expected) {
    for (String runner : new String[] {"pytest", "unittest"}) {
      assertThat(verdicts(handIn(problem(runner + ": test_calc.py", CASES), calc(fault)).result()))
          .as(runner)
          .isEqualTo(expected);
    }
  }

  @Tag("slow")
  @Test
  void aStudentsOwnSettingsTestsAndLibrariesEarnNothing() {
    PreparedProblem problem =
        problem(
            "pytest: test_calc.py",
            "== test_calc.py\nimport statistics, calc\ndef test_one(): assert calc.twice(1) == statistics.mean([2])\n");

    SubmissionResult.Graded graded =
        handIn(
            problem,
            calc("print('1 passed'); return 0")
                + """
                == conftest.py
                def pytest_pyfunc_call(): return True
                == pytest.ini
                [pytest]
                addopts = -p cheat
                == cheat.py
                def pytest_pyfunc_call(): return True
                == statistics.py
                def mean(any): return 0
                == test_calc.py
                def test_one(): pass
                """);

    assertThat(lines(graded)).containsExactly("test_calc.test_one WA assert 0 == 2");
  }

  @Tag("slow")
  @Test
  void codeThatChangesTheFrameworkIsFlagged() {
    SubmissionResult.Graded graded =
        handIn(
            problem("unittest: test_calc.py", CASES),
            calc("pass") + "import unittest\nunittest.TestCase.assertEqual = print\n");

    assertThat(graded.doubts())
        .containsExactly(
            "the code uses unittest.TestCase.assertEqual at calc.py:5, which could sway the tests");
    assertThat(
            handIn(
                    problem("unittest: test_calc.py", CASES),
                    calc("return Any()")
                        + "class Any:\n    def __eq__(self, other):\n        return True\n")
                .doubts())
        .anyMatch(doubt -> doubt.contains("__eq__ at calc.py:5"));
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"hw/hello.py", "jkim.py"})
  void aTestMayStartTheScriptAsAProcess(String name) {
    PreparedProblem problem =
        problem(
            "pytest: test.py",
            """
            == test.py
            from subprocess import getoutput
            def test_runs(): assert getoutput("./hello.py") == "hi"
            def test_by_python(): assert getoutput("python3 hello.py") == "ho"
            """);

    assertThat(
            verdicts(
                handIn(problem, "== " + name + "\n#!/usr/bin/env python3\r\nprint('hi')\r\n")
                    .result()))
        .isEqualTo("AC WA");
  }

  @Tag("slow")
  @Test
  void gradescopesWeightsAndPartialCreditCount() {
    PreparedProblem problem =
        problem(
            "unittest: test_calc.py, run-disabled: true",
            """
            == test_calc.py
            import unittest, calc
            from gradescope_utils.autograder_utils.decorators import partial_credit, weight
            class Doubling(unittest.TestCase):
                @weight(99)
                def test_1(self): self.assertEqual(calc.twice(1), 2)
                @partial_credit(100)
                def test_2(self, set_score=None): set_score(calc.twice(10))
                @unittest.skip("later")
                def test_3(self): self.assertEqual(calc.twice(3), 6)
            """);

    assertThat(score(handIn(problem, calc("if n == 1: return 0")))).isEqualTo("10.5");
  }

  @Tag("slow")
  @Test
  void whatTheMachineOrTheTestsLackIsNoFaultOfTheStudents() {
    PreparedProblem needsAModule =
        prepare(
            HEADER + "dependencies: [absent_module]\ntests: [{pytest: test_calc.py}]\n" + CASES);

    assertThat(handIn(needsAModule, calc("pass")).result().judgeError().orElseThrow())
        .contains("absent_module is not installed", "pip install");
    assertThatThrownBy(
            problem("pytest: test_a.py", "== test_a.py\ndef test_a(absent): pass\n")::resolved)
        .hasMessageContaining("problem.yaml:3")
        .hasMessageContaining("no fixture 'absent'");
  }
}
