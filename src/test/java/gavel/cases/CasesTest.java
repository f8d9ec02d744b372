package gavel.cases;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.GradeResult;
import gavel.run.Build;
import gavel.run.machine.Machine;
import gavel.testing.Bench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every case gets its verdict, with the default settings. */
class CasesTest {
  private static Machine machine;

  @BeforeAll
  static void open() {
    machine =
        Bench.open(
            "auto",
            false,
            "JAVA_TOOL_OPTIONS",
            "-Duser.language=de -Xmx2m",
            "CLASSPATH",
            "/nowhere",
            "LC_ALL",
            "de_DE",
            "TZ",
            "Asia/Seoul");
  }

  @AfterAll
  static void close() {
    machine.close();
  }

  static Stream<Case> cases() {
    return Case.in("java", "verdicts", "forked");
  }

  static Stream<Case> slowCases() {
    return Case.in("slow", "hints", "resident");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void getsItsVerdict(Case example, @TempDir Path folder) throws IOException {
    Assumptions.assumeTrue(
        System.getProperty("os.name").equals("Linux") || example.toString().endsWith(".java"),
        "needs Linux to limit memory and name signals");
    GradeResult result = example.grade(machine, folder);
    example.assertKeptBy(result);
  }

  @Tag("slow")
  @ParameterizedTest(name = "{0}")
  @MethodSource("slowCases")
  void getsItsVerdictAndLeavesTheCompilerWorking(Case example, @TempDir Path folder)
      throws IOException {
    example.assertKeptBy(example.grade(machine, folder));
    String unseen = "// " + folder + "\nclass Main { public static void main(String[] a) {} }";
    assertThat(Bench.build(machine, Bench.source(machine, "Main.java", unseen)))
        .isInstanceOf(Build.Built.class);
  }
}
