package gavel.judge.kind;

import gavel.base.JudgeException;
import gavel.judge.result.Outcome;
import gavel.problem.Verdict;
import gavel.run.Suite;
import gavel.run.TestCode;
import java.util.Optional;

/** What one test asks of a program, and how to find out whether the program does it. */
public interface Check {
  /** One test of a suite, with the code that it is in. */
  record UnitTest(TestCode code, Suite suite, String key) {}

  /**
   * Runs the program as far as is needed. With {@code fresh}, in a new process.
   *
   * @throws JudgeException if gavel, the machine or the problem is at fault
   */
  Outcome.Judged judge(PreparedTest test, ProgramUnderTest program, boolean fresh);

  /**
   * Runs the program on this visible test once more, in a process that holds no hidden one. Empty
   * if this kind has no such run.
   */
  default Optional<Verdict> runAlone(PreparedTest test, ProgramUnderTest program) {
    return startsTheProgram()
        ? Optional.of(judge(test, program, true).verdict())
        : Optional.empty();
  }

  /** Whether it starts the program, rather than call its code or read it. */
  default boolean startsTheProgram() {
    return false;
  }

  /** Whether any other input would make another such test. */
  default boolean hasOnlyAnInput() {
    return false;
  }

  /** Tests that give the same name run in one process, so one worker takes them all. */
  default Optional<String> runsWith() {
    return Optional.empty();
  }

  /** The unit test that it runs, if it runs one. */
  default Optional<UnitTest> unitTest() {
    return Optional.empty();
  }

  /** If not, failing it costs its points, and leaves the submission's verdict alone. */
  default boolean decidesTheVerdict() {
    return true;
  }
}
