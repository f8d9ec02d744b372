package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import gavel.judge.kind.PreparedTest;
import gavel.judge.result.Clue;
import gavel.judge.result.GradeResult;
import gavel.judge.result.Outcome;
import gavel.judge.result.ResultJson;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a student is told of a hidden test that they fail, and what not. */
@Tag("slow")
class CluesTest extends ProblemFixture {
  private static final String TESTS =
      """
      groups:
        - {name: samples, points: 40, tests: [{input: "1", answer: "2"}]}
        - {name: secret, points: 60, tests: [{input: "  5 ", answer: "10"}, {input: "6", answer: "12"}]}
      """;
  private static final String SHAPE = "reference: ref.py\ninput: [line: {n: 1..7}]\n";
  private static final String REFERENCE = "== ref.py\nprint(2 * int(input()))\n";
  private static final String PROBLEM = HEADER + TESTS + SHAPE + REFERENCE;
  private static final String WRONG_FROM_FIVE = "n = int(input())\nprint(2 * n if n < 5 else 0)\n";
  private static final String LEAD = "also fails on this small input";
  private static final GradeOptions FOR_THE_STUDENT = GradeOptions.DEFAULT.forTheStudent(true);

  static Stream<Arguments> crashes() {
    String java =
        "class A { public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt(); if (n > 1) { %s } System.out.println(2); } static class Canary extends ArithmeticException {} }";
    String python = "class Canary(KeyError): pass\nif int(input()) > 1: %s\nprint(2)";
    return Stream.of(
        arguments(
            "A.java",
            java.formatted("throw new ArithmeticException(\"Canary\");"),
            "ArithmeticException, which usually means a division"),
        arguments("A.java", java.formatted("throw new Canary();"), ""),
        arguments("a.py", python.formatted("{}['Canary']"), "KeyError, which usually means a key"),
        arguments("a.py", python.formatted("raise Canary()"), ""),
        arguments(
            "a.py", python.formatted("raise type('Canary.KeyError', (Exception,), {})()"), ""),
        arguments(
            "a.c",
            "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); if (n > 1) *(volatile int *)8 = 1; puts(\"2\"); }",
            "SIGSEGV, which usually means an index"));
  }

  @ParameterizedTest
  @MethodSource("crashes")
  void onlyAStandardKindOfCrashIsNamed(String name, String text, String said) {
    GradeResult result =
        Bench.grade(prepare(HEADER + TESTS), Bench.source(machine, name, text), FOR_THE_STUDENT);

    assertThat(verdicts(result)).isEqualTo("AC RE RE");
    assertThat(result.tests().get(1).hints())
        .hasSize(said.isEmpty() ? 0 : 1)
        .allMatch(hint -> hint.contains(said));
    assertThat(result + ResultJson.of(result)).doesNotContain("Canary", name + ":", "\"place\"");
  }

  @Test
  void theSmallInputIsNoHiddenTestAndChangesNoMark() {
    GradeResult plain = grade(prepare(PROBLEM), WRONG_FROM_FIVE);
    GradeResult result = forTheStudent(PROBLEM, WRONG_FROM_FIVE);

    assertThat(smallInputs(result)).containsExactly("7\n");
    assertThat(smallInputs(plain)).isEmpty();
    assertThat(verdicts(result)).isEqualTo(verdicts(plain));
    assertThat(result.score()).isEqualTo(plain.score());
    assertThat(
            smallInputs(
                forTheStudent(PROBLEM, WRONG_FROM_FIVE.replace("n < 5", "n not in (5, 6)"))))
        .isEmpty();
  }

