package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.judge.result.GradeResult;
import gavel.judge.result.Margin;
import gavel.judge.result.SubmissionResult;
import gavel.run.machine.Machine;
import gavel.testing.Bench;
import gavel.testing.ProblemFixture;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** These programs watch their own CPU clock, so they take the same time on every machine. */
class CloseCallTest extends ProblemFixture {
  private static final String TWO_TESTS =
      HEADER + "tests: [{name: a, input: 1, answer: 1}, {name: b, input: 2, answer: 2}]";

  private static String spinningOnTwo(String seconds) {
    return "import time\nn = int(input())\nwhile n == 2 and time.process_time() < "
        + seconds
        + ": pass\nprint(n)";
  }

  @BeforeEach
  void needExactTimes() {
    Bench.requireLandlock();
  }

  @Test
  void aRunThatEndsJustPastTheLimitIsTriedAgainAndFlagged() {
    GradeResult result = grade(prepare(TWO_TESTS), spinningOnTwo("1.05"));

    assertThat(verdicts(result)).isEqualTo("AC TLE");
    assertThat(result.tests().get(1).outcome().margin()).isEqualTo(Margin.CLOSE_CALL);
    assertThat(new SubmissionResult.Graded(result.maxScore(), Optional.empty(), result).doubts())
        .containsExactly("the score hangs on a close call with the time limit: b (TLE)");
  }

  @Test
  void aRunThatIsInTimeWhenTriedAgainPasses() {
    // With no containment, the program can leave itself a note.
    try (Machine open = Bench.open("none", false);
        PreparedProblem problem = Graders.prepare(load(TWO_TESTS), open, notices::add)) {
      String once =
          "import os\nnote = '"
              + root.resolve("note")
              + "'\n"
              + spinningOnTwo("(0 if os.path.exists(note) else 1.05)")
              + "\nif n == 2: open(note, 'w')";

      GradeResult result = grade(problem, once);

      assertThat(verdicts(result)).isEqualTo("AC AC");
      assertThat(result.hangsOnACloseCall()).isTrue();
    }
  }

  @Test
  void aRunThatIsFarOverOrWrongAnywayIsNoCloseCall() {
    PreparedProblem problem = prepare(TWO_TESTS);

    assertThat(
            List.of(
                grade(problem, spinningOnTwo("5")),
                grade(problem, spinningOnTwo("1.05") + "\nprint(end='x' * (n - 1))")))
        .allMatch(result -> verdicts(result).equals("AC TLE") && !result.hangsOnACloseCall());
  }
}
