package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.base.Limits;
import gavel.judge.kind.Ruling;
import gavel.judge.result.GradeResult;
import gavel.run.Ending;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.Usage;
import gavel.testing.ProblemFixture;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedCausesTest extends ProblemFixture {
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
}
