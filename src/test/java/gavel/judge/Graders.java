package gavel.judge;

import gavel.problem.Problem;
import gavel.run.machine.Machine;
import java.util.function.Consumer;

/** Graders on a machine that the test closes itself. */
public final class Graders {
  private Graders() {}

  public static Grader on(Machine machine, Consumer<String> notices) {
    return new Grader(machine, Grader.KINDS, notices);
  }

  public static PreparedProblem prepare(
      Problem problem, Machine machine, Consumer<String> notices) {
    return on(machine, notices).prepare(problem);
  }
}