  @Test
  void aGeneratorsInputIsLegalAndAlwaysTheSame() {
    String problem =
        HEADER
            + TESTS
            + "reference: ref.py\ngenerator: gen.py\n"
            + REFERENCE
            + "== gen.py\nimport sys\nprint(int(sys.argv[1]) % 100000)\n";

    List<String> first = smallInputs(forTheStudent(problem, WRONG_FROM_FIVE));

    assertThat(first).hasSize(1);
    assertThat(smallInputs(forTheStudent(problem + "# another build\n", WRONG_FROM_FIVE)))
        .isEqualTo(first);
    assertThat(
            smallInputs(
                forTheStudent(
                    problem.replace("generator:", "input: [line: {n: 1..7}]\ngenerator:"),
                    WRONG_FROM_FIVE)))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "validator: odd.py\n" + SHAPE + REFERENCE + "== odd.py\nassert int(input()) < 7\n",
        "checker: contains\n" + SHAPE + REFERENCE,
        SHAPE + "== ref.py\nprint(1 // 0)\n",
        "input: [line: {n: 1..7}]\n"
      })
  void thereIsNoneIfItWouldBeIllegalOrItsAnswerUnsure(String rest) {
    GradeResult result = forTheStudent(HEADER + TESTS + rest, WRONG_FROM_FIVE);

    assertThat(verdicts(result)).isEqualTo("AC WA WA");
    assertThat(smallInputs(result)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"print(2 * int(input()))", "print(0)"})
  void nothingMoreRunsAfterAPassOrAVisibleFailure(String text) {
    List<String> run = new CopyOnWriteArrayList<>();
    OutcomeMemo memo =
        new OutcomeMemo() {
          @Override
          public void remember(PreparedTest test, Outcome.Judged outcome) {
            run.add(test.name());
          }
        };
    PreparedProblem problem = prepare(PROBLEM);

    Bench.grade(problem, python(text), FOR_THE_STUDENT.withMemo(memo));

    assertThat(run).hasSameElementsAs(problem.problem().testNames());
  }

  @Test
  void theSmallInputOfAnEndlessLoopHasItsLine() {
    Tools.require("python3");
    Path folder =
        folder(PROBLEM + "== work/a.py\nn = int(input())\nwhile n > 5: pass\nprint(2 * n)\n");

    assertThat(Cli.gavel("grade", folder, folder.resolve("work/a.py")).out())
        .containsSubsequence(
            "This test is hidden",
            LEAD,
            "its time at a.py:2",
            "input\n   1 | 7\n",
            "expected\n   1 | 14\n");
  }

  @Test
  void aBatchShowsItAgainWithoutRunningAndNeverInAContest() throws IOException {
    Tools.require("python3");
    Path course =
        folder(
            PROBLEM.replace("== ", "== problems/twice/")
                + "== class/ann/twice.py\n"
                + WRONG_FROM_FIVE);

    assertThat(batch(course, "")).contains(LEAD);
    assertThat(batch(course, "")).contains(LEAD, "used the stored results of 1 student");
    assertThat(batch(course, "visibility: hidden\n")).doesNotContain(LEAD);
    assertThat(
            batch(
                course,
                "opens: 2030-01-10 10:00 UTC\ndue: 2030-01-10 15:00 UTC\ncontest: {scoring: icpc}\n"))
        .doesNotContain(LEAD);
  }

  private String batch(Path course, String settings) throws IOException {
    Tree.write(course, "== hw.yaml\nname: Homework\nproblems: [twice]\n" + settings);
    Path out = Files.createTempDirectory(root, "out");
    Cli.Result result =
        new Cli()
            .with("GAVEL_CACHE", root.resolve("cache"))
            .run("batch", course.resolve("hw.yaml"), course.resolve("class"), "--out", out);
    assertThat(result.exitCode()).as(result.err()).isZero();
    return result.out() + result.err() + Files.readString(out.resolve("students/ann.html"));
  }

  private GradeResult forTheStudent(String problem, String text) {
    return Bench.grade(prepare(problem), python(text), FOR_THE_STUDENT);
  }

  private static List<String> smallInputs(GradeResult result) {
    return result.tests().stream()
        .map(test -> test.clue().smallInput())
        .flatMap(Optional::stream)
        .map(Clue.SmallInput::evidence)
        .map(shown -> shown.input().text())
        .toList();
  }
}
