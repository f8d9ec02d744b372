package gavel.judge;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.core.Parallel;
import gavel.course.assignment.TaskResult;
import gavel.language.handin.Handin;
import gavel.prepare.PreparedProblem;
import gavel.testing.Bench;
import gavel.testing.ProblemFixture;
import gavel.workbench.Cores;
import gavel.workbench.Workbench;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
    assertThat(
            new TaskResult.Graded(result.maxScore(), Handin.Found.alone(root, python("")), result)
                .doubts())
        .containsExactly("the score hangs on a close call with the time limit: b (TLE)");
  }

  @Test
  void aRunThatIsInTimeWhenTriedAgainPasses() {
    // With no containment, the program can leave itself a note.
    try (Workbench open = Bench.open("none", false);
        PreparedProblem problem = PreparedProblem.prepare(load(TWO_TESTS), open, notices::add)) {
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

  @Test
  void workThatIsAloneWaitsForAllOtherWork() {
    Cores cores = new Cores();
    AtomicInteger running = new AtomicInteger();
    Supplier<Integer> work =
        () -> {
          running.incrementAndGet();
          LockSupport.parkNanos(2_000_000);
          return running.getAndDecrement();
        };

    List<Integer> atOnce =
        Parallel.map(
            IntStream.range(0, 80).boxed().toList(),
            8,
            i -> i % 4 == 0 ? cores.alone(work) : cores.shared(work));

    assertThat(IntStream.range(0, 20).map(i -> atOnce.get(4 * i))).containsOnly(1);
  }
}
