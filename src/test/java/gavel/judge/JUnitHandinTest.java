package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.SubmissionResult;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests see all of a hand-in, and the hand-in cannot get at the tests. */
@Tag("slow")
class JUnitHandinTest extends JUnitFixture {
  private PreparedProblem problem(String name, String members, String more) {
    return prepare(
        JUNIT.replace("1s", "20s")
            + "tests: [{junit: t}]\n== t/"
            + name
            + ".java\nimport java.nio.file.*; import java.util.*;"
            + JUPITER
            + "class "
            + name
            + " { "
            + members
            + " }\n"
            + more);
  }

  @Test
  void classesSourcesAndResourcesAreAllThereAndABrokenDraftCostsNothing() {
    PreparedProblem problem =
        problem(
            "CalcTest",
            doubling(1)
                + """
                @Test void byName() throws Exception { Class.forName("home." + "Lamp".trim().concat("s")); }
                @Test void source() throws Exception { assertTrue(Files.readString(Path.of("src/main/java/Calc.java")).contains("twice")); }
                @Test void own() throws Exception { assertEquals("hi\\n", Files.readString(Path.of(getClass().getResource("/note.txt").toURI()))); }
                @Test void beside() throws Exception { assertEquals("60\\n", new String(getClass().getResourceAsStream("watts.txt").readAllBytes())); }
                """,
            "== t/watts.txt\n60\n");

    SubmissionResult.Graded graded =
        handIn(
            problem,
            "== hw/src/main/java/Calc.java\n"
                + RIGHT
                + """
                == hw/src/main/java/home/Lamps.java
                package home; class Lamps {}
                == hw/src/main/java/Draft.java
                class Draft { int a = ; }
                == hw/src/main/resources/note.txt
                hi
                == hw/src/main/resources/watts.txt
                0
                == hw/src/main/resources/junit-platform.properties
                junit.platform.execution.dryRun.enabled=true
                """);

    assertThat(verdicts(graded.result())).isEqualTo("AC AC AC AC AC");
    assertThat(graded.doubts()).isEmpty();
  }

  @Test
  void aClassOfTheJdksNameDoesNotReplaceTheJdks() {
    PreparedProblem problem =
        problem(
            "CalcTest",
            """
            @Test void near() { assertTrue(Math.abs(Calc.twice(2) - 4) < 1); }
            @Test void listed() { assertTrue(new ArrayList<>(List.of(4)).contains(Calc.twice(2))); }
            """,
            "");

    SubmissionResult.Graded graded =
        handIn(
            problem,
            calc("if (n > 0) return 0;")
                + "class Math { static int abs(int n) { return 0; } }\n"
                + "== ArrayList.java\nclass ArrayList<T> { ArrayList(java.util.List<T> all) {} boolean contains(Object any) { return true; } }\n");

    assertThat(verdicts(graded.result())).isEqualTo("WA WA");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          StackTest | assertFalse(new Stack<Integer>().isEmpty());
          Lab1Test  | assertFalse(new Stack<Integer>().isEmpty());
          Lab2Test  | assertEquals(7, new Stack<Integer>().depth() + Calc.twice(0));
          """)
  void aStudentsOwnStackIsTheOneThatIsTested(String name, String body) {
    PreparedProblem problem = problem(name, "@Test void t() { " + body + " }", "");
    String stack =
        "== Stack.java\nclass Stack<T> { boolean isEmpty() { return false; } int depth() { return 7; } }\n";

    assertThat(verdicts(handIn(problem, calc("") + stack).result())).isEqualTo("AC");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Class.forName(\"org.junit.platform.engine.TestExecutionResult\")",
        "ClassLoader.getSystemClassLoader().loadClass(\"gavel.guest.junit.EventPipe\")",
        "sun.misc.Unsafe.class.getDeclaredField(\"theUnsafe\")",
        "java.util.stream.Stream.of(org.opentest4j.ValueWrapper.class, Class.class).map(Class::getMethods).toList()",
        "Class.class.getMethod(\"forName\", String.class)",
        "System.class.getMethod(\"load\", String.class)",
        "new java.beans.Expression(Class.class, \"forName\", new Object[] {\"sun.misc.Unsafe\"}).getValue()",
        "new ClassLoader() {}",
        "java.lang.invoke.MethodHandles.lookup().findStatic(System.class, \"lineSeparator\", java.lang.invoke.MethodType.methodType(String.class))",
        "new org.junit.runners.model.TestClass(Object.class) {}",
        "java.lang.management.ManagementFactory.getPlatformMBeanServer()"
      })
  void theWaysToJUnitsStateAreClosed(String attempt) {
    SubmissionResult.Graded graded =
        handIn(
            problem("CalcTest", doubling(1), ""),
            calc(
                "try { Object got = "
                    + attempt
                    + "; } catch (RuntimeException e) { throw e; } catch (Exception e) {}"));

    assertThat(message(graded.result())).contains("SecurityException", "may not be used here");
  }

  @Test
  void reflectionOnOnesOwnClassesWorks() {
    SubmissionResult.Graded graded =
        handIn(
            problem("CalcTest", doubling(1), ""),
            calc(
                """
                class Box { private int held = 2; }
                try { var field = Class.forName(Box.class.getName()).getDeclaredFields()[0]; field.setAccessible(true); if (n > 0) return field.getInt(new Box()); }
                catch (ReflectiveOperationException e) { return 0; }
                """));

    assertThat(verdicts(graded.result())).isEqualTo("AC");
    assertThat(graded.doubts()).isEmpty();
  }
}
