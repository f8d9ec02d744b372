package gavel.cli;

import gavel.judge.Grader;
import gavel.judge.PreparedProblem;
import gavel.problem.Problem;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The PROBLEM that a command works on, and the options that change its limits. */
final class ProblemArgument {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "An id or alias, or the path of a descriptor, a package or a folder of tests.")
  private String typed = "";

  @Mixin private LimitOptions limits;

  /** As the user typed it. */
  String typed() {
    return typed;
  }

  /** The options that were given, for a command line that repeats this one. */
  List<String> limitArguments() {
    return limits.arguments();
  }

  PreparedProblem prepare(Grader grader, Console console) {
    return grader.prepare(limited(grader.problem(typed), console));
  }

  Problem limited(Problem declared, Console console) {
    return limits.applyTo(declared, console);
  }
}
