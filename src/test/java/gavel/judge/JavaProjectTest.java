package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.store.Data;
import gavel.base.store.ZipWriter;
import gavel.judge.result.SubmissionResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A Gradle project with no descriptor, and with no dependency that would have to be fetched. */
@Tag("slow")
class JavaProjectTest extends JUnitFixture {
  private Path project(String build, String more) {
    return folder(
            "== course/build.gradle\n"
                + build
                + "\n== course/src/main/java/Calc.java\n"
                + RIGHT
                + "== course/src/test/java/CalcTest.java\n"
                + VINTAGE
                + "public class CalcTest { "
                + doubling(1)
                + "@Ignore @Test public void off() {} }\n"
                + more)
        .resolve("course");
  }

  @Test
  void aJarOfTheSolutionDoesNotStandInForTheStudentsClasses() throws IOException {
    Path course = project("dependencies { implementation files('../solution.jar') }", "");
    ToolProvider.getSystemJavaCompiler()
        .run(
            null,
            null,
            null,
            "-d",
            root.toString(),
            course.resolve("src/main/java/Calc.java").toString());
    ZipWriter.write(
        course.resolveSibling("solution.jar"),
        new TreeMap<>(Map.of("Calc.class", Data.of(root.resolve("Calc.class")))),
        any -> false);
    PreparedProblem problem = prepare(load(course));

    assertThat(verdicts(handIn(problem, calc("if (n > 0) return 0;")).result())).isEqualTo("WA");
    assertThat(verdicts(handIn(problem, calc("")).result())).isEqualTo("AC");
    assertThat(notices).anyMatch(notice -> notice.startsWith("1 of the tests are disabled"));
  }

  @Test
  void theProjectsOwnCodeIsNeitherLentToAStudentNorHeldAgainstOne() {
    String loader =
        "== Plugins.java\nclass Plugins { static Object make() { return new ClassLoader() {}; } }\n";
    PreparedProblem problem =
        prepare(load(project("", loader.replace("== ", "== course/src/main/java/"))));

    SubmissionResult.Graded unchanged = handIn(problem, calc("Plugins.make();") + loader);

    assertThat(verdicts(unchanged.result())).isEqualTo("AC");
    assertThat(unchanged.doubts()).isEmpty();
    assertThat(verdicts(handIn(problem, loader).result())).isEqualTo("CE");
  }

  @Test
  void sourcesAndTestsMayShareAFolder() {
    Path course =
        folder(
            "== build.gradle\nsourceSets { main.java.srcDirs = ['src']; test.java.srcDirs = ['src'] }\n"
                + ("== src/Calc.java\n" + RIGHT)
                + ("== src/CalcTest.java\n"
                    + VINTAGE
                    + "public class CalcTest { "
                    + doubling(1)
                    + "}\n"));
    PreparedProblem problem = prepare(load(course));

    assertThat(verdicts(handIn(problem, calc("if (n > 0) return 0;")).result())).isEqualTo("WA");
    assertThat(verdicts(handIn(problem, calc("")).result())).isEqualTo("AC");
  }

  @Test
  void testsInAnotherLanguageAreNotDroppedInSilence() {
    Path course = project("", "== course/src/test/groovy/CalcSpec.groovy\nclass CalcSpec {}\n");

    assertThatThrownBy(() -> load(course))
        .hasMessageContainingAll("CalcSpec.groovy", "no tests in Groovy");
  }

  @Test
  void twoSubprojectsWithOneClassAreRefusedRatherThanMarkedZero() {
    Path course =
        project(
            "",
            "== course/settings.gradle\ninclude 'more'\n== course/more/build.gradle\n== course/more/src/main/java/Calc.java\n"
                + RIGHT);

    assertThatThrownBy(() -> load(course))
        .hasMessageContainingAll("more/src/main/java/Calc.java", "a problem of its own");
  }
}
