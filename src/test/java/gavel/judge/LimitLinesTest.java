package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import gavel.base.ByteSize;
import gavel.base.Cancellation;
import gavel.judge.result.GradeResult;
import gavel.judge.result.TestResult;
import gavel.problem.Verdict;
import gavel.run.Run;
import gavel.run.Samples;
import gavel.source.BuildInput;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A program that exceeds a limit on a visible test is told where. */
@Tag("slow")
class LimitLinesTest extends ProblemFixture {
  private static final String LIMITS =
      "== problem.yaml\nname: Sum\nlimits: {time: 1s, memory: 64MB}\n";
  private static final String PROBLEM =
      LIMITS + "tests: [{input: 1 2, answer: 3, hint: Add them.}]\n";
  private static final GradeOptions FOR_THE_STUDENT = GradeOptions.DEFAULT.forTheStudent(true);

  static Stream<Arguments> programs() {
    return Stream.of(
        arguments(
            "고리.py",
            "def f():\n  while True: pass\n\nf()",
            "TLE",
            "its time at 고리.py:2, called from 고리.py:4"),
        arguments("a.py", "n = 10 ** 12\nprint(sum(range(n)))", "TLE", "its time at a.py:2"),
        arguments(
            "a.py", "n = 10 ** 9\na = [0] * n", "MLE", "asked for 7.5 GB in one piece at a.py:2"),
        arguments(
            "a.py",
            "a = []\nwhile True: a.append('x' * (999 + len(a) % 2))",
            "MLE",
            "ran out near a.py:2"),
        arguments(
            "a.py", "a = 'x' * 2 ** 21\nwhile True: print(a)", "OLE", "kept printing near a.py:2"),
        arguments(
            "a.py",
            "a = 'x' * 100_000\nwhile True:\n  print(a)\n  sum(range(100_000))",
            "OLE",
            "kept printing near a.py:3"),
        arguments(
            "a.c",
            "int write, open;\nint main(void) {\n  while (!write) open++;\n  return 0;\n}",
            "TLE",
            "its time at a.c:3"),
        arguments(
            "a.cpp",
            "#include <set>\nint main() {\n  std::set<int> s;\n  for (int i = 0;; i = (i + 1) % 99) s.insert(i);\n}",
            "TLE",
            "its time at a.cpp:4"),
        arguments(
            "a.cpp",
            "#include <vector>\nint main(int n, char **) {\n  std::vector<char> v(n << 30);\n  return v[n];\n}",
            "MLE",
            "asked for 1 GB in one piece at a.cpp:3"),
        arguments(
            "A.java",
            "class A { public static void main(String[] a) {\n  long sum = 0;\n  while (a.length == 0) sum++;\n} }",
            "TLE",
            "its time at A.java:3"),
        arguments(
            "A.java",
            "class A { public static void main(String[] a) {\n  int n = 1 << 28;\n  new java.util.ArrayList<String>(n);\n} }",
            "MLE",
            " A.java:3"));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void theMessageEndsWithTheLine(String name, String text, Verdict verdict, String ending) {
    GradeResult result =
        Bench.grade(prepare(PROBLEM), Bench.source(machine, name, text), FOR_THE_STUDENT);

    assertThat(result.verdict()).isEqualTo(verdict);
    assertThat(message(result)).endsWith(ending);
    assertThat(result.tests().get(0).hints())
        .isNotEmpty()
        .matches(hints -> hints.contains("Add them.") == (verdict == Verdict.TLE));
  }

  @Test
  void aProblemsStrictFlagsDoNotKeepTheSamplerFromCompiling() {
    PreparedProblem strict =
        prepare(PROBLEM + "flags: {c: [-std=c90, -pedantic-errors, -Wall, -Wextra, -Werror]}\n");

    assertThat(
            message(
                Bench.grade(
                    strict,
                    Bench.source(machine, "a.c", "int main(void) {\n  for (;;);\n}\n"),
                    FOR_THE_STUDENT)))
        .endsWith("a.c:2");
  }

  @Test
  void everyReportHasTheLineAndNoneCallsTheMemoryLow() {
    Tools.require("python3");
    Path folder = folder(PROBLEM + "== work/big.py\nn = 10 ** 9\na = [0] * n\n");
    Path page = root.resolve("page.html");

    Cli.Result json =
        Cli.gavel(
            "grade",
            folder,
            folder.resolve("work/big.py"),
            "--format",
            "json",
            "--report",
            "html=" + page);

    assertThat(json.json().at("/tests/0/place")).hasToString("{\"file\":\"big.py\",\"line\":2}");
    assertThat(page)
        .content()
        .contains(
            "over 64 MB<meter",
            "value=\"100\"",
            "<code>a = [0] * n</code>",
            "id=\"line-0-0-2\"",
            "in one piece at this line");
  }

  @Test
  void aHiddenTestIsNotRunAgain() {
    GradeResult result =
        Bench.grade(
            prepare(
                LIMITS + "groups: [{name: secret, points: 1, tests: [{input: 1 2, answer: 3}]}]\n"),
            python("while True: pass"),
            FOR_THE_STUDENT.with(GradeOptions.Flag.REVEAL));

    assertThat(message(result)).endsWith("of CPU time");
    assertThat(result.concealed().tests().get(0).hints())
        .singleElement()
        .asString()
        .contains("never ends");
  }

  @Test
  void aSampledRunThatPassesChangesNothing() {
    String text =
        "import os\nwhile not os.path.exists('.gavel-samples'): pass\nsum(range(10 ** 6))\nprint(3)";

    GradeResult result = Bench.grade(prepare(PROBLEM), python(text), FOR_THE_STUDENT);

    assertThat(result.verdict()).isEqualTo(Verdict.TLE);
    assertThat(message(result)).endsWith("of CPU time");
  }

  @Test
  void aSampledProgramThatIgnoresTheSignalStillGetsNoMemory() {
    Bench.requireLandlock();
    String text =
        "import mmap, signal\nsignal.signal(signal.SIGSYS, signal.SIG_IGN)\nmmap.mmap(-1, 1 << 27)";
    List<String> errors = new ArrayList<>();

    Samples samples =
        machine
            .toolchains()
            .sample(
                BuildInput.alone(python(text)),
                Cancellation.NEVER,
                program -> {
                  try (Run run = program.runOnce(load(PROBLEM).limits().usual())) {
                    errors.add(run.errors());
                  }
                });

    assertThat(samples.refused()).contains(ByteSize.megabytes(128));
    assertThat(errors).singleElement().asString().contains("PermissionError");
  }

  @Test
  void junitTestsGetTheStudentsLineUnlessTheyAreHidden() {
    PreparedProblem problem =
        prepare(
            LIMITS
                + """
        tests: [{junit: CalcTest.java}, {junit: HiddenTest.java}]
        == CalcTest.java
        class CalcTest {
          @org.junit.jupiter.api.Test void spins() { Calc.spin(); }
          @org.junit.jupiter.api.Test void grows() { Calc.grow(); }
        }
        == HiddenTest.java
        class HiddenTest { @org.junit.jupiter.api.Test void grows() { Calc.grow(); } }
        """);
    String text =
        "class Calc {\n  static void spin() { while (true) {} }\n  static int[] grow() { return new int[1 << 28]; }\n}";

    assertThat(
            faults(
                Bench.grade(
                    problem,
                    Bench.source(machine, "Calc.java", text),
                    FOR_THE_STUDENT.with(GradeOptions.Flag.REVEAL))))
        .containsExactlyInAnyOrder("TLE Calc.java:2", "MLE Calc.java:3", "MLE");
  }

  @Test
  void pythonsUnitTestsGetItToo() {
    PreparedProblem problem =
        prepare(
            LIMITS
                + """
        tests: [{unittest: test_calc.py}]
        == test_calc.py
        import unittest, calc
        class CalcTest(unittest.TestCase):
            def test_spins(self): calc.spin()
            def test_grows(self): calc.grow()
        """);
    String text = "def spin():\n  while True: pass\ndef grow():\n  return [0] * 10 ** 9\n";

    assertThat(
            faults(Bench.grade(problem, Bench.source(machine, "calc.py", text), FOR_THE_STUDENT)))
        .containsExactlyInAnyOrder("TLE calc.py:2", "MLE calc.py:4");
  }

  private static Stream<String> faults(GradeResult result) {
    return result.tests().stream()
        .map(
            (TestResult test) ->
                test.verdict() + test.fault().map(fault -> " " + fault.line()).orElse(""));
  }
}
