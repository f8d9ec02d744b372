package gavel.problem.format.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gavel.base.BadInputException;
import gavel.testing.ProblemFixture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainFolderTest extends ProblemFixture {
  private static String tree(String input, String answer) {
    return Stream.of("1", "2", "10")
            .map(
                n ->
                    "== "
                        + input.replace("#", n)
                        + "\nin "
                        + n
                        + "\n== "
                        + answer.replace("#", n)
                        + "\nout "
                        + n
                        + "\n")
            .collect(Collectors.joining())
        + "== main.cpp\n== a.out\n== README.txt\n";
  }

  @ParameterizedTest
  @CsvSource({
    "input#.txt, output#.txt",
    "0#, 0#.a",
    "in/#.txt, out/#.txt",
    "input/input#.txt, output/output#.txt",
    "Test#/SUM.INP, Test#/SUM.OUT",
    "x.in.#, x.out.#",
    "#/input.txt, #/expected_output.txt",
    "tests/#.in.txt, tests/#.ans.txt",
    "Input_#.TXT, output_#.txt"
  })
  void inputsArePairedWithTheirAnswersInOrder(String input, String answer) {
    assertThat(
            stored(load(tree(input, answer))).stream()
                .map(test -> test.input().text() + test.answer().orElseThrow().text()))
        .containsExactly("in 1\nout 1\n", "in 2\nout 2\n", "in 10\nout 10\n");
  }

  @ParameterizedTest
  @CsvSource({
    "answer1.txt, not clear how",
    "output3.txt, no input is named like it",
    "input3.txt, has no answer"
  })
  void anUnclearPairingIsAnError(String extra, String message) {
    assertThatThrownBy(() -> load(tree("input#.txt", "output#.txt") + "== " + extra + "\n"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message)
        .hasMessageContaining(extra);
  }
}
