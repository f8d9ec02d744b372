package gavel.cli;

import gavel.prepare.PreparedProblem;
import gavel.problem.Catalog;
import gavel.problem.Problem;
import gavel.program.Workbench;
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

  /** Loads it, and prints its warnings. */
  Problem load(Workbench workbench, Console console) {
    return limits.applyTo(new Catalog(workbench).find(typed), console);
  }

  /** As {@link #load}; a time limit that has to be derived is printed too. */
  PreparedProblem prepare(Workbench workbench, Console console) {
    return PreparedProblem.prepare(load(workbench, console), workbench, console::notice);
  }
}
