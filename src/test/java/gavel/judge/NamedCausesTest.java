package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Limits;
import gavel.judge.kind.Ruling;
import gavel.judge.result.GradeResult;
import gavel.run.Build;
import gavel.run.Ending;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Usage;
import gavel.source.handin.FileRule;
import gavel.source.handin.Handin;
import gavel.testing.Bench;
import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Tools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedCausesTest extends ProblemFixture {
  private Build.Failed failureOf(String name, String text) {
    return Bench.grade(
            prepare(HEADER + "tests: [{input: 1, answer: 1}]\n"),
            Bench.source(machine, name, text),
            GradeOptions.DEFAULT)
        .compileFailure()
        .orElseThrow();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"a.c, solve", "a.cpp, solve(int)"})
  void aFunctionThatIsNeverDefinedIsNamed(String file, String function) {
    assertThat(failureOf(file, "int solve(int);\nint main() { return solve(1); }").hints())
        .singleElement()
        .asString()
        .startsWith(function + " is used, but never defined");
  }

  @Tag("slow")
  @Test
  void anErrorInsideTheLibraryIsPlacedAtTheLineThatLedToIt() {
    String text = "#include <set>\nstruct P {};\nint main() {\n  std::set<P>().insert(P());\n}";

    assertThat(failureOf("a.cpp", text).errors())
        .singleElement()
        .matches(error -> error.line().line() == 4 && error.message().contains("operator<"));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "home/Main.java | `` | package home; | Main.java lacks the line 'package home;'",
        "home/Main.java | package home; | `` | Lamp.java lacks the line 'package home;'",
        "Main.java | import home.Lamp; | `` | home/Lamp.java lacks the line 'package home;'",
        "home/Main.java | package house; | package home; | Main.java looks for house.Lamp, but Lamp.java says 'package home;'"
      })
  void aPackageLineThatIsAtFaultIsNamed(
      String main, String mainLine, String lampLine, String hint) {
    String work =
        """
        == %s
        %s public class Main { public static void main(String[] a) { new Lamp(); } }
        == home/Lamp.java
        %s public class Lamp {}
        """
            .formatted(main, mainLine, lampLine);

    GradeResult result =
        handIn(prepare(HEADER + "tests: [{input: 1, answer: 1}]\n"), work).result();

    assertThat(result.compileFailure().orElseThrow().hints())
        .singleElement()
        .asString()
        .startsWith(hint);
  }

  @Test
  void anAnswerThatWasCopiedFromATerminalIsNamed() {
    String problem =
        HEADER + "tests: [{input: \"1\\n2\", answer: \"First: 1\\nSecond: 2\\nSum: 3\"}]\n";
    String program = "print('Sum:', int(input('First: ')) %s int(input('Second: ')))";

    assertThat(evidence(grade(prepare(problem), program.formatted("+"))).hints())
        .singleElement()
        .asString()
        .contains("its answer file was copied from a terminal");
    assertThat(evidence(grade(prepare(problem), program.formatted("*"))).hints()).isEmpty();
  }

  @Test
  void aTimeLimitIsCalledCpuTimeOnlyWhereThatWasMeasured() {
    Ruling ruling =
        Ruling.of(
            new Ending.Exceeded(LimitKind.CPU_TIME),
            Usage.NONE,
            Optional.empty(),
            Limits.TOOL,
            Duration.ZERO);

    assertThat(ruling.fault().orElseThrow().message())
        .isEqualTo("the program exceeded its time limit of 10 s");
  }

  @Tag("slow")
  @Test
  void aMissingFileAndAnEmptyOneAreNamed() {
    PreparedProblem problem =
        prepare(
            HEADER
                + """
      tests: [{junit: ArrayStackTest.java}]
      == ArrayStackTest.java
      class ArrayStackTest { @org.junit.jupiter.api.Test void starts() { new ArrayStack(); new Helper(); } }
      """);

    assertThat(
            Stream.of(
                    FileRule.namedAfter(List.of("stack"), false),
                    FileRule.matching(List.of("Mine.java")),
                    FileRule.matching(List.of("stack/*.java")))
                .map(
                    rule ->
                        StudentWork.at(
                                folder("== sum.py\n" + SUM),
                                List.of(problem.problem()),
                                machine.toolchains().languages())
                            .find(problem.problem(), rule))
                .map(handin -> ((Handin.Unusable) handin).reason()))
        .containsExactly(
            "ArrayStack.java is missing; the hand-in holds only sum.py",
            "Mine.java is missing; the hand-in holds only sum.py",
            "no Java source file matches stack/*.java; the hand-in holds only sum.py");
    assertThat(
            handIn(problem, "== ArrayStack.java\n// TODO\n")
                .result()
                .compileFailure()
                .orElseThrow()
                .toString())
        .contains("none of your code yet in ArrayStack.java", "write the class ArrayStack;");
  }

  @Test
  void withoutAReferenceTheNextStepSaysWhatItNeeds() {
    Tools.require("python3");
    Path folder = folder(HEADER + "tests: [{input: 1 2, answer: 3}]\n== work/a.py\nprint(0)\n");

    assertThat(Cli.gavel("grade", folder, folder.resolve("work/a.py")).out())
        .containsSubsequence("needs a second solution that is right", "--against ITS_FILE");
  }
}
