package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gavel.testing.Cli;
import gavel.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Most of these take more fixes than are graded one by one, so they need the screen to work. */
@Tag("slow")
class ExplainCommandTest {
  private static final String SQUARES =
      """
      name: Sum of squares up to n
      limits: {time: 1s, memory: 256MB}
      tests:
        - {input: 1, answer: 1}
        - {input: 3, answer: 14}
        - {input: 4, answer: 30}
        - {input: 10, answer: 385}
      """;

  @TempDir Path folder;

  /** A tilde ends a line. */
  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    return Files.writeString(file, text.replace("~", "\n") + "\n");
  }

  private Path problem(String descriptor) throws IOException {
    return write("problem/problem.yaml", descriptor).resolveSibling("");
  }

  private static List<Integer> lines(Cli.Result result) {
    return result.json().findValues("line").stream().map(JsonNode::asInt).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          gcc | a.c | #include <stdio.h>~int main() { int n, s = 0; scanf("%d", &n);~for (int i = 1; i < n; i++)~s += i * n;~printf("%d", s); }
          g++ | a.cpp | #include <bits/stdc++.h>~int main() { int n, s = 0; std::cin >> n;~for (int i = 1; i < n; i++)~s += i * n;~std::cout << s; }
          python3 | a.py | n = int(input())~s = 0~for i in range(n):~  s += i * n~print(s)
          java | A.java | public class A { static int s;~public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt();~for (int i = 1; i < n; i++)~s += i * n;~System.out.println(s); System.exit(0); } }
          """)
  void twoMistakesAreFoundInEachLanguage(String tool, String name, String text) throws IOException {
    Tools.require(tool);
    Cli.Result result =
        gavel("explain", problem(SQUARES), write(name, text), "--format=json", "--duration=10m");

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.json().fieldNames())
        .toIterable()
        .startsWith("format", "verdict", "places", "fix", "growth");
    assertThat(result.json().get("verdict").asText()).isEqualTo("WA");
    assertThat(lines(result)).containsExactly(3, 4);
    assertThat(result.json().get("fix").isNull()).isTrue();
    assertThat(result.json().get("growth").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          unittest | test_gcd.py | import unittest~from gcd import gcd~class T(unittest.TestCase):~ def test_a(self): self.assertEqual(6, gcd(12, 18))~ def test_b(self): self.assertEqual(1, gcd(7, 5))
          pytest | test_gcd.py | import pytest~from gcd import gcd~@pytest.mark.parametrize("a,b,c", [(12, 18, 6), (7, 5, 1)])~def test_a(a, b, c): assert gcd(a, b) == c
          junit | GcdTest.java | import static org.junit.jupiter.api.Assertions.*;~class GcdTest { @org.junit.jupiter.api.Test void a() { assertEquals(6, Gcd.gcd(12, 18)); }~@org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {5, 9}) void b(int n) { assertEquals(1, Gcd.gcd(7, n)); } }
          """)
  void anEndlessRecursionIsFoundUnderEachFramework(String kind, String name, String tests)
      throws IOException {
    Path program;
    if (kind.equals("junit")) {
      program =
          write(
              "work/Gcd.java",
              "class Gcd { static int gcd(int a, int b) {~if (b == 0) return a;~return gcd(a % b, b);~} }");
    } else {
      Tools.requirePythonModule(kind);
      program = write("work/gcd.py", "def gcd(a, b):~  if b == 0: return a~  return gcd(a % b, b)");
    }
    write("problem/" + name, tests);
    Path problem =
        problem(
            "name: gcd~limits: {time: 5s, memory: 256MB}~tests: [{%s: %s}]".formatted(kind, name));

    assertThat(gavel("explain", problem, program, "--reveal", "--duration=10m").out())
        .contains(
            "A change on line 3 of "
                + program.getFileName()
                + ", in the return statement, makes every test pass")
        .contains("return gcd(b, a % b)");
  }

  @Test
  void aPeersCodeIsShownOnlyWithRevealAndTheAnswerRepeats() throws IOException {
    Tools.require("python3");
    Path problem = problem(SQUARES);
    Path program = write("a.py", "n = int(input())~s = n + n~print(s)");
    write(
        "peers/ada/sum.py", "k = int(input())~total = k * (k + 1) * (2 * k + 1) // 6~print(total)");
    Path peers = folder.resolve("peers");

    assertThat(gavel("explain", problem, program).out())
        .endsWith("found no small change that makes every test pass.\n");
    assertThat(gavel("explain", problem, program, "--peers", peers).out())
        .isEqualTo(
            "Wrong answer (WA)\nA change on line 2 of a.py, in how a variable is set, makes every test pass, but the program may still be wrong on other inputs.\n");
    Cli.Result revealed =
        gavel("explain", problem, program, "--peers", peers, "--reveal", "--format=json");
    assertThat(revealed.json().get("fix").asText())
        .isEqualTo(
            """
            --- a/a.py
            +++ b/a.py
            @@ -1,3 +1,3 @@
             n = int(input())
            -s = n + n
            +s = n * (n + 1) * (2 * n + 1) // 6
             print(s)
            """);
    assertThat(
            gavel("explain", problem, program, "--peers", peers, "--reveal", "--format=json", "-j1")
                .out())
        .isEqualTo(revealed.out());
  }

  @Test
  void aChangeThatFitsOnlyTheStoredTestsIsNoProof() throws IOException {
    Tools.require("python3");
    Path program = write("a.py", "n = int(input())~m = n + 1~print(m)");
    String stored = "name: p~limits: {time: 2s, memory: 256MB}~tests: [{input: 2, answer: 4}]~";
    assertThat(lines(gavel("explain", problem(stored), program, "--format=json"))).isNotEmpty();

    write(
        "problem/Reference.java",
        "class Reference { public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt(); System.out.println(n * n * n - 4); } }");
    Path random = problem(stored + "reference: Reference.java~input: [{line: {n: 2..90}}]");
    JsonNode result = gavel("explain", random, program, "--format=json").json();

    assertThat(result.get("places")).isEmpty();
    assertThat(result.get("search").asText()).isEqualTo("not-found");
  }

  @Test
  void aTypeThatIsTooSmallIsFoundAndPassesRandomTests() throws IOException {
    Tools.require("gcc");
    Path problem = folder.resolve("total");
    gavel("new", "total", "--out", folder, "--language=c");

    assertThat(
            gavel(
                    "explain",
                    problem,
                    problem.resolve("solutions/wrong-answer/overflow.c"),
                    "--reveal",
                    "--duration=10m")
                .out())
        .contains("in a variable's declaration", "and 30 fresh random ones too", "long long");
  }

  @Test
  void aSlowProgramGetsItsGrowthAndAStuckOneItsLine() throws IOException {
    Tools.require("python3");
    Path problem =
        problem(
            "name: p~limits: {time: 1s, memory: 256MB}~tests: [{input: 3, answer: 27}, {input: 200000, answer: 8000000000000000}]");
    Path slow =
        write("slow.py", "n = int(input())~print(sum(n for i in range(n) for j in range(n)))");
    Path stuck = write("stuck.py", "n = int(input())~k = 0~while k < 3:~  k -= 1~print(n ** k)");

    assertThat(gavel("explain", problem, slow, "--duration=10m").out())
        .containsPattern("The time grows about as n.*, so n = 200,000 would take about");
    Cli.Result result = gavel("explain", problem, stuck, "--format=json", "--duration=10m");
    assertThat(result.json().get("growth").isNull()).isTrue();
    assertThat(lines(result)).containsExactly(4);
  }

  @Test
  void growthIsMeasuredThoughMostNumbersAreQuickAndItsAbsenceIsExplained() throws IOException {
    Tools.require("python3");
    Path problem =
        problem("name: p~limits: {time: 1s, memory: 256MB}~tests: [{input: 199998, answer: x}]");
    Path slow =
        write(
            "slow.py",
            "n = int(input())~if n % 4 == 2 or n < 0: sum(1 for i in range(n) for j in range(n // 9))");
    Path stuck = write("stuck.py", "while True: pass");

    assertThat(gavel("explain", problem, slow, "--duration=10m").out())
        .contains("The time grows about as n");
    assertThat(gavel("explain", problem, stuck, "--duration=10m").out())
        .contains("cannot say how the time grows, because too few smaller inputs");
  }

  @Test
  void anEndlessLoopIsFoundThoughTheRightProgramNeedsMostOfItsTime() throws IOException {
    Tools.require("python3");
    Path problem =
        problem(
            "name: p~limits: {time: 1s, memory: 256MB}~tests: [{input: 3, answer: 3}, {input: 5, answer: 5}, {input: '7 %s', answer: 7}]"
                .formatted("x".repeat(17_000)));
    Path program =
        write(
            "a.py",
            "import time~n, *more = input().split()~while more and time.process_time() < 0.6: pass~i = 0~while i < int(n):~  i -= 1~print(i)");

    assertThat(lines(gavel("explain", problem, program, "--format=json", "--duration=10m")))
        .containsExactly(6);
  }

  @Test
  void aFixThatLeavesTheReadingAloneIsPreferred() throws IOException {
    Tools.require("python3");
    Path problem =
        problem(
            "name: p~limits: {time: 2s, memory: 256MB}~tests: [{input: \"10\\n12\", answer: 11 12}, {input: \"40\\n42\", answer: 41 42}]");
    Path program = write("a.py", "n = int(input())~print(n - 1)~print(2 - n)");
    write("peers/b.py", "n = int(input())~n = int(input())~print(n - 1)~print(n)");

    assertThat(
            gavel(
                    "explain",
                    problem,
                    program,
                    "--peers",
                    folder.resolve("peers"),
                    "--reveal",
                    "--duration=10m")
                .out())
        .contains("| +")
        .doesNotContainPattern("\\| \\+.*input");
  }

  /**
   * The input is too long for the screen, so this also covers the fixes that are graded one by one.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s\r\n\r\nif n:\r\n\tprint(n)\r\n",
        "\uFEFF%s\nprint(n)\n",
        "%s\r\nn = n\nprint(n)",
        "%s; print(n)"
      })
  void theDiffAppliesToTheFileAsItWasSaved(String layout) throws Exception {
    Tools.require("python3");
    Path patch = Tools.require("patch");
    Path problem =
        problem(
            "name: p~limits: {time: 2s, memory: 256MB}~tests: [{input: \"7\\n%s\", answer: 10}]"
                .formatted("x".repeat(17_000)));
    Path program =
        Files.writeString(folder.resolve("my sum.py"), layout.formatted("n = int(input()) - 3"));
    JsonNode fix =
        gavel("explain", problem, program, "--reveal", "--format=json", "--duration=10m")
            .json()
            .get("fix");
    Files.writeString(folder.resolve("fix"), fix.asText());

    assertThat(
            new ProcessBuilder(patch.toString(), "-p1", "--force", "--fuzz=0", "--input=fix")
                .directory(folder.toFile())
                .start()
                .waitFor())
        .isZero();
    assertThat(Files.readString(program)).isEqualTo(layout.formatted("n = int(input()) + 3"));
  }

  @Test
  void growthIsMeasuredOnTheShapeAndTellsNothingOfAHiddenTest() throws IOException {
    Tools.require("python3");
    Path problem =
        problem(
            """
            name: p
            limits: {time: 1s, memory: 256MB}
            input: [{line: {size: 1..123456}}, {line: {a: {length: size, values: 1..1}}}]
            groups: [{name: large, points: 100, hidden: true, tests: [{input: "54321\\n%s\\n", answer: 2950771041}]}]
            """
                .formatted("1 ".repeat(54321).strip()));
    Path slow = write("slow.py", "input()~a = input().split()~print(sum(1 for x in a for y in a))");

    assertThat(gavel("explain", problem, slow, "--duration=10m").out())
        .containsPattern("The time grows about as size.*, so size = 10+,000 would take about");
  }

  @Test
  void itSaysWhenThereIsNothingToFindOrNoTime() throws IOException {
    Tools.require("python3");
    Path problem = problem(SQUARES);
    Path right = write("right.py", "print(sum(i * i for i in range(int(input()) + 1)))");
    Path wrong = write("wrong.py", "print(sum(i * i for i in range(int(input()))))");

    assertThat(gavel("explain", problem, right))
        .matches(
            result -> result.exitCode() == 0 && result.out().contains("no mistake to look for"));
    assertThat(gavel("explain", problem, write("broken.py", "print(")).out())
        .contains("does not compile");
    assertThat(gavel("explain", problem, wrong, "--duration=1ms").out())
        .contains("within its time limit");
    assertThat(gavel("explain", problem, wrong, "--peers", right))
        .matches(result -> result.exitCode() == 2 && result.err().contains("needs a folder"));
    assertThat(gavel("explain", problem, wrong, "--duration=soon").exitCode()).isEqualTo(2);
  }
}
