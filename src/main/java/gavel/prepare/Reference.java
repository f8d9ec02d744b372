package gavel.prepare;

import gavel.core.BadInputException;
import gavel.core.JudgeException;
import gavel.language.Source;
import gavel.problem.Group;
import gavel.problem.Problem;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Request;
import gavel.program.Run;
import gavel.store.Data;
import gavel.store.Key;
import gavel.store.Spool;
import gavel.workbench.Workbench;
import java.nio.file.Path;

/** A problem's reference solver. Safe to call from several threads. */
public final class Reference {
  private final Problem problem;
  private final Workbench workbench;
  private final Toolbox tools;

  Reference(Problem problem, Workbench workbench, Toolbox tools) {
    this.problem = problem;
    this.workbench = workbench;
    this.tools = tools;
  }

  public boolean exists() {
    return problem.reference().isPresent();
  }

  /**
   * Its text.
   *
   * @throws BadInputException if the problem has no reference
   */
  public Source source() {
    return tools.source(path());
  }

  /**
   * Its output for an input. Nothing is cached.
   *
   * @throws JudgeException if it fails
   */
  public Data answer(Data input) {
    return ToolOutputs.detach(run(input, "", false)).normalised();
  }

  /** The answer of one of the problem's tests, cached by content. */
  Data answer(String test, Group group, Data input) {
    Key key = Key.of(tools.key(path()).hex(), limits().toString(), Key.of(input).hex());
    return ToolOutputs.cached(
            workbench, "answers", key, () -> run(input, " on test '" + test + "'", group.hidden()))
        .normalised();
  }

  Spool run(Data input, String where, boolean hidden) {
    if (problem.isInteractive()) {
      throw new BadInputException(
          problem.id() + " is interactive, so an input has no answer of its own");
    }
    Limits limits = limits();
    Run run = tools.runner("reference", path(), limits).run(Request.of(input));
    if (run.succeeded()) {
      return run.output();
    }
    run.close();
    // An exception's text, or even an exit code, may tell of the input.
    String what =
        hidden && !(run.ending() instanceof Ending.Exceeded)
            ? "crashed"
            : run.ending().describe(limits);
    throw new JudgeException(
        "the reference " + source().name() + " failed" + where + ": it " + what);
  }

  private Limits limits() {
    return problem.limits().ofReference(source().language());
  }

  private Path path() {
    return problem
        .reference()
        .orElseThrow(() -> new BadInputException(problem.id() + " has no reference solver"));
  }
}
