package gavel.cli;

import gavel.engine.Engine;
import gavel.prepare.PreparedProblem;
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

  PreparedProblem prepare(Engine engine, Console console) {
    return engine.prepare(limited(engine.problem(typed), console));
  }

  Problem limited(Problem declared, Console console) {
    return limits.applyTo(declared, console);
  }
}
