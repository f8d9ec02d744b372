package gavel.run;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.source.SourceLine;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stack is written as one digit for each line, from the innermost call outwards. */
class SamplesTest {
  @ParameterizedTest
  @CsvSource({
    "the first half is left out, 1 1 1 1 5 5 5, 5",
    "a call that takes all the time is followed, 29 29 29 29, 29",
    "a call that takes only part of it is not, 0 0 0 0 0 29 29 29 8 8, 9",
    "a tie goes to the earlier line, 0 0 6 5, 5",
    "a program that was never seen has no line, '', ''"
  })
  void theBusiestLine(String rule, String stacks, String expected) {
    Samples samples =
        new Samples(
            Stream.of(stacks.split(" ")).map(SamplesTest::stack).toList(), Optional.empty());

    assertThat(samples.busiest()).as(rule).isEqualTo(stack(expected));
  }

  private static List<SourceLine> stack(String digits) {
    return digits.chars().mapToObj(digit -> new SourceLine("a.c", digit - '0')).toList();
  }
}
