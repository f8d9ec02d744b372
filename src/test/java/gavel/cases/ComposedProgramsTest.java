package gavel.cases;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Limits;
import gavel.base.store.Data;
import gavel.run.Program;
import gavel.run.Request;
import gavel.run.Run;
import gavel.run.Runner;
import gavel.run.RunnerKind;
import gavel.run.machine.Machine;
import gavel.testing.Bench;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/**
 * Programs that are put together from an object, a wrapping and a use. Whenever a resident JVM
 * vouches for a run, it printed what a fresh one prints.
 */
class ComposedProgramsTest {
  private static final List<String> OBJECTS =
      List.of(
          "i",
          "\"s\" + i",
          "new Pair(i, n)",
          "java.math.BigInteger.valueOf(i)",
          "(char) ('a' + i)",
          "new java.awt.Point(i, n)",
          "new Object()",
          "new int[] {i}",
          "new Plain()",
          "Side.values()[i % 4]",
          "new StringBuilder(\"a\")",
          "new ArrayDeque<>(List.of(i))",
          "new Colliding(i)",
          "(Runnable) () -> {}",
          "Comparator.naturalOrder()",
          "Plain.class",
          "java.math.RoundingMode.values()[i % 8]",
          "caught(i)");
  private static final List<String> WRAPPINGS =
      List.of("X", "X", "List.of(X)", "Optional.of(X)", "new Box(X)", "Map.entry(i, X)");
  private static final List<String> USES =
      List.of(
          "out.append(String.valueOf(x).hashCode());",
          "out.append(Objects.hash(x));",
          "raw.add(x);",
          "numbers.put(x, i);",
          "out.append(java.util.stream.Stream.of(x, i).collect(java.util.stream.Collectors.toSet()).iterator().next() == x);",
          "out.append(x.equals(i));",
          "System.out.print(i); System.out.flush();");
  private static final String PROGRAM =
      """
      import java.util.*;
      public class Main {
        enum Side { A, B, C, D }
        record Pair(int a, int b) {}
        record Box(Object content) {}
        record Colliding(int a) { public int hashCode() { return 1; } }
        static class Plain {}
        static Object caught(int i) { try { return new int[0][i]; } catch (RuntimeException e) { return String.valueOf(e.getMessage()); } }
        public static void main(String[] args) {
          int n = new Scanner(System.in).nextInt();
          StringBuilder out = new StringBuilder();
          Set raw = new HashSet(64);
          Map<Object, Integer> numbers = new HashMap<>(64);
          List<Object> all = new ArrayList<>();
          for (int i = 0; i < n; i++) { Object x = OBJECT; all.add(x); USE }
          for (Object x : raw) out.append(all.indexOf(x)).append(' ');
          System.out.println(out + " " + numbers.values());
        }
      }
      """;

  private static Machine machine;
  private static final Set<RunnerKind> RUNNERS_SEEN = EnumSet.noneOf(RunnerKind.class);

  @BeforeContainer
  static void open() {
    machine = Bench.open("auto", false);
  }

  @AfterContainer
  static void close() {
    machine.close();
    assertThat(RUNNERS_SEEN).containsExactlyInAnyOrder(RunnerKind.FRESH, RunnerKind.RESIDENT);
  }

  @Provide
  Arbitrary<String> programs() {
    return Combinators.combine(
            Arbitraries.of(OBJECTS), Arbitraries.of(WRAPPINGS), Arbitraries.of(USES))
        .as(ComposedProgramsTest::compose);
  }

  /** Without the enum, the program's classes are kept from run to run. */
  private static String compose(String object, String wrapping, String use) {
    String text = PROGRAM.replace("OBJECT", wrapping.replace("X", object)).replace("USE", use);
    return object.startsWith("Side") ? text : text.replace("enum Side { A, B, C, D }", "");
  }

  @Property(tries = 20, seed = "12", shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("slow")
  void aFewPrintTheSameEitherWay(@ForAll("programs") String text) {
    try (Program program = Bench.buildTool(machine, Bench.source(machine, "Main.java", text));
        Runner runner = program.open(Limits.TOOL)) {
      for (String input : List.of("12", "20")) {
        try (Run quick = runner.run(Request.of(Data.of(input)))) {
          RUNNERS_SEEN.add(quick.runner());
          if (quick.runner() == RunnerKind.RESIDENT) {
            try (Run fresh = runner.runFresh(Request.of(Data.of(input)))) {
              assertThat(quick.output().text()).isEqualTo(fresh.output().text());
            }
          }
        }
      }
    }
  }

  @net.jqwik.api.Tag("slow")
  @Property(tries = 250, seed = "13", shrinking = ShrinkingMode.OFF)
  void manyPrintTheSameEitherWay(@ForAll("programs") String text) {
    aFewPrintTheSameEitherWay(text);
  }
}
