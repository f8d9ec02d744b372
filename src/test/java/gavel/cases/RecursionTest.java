package gavel.cases;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.judge.GradeOptions;
import gavel.judge.result.GradeResult;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.source.Language;
import gavel.source.Source;
import gavel.testing.Bench;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Deep recursion gets the same verdict every time. */
@Tag("slow")
class RecursionTest extends ProblemFixture {
  private static final String PROBLEM =
      "== problem.yaml\nname: Deep\nlimits: {time: 20s, memory: 256MB}\n";
  private static final String ANSWER_IS_ZERO = "tests: [{input: 1, answer: 0}]\n";
  private static final String JAVA =
      """
      class Main {
        static int depth;
        static long down(int left, long a, long b) {
          depth++;
          return left == 0 ? 0 : down(left - 1, a + 1, b ^ a) + (b & 0);
        }
        static void measure() {
          try { down(-1, 1, 2); } catch (StackOverflowError e) { System.out.print(depth); }
        }
        static void tellTheShare() {
          down(800_000, 1, 2);
          System.out.print(Long.getLong("gavel.stack.divisor", 1));
        }
        public static void main(String[] arguments) { %s }
      }
      """;

  /** An ordinary JVM never fits this many calls into the usual stack. */
  private static final String DEEP = "System.out.println(down(3_000_000, 1, 2));";

  private Source java(String main) {
    return Bench.source(machine, "Main.java", JAVA.formatted(main));
  }

  private List<String> outputs(Source source, int runs) {
    List<String> outputs = new ArrayList<>();
    try (Program program = Bench.buildTool(machine, source);
        Runner runner = program.open(Limits.TOOL)) {
      while (outputs.size() < runs) {
        try (Run run = runner.run(Request.of(Data.EMPTY))) {
          assertThat(run.succeeded()).as(run.ending() + run.errors()).isTrue();
          outputs.add(run.output().text());
        }
      }
    }
    return outputs;
  }

  private GradeResult graded(String problem, Source source) {
    return Bench.grade(prepare(PROBLEM + problem), source, GradeOptions.DEFAULT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"measure();", "new Thread(null, Main::measure, \"\", 1 << 26).start();"})
  void theDepthThatFitsIsTheSameInEveryRun(String main) {
    List<String> depths = outputs(java(main), 5);

    assertThat(depths).containsOnly(depths.get(0));
    assertThat(Integer.parseInt(depths.get(0))).isGreaterThan(3_000_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tellTheShare();",
        "new Thread(null, Main::tellTheShare, \"\", 1 << 27).start();",
        "new Thread(null, Main::tellTheShare, \"\", 1 << 27, true).start();"
      })
  void anOrdinaryJvmNeverDecidesADeepRecursion(String main) {
    assertThat(outputs(java(main), 1)).containsExactly("1");
  }

  @Test
  void aKotlinThreadIsTreatedAlike() {
    String text =
        """
        fun down(left: Int): Int = if (left == 0) 0 else 1 + down(left - 1)
        fun main() = Thread(null, {
          print("${down(1_200_000)} ${System.getProperty("gavel.stack.divisor")}")
        }, "", 1L shl 27).start()
        """;

    assertThat(outputs(Bench.source(machine, "a.kt", text), 1)).containsExactly("1200000 null");
  }

  @Test
  void aKotlinStackComesOnTopOfTheMemory() {
    String text =
        """
        fun down(depth: Int): Int = 1 + down(depth + 1)
        fun main() = try { print(down(1)) } catch (full: StackOverflowError) { print(0) }
        """;
    String problem = PROBLEM.replace("256MB", "16MB, stack: 256MB") + ANSWER_IS_ZERO;

    GradeResult result =
        Bench.grade(prepare(problem), Bench.source(machine, "a.kt", text), GradeOptions.DEFAULT);

    assertThat(verdicts(result)).isEqualTo("AC");
  }

  @Test
  void anInteractiveProgramIsRunAgainWithItsInteractor() {
    Tools.require("python3");
    String interactor =
        """
        interactor: talk.py
        tests: [{input: 1}]
        == talk.py
        import sys
        sys.exit(42 if sys.stdin.readline().strip() == "0" else 43)
        """;

    assertThat(verdicts(graded(interactor, java(DEEP)))).isEqualTo("AC");
  }

  @Test
  void endlessRecursionAndAnExitWithOneKeepTheirMessages() {
    assertThat(message(graded(ANSWER_IS_ZERO, java("down(-1, 1, 2);"))))
        .contains("had a stack overflow", "Main.java:");
    assertThat(message(graded(ANSWER_IS_ZERO, java("System.exit(1);"))))
        .isEqualTo("the program exited with code 1");
  }

  @ParameterizedTest
  @CsvSource({"20000, 64MB, AC", "-1, 64MB, RE", "200000, 256MB, AC"})
  void pypyPaysOnlyForTheDepthThatItUses(int depth, String stack, String verdict) {
    Language pypy = machine.toolchains().languages().byId("pypy").orElseThrow();
    Tools.require(machine.toolchains().isInstalled(pypy), "PyPy is not installed");
    String text =
        """
        import sys
        sys.setrecursionlimit(10**6)
        def down(left): return left and down(left - 1) * 1
        print(down(%d))
        """
            .formatted(depth);

    GradeResult result =
        Bench.grade(
            prepare(PROBLEM.replace("}", ", stack: " + stack + "}") + ANSWER_IS_ZERO),
            Source.of("a.py", pypy, text),
            GradeOptions.DEFAULT);

    assertThat(verdicts(result)).isEqualTo(verdict);
    if (verdict.equals("RE")) {
      assertThat(message(result)).isEqualTo("the program had a stack overflow");
    }
  }
}
