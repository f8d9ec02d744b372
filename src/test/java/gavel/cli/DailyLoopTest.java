package gavel.cli;

import static gavel.testing.Cli.gavel;
import static org.assertj.core.api.Assertions.assertThat;

import gavel.author.Projects;
import gavel.testing.Cli;
import gavel.testing.Tools;
import gavel.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a learner does between two saves. */
@Tag("slow")
class DailyLoopTest {
  private static final String DEEP =
      "#include <stdio.h>\nint down(int n) { volatile char pad[1000]; pad[n % 1000] = 1; return n ? down(n - 1) + pad[n % 1000] : 0; }\nint main(void) { down(100000); puts(\"3\"); }\n";

  @TempDir Path folder;

  private Path problem(String answer) {
    return Tree.write(folder.resolve("p"), "== 1.in\n1 2\n== 1.ans\n" + answer + "\n");
  }

  private Path file(String name, String text) throws IOException {
    Tools.require(name.endsWith(".c") ? "gcc" : "g++");
    return Files.writeString(folder.resolve(name), text);
  }

  private Path java(String body) throws IOException {
    return Projects.solution(folder.resolve("Main.java"), body);
  }

  private static String verdict(Object... arguments) {
    return gavel(Stream.concat(Stream.of("grade", "--format=json"), Stream.of(arguments)).toArray())
        .json()
        .get("verdict")
        .asText();
  }

  @Test
  void runPassesOnInputArgumentsAndOutput() throws IOException {
    Cli.Result result =
        new Cli()
            .withInput("1 2")
            .run(
                "run",
                java("System.out.print(a + b + args[0]); System.err.println(\"aside\");"),
                "!");
    assertThat(result).isEqualTo(new Cli.Result(0, "3!", "aside\n"));
  }

  @Test
  void runSaysWhereAProgramFails() throws IOException {
    Cli.Result result = new Cli().withInput("1 0").run("run", java("System.out.println(a / b);"));
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.err())
        .contains("threw java.lang.ArithmeticException: / by zero at Main.java:5");
  }

  @Test
  void aComparisonCanBeLoosened() throws IOException {
    Path problem = problem("YES 0.333");
    Path file = java("System.out.println(\"yes \" + 1.0 / 3);");
    assertThat(verdict(problem, file, "--ignore-case")).isEqualTo("WA");
    assertThat(verdict(problem, file, "--tolerance=1e-3")).isEqualTo("WA");
    assertThat(verdict(problem, file, "--ignore-case", "--tolerance=1e-3")).isEqualTo("AC");
    assertThat(gavel("grade", problem, file, "--tolerance=small").err()).contains("such as 1e-6");
  }

  @Test
  void debuggingPointsAtTheLine() throws IOException {
    Path file =
        file(
            "a.c",
            "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n  int *a = calloc(2, 4), n; scanf(\"%*d %d\", &n);\n  printf(\"%d\\n\", 3 + (a[n] > 99999));\n}\n");
    assertThat(verdict(problem("3"), file)).isEqualTo("AC");
    assertThat(gavel("grade", problem("3"), file, "--debug").out())
        .contains("runtime error", "at a.c:5");
  }

  @Test
  void aLeakIsNoFailure() throws IOException {
    assertThat(
            verdict(
                problem("3"),
                file(
                    "a.c",
                    "#include <stdio.h>\n#include <stdlib.h>\nvoid *volatile kept;\nint main(void) { kept = malloc(99); kept = 0; puts(\"3\"); }\n"),
                "--debug"))
        .isEqualTo("AC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int n = 2147483647; std::cin >> v[0]; std::cout << n + v[0]; | signed integer overflow
      v.reserve(9); std::cout << v[2]; | out-of-bounds index 2
      assert(v.empty()); | v.empty()
      """)
  void debuggingFindsTheUsualFaultsOfCpp(String line, String finding) throws IOException {
    Path file =
        file(
            "a.cpp",
            "#include <cassert>\n#include <iostream>\n#include <vector>\nint main() { std::vector<int> v(2);\n"
                + line
                + "\n}\n");
    assertThat(
            gavel("grade", problem("3"), file, "--debug", "--format=json")
                .json()
                .at("/tests/0/message")
                .asText())
        .contains(finding)
        .endsWith("a.cpp:5");
  }

  @Test
  void debuggingTurnsOnJavasAssertions() throws IOException {
    Path file = java("assert a > b; System.out.println(a + b);");
    assertThat(verdict(problem("3"), file)).isEqualTo("AC");
    assertThat(gavel("grade", problem("3"), file, "--debug").out())
        .contains("AssertionError at Main.java:5");
  }

  @Test
  void theStackCanBeRaisedAsItsHintSays() throws IOException {
    Path file = file("deep.c", DEEP);
    assertThat(gavel("grade", problem("3"), file).out())
        .contains("stack overflow", "holds 64 MB", "--stack-limit", "limits.stack");
    assertThat(verdict(problem("3"), file, "--stack-limit=256MB")).isEqualTo("AC");
    assertThat(
            verdict(
                Tree.write(
                    folder.resolve("d"),
                    "== problem.yaml\nname: D\nlimits: {time: 2s, memory: 64MB, stack: 256MB}\ntests: [{input: 1, answer: 3}]\n"),
                file))
        .isEqualTo("AC");
  }

  @Test
  void aPackagesStackIsItsMemory() throws IOException {
    Path problem =
        Tree.write(
            folder.resolve("p"),
            "== problem.yaml\nlimits: {memory: 512}\n== .timelimit\n30\n== data/sample/1.in\n1 2\n== data/sample/1.ans\n3\n");
    assertThat(verdict(problem, file("deep.c", DEEP))).isEqualTo("AC");
    assertThat(
            gavel(
                    "grade",
                    problem,
                    java("new Object() { int down(int n) { return down(n + 1) + 1; } }.down(0);"))
                .out())
        .contains("stack overflow");
  }

  @Test
  void aProgramMayAskForMoreStack() throws IOException {
    assertThat(
            verdict(
                problem("3"),
                file(
                    "deep.c",
                    "#include <sys/resource.h>\n"
                        + DEEP.replace(
                            "down(100000);",
                            "struct rlimit most = {200 << 20, 200 << 20}; if (setrlimit(RLIMIT_STACK, &most)) return 1; down(100000);"))))
        .isEqualTo("AC");
  }

  @Test
  void watchingGradesEachSave() throws IOException, InterruptedException {
    Path file = java("System.out.println(a - b);");
    try (Cli.Running watching = new Cli().start("grade", problem("3"), file, "--watch")) {
      watching.await("waiting for a change");
      watching.await("Wrong answer (WA)");
      java("oops");
      watching.await("Compile error (CE)");
      java("System.out.println(a + b);");
      watching.await("Accepted (AC)");
    }
  }
}
