package gavel.prepare;

import gavel.core.BadInputException;
import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.language.Source;
import gavel.problem.Group;
import gavel.problem.Invocation;
import gavel.problem.NamedFiles;
import gavel.problem.Problem;
import gavel.problem.TestEntry;
import gavel.program.CreatedFile;
import gavel.program.Ending;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Run;
import gavel.program.UnitTests;
import gavel.store.Data;
import gavel.store.Key;
import gavel.store.Spool;
import gavel.workbench.Workbench;
import java.nio.file.Path;
import java.util.Optional;

/** A problem's reference solver. Safe to call from several threads. */
public final class Reference {
  private final Problem problem;
  private final Workbench workbench;
  private final Toolbox tools;
  private final Lazy<UnitTests> compiledTests =
      new Lazy<>(() -> program().compile(source().provided().terms().tests()));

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

  /**
   * What it prints on one of the problem's tests, or leaves in one {@code file}; cached by content.
   */
  Data answer(TestEntry.Stored test, Group group, Optional<String> file) {
    NamedFiles io = test.rules().io();
    Key key =
        Key.of(
            key().hex(),
            Key.of(test.input()).hex(),
            test.invocation().key().hex(),
            io.toString(),
            file.toString());
    return ToolOutputs.cached(
        workbench,
        "answers",
        key,
        () ->
            run(
                test.invocation(),
                test.input(),
                io,
                file.or(io::output),
                " on test '" + test.name() + "'",
                group.hidden()));
  }

  Spool run(Data input, String where, boolean hidden) {
    return run(
        Invocation.PLAIN,
        input,
        problem.rules().io(),
        problem.rules().io().output(),
        where,
        hidden);
  }

  private Spool run(
      Invocation invocation,
      Data input,
      NamedFiles io,
      Optional<String> file,
      String where,
      boolean hidden) {
    if (problem.isInteractive()) {
      throw new BadInputException(
          problem.id() + " is interactive, so an input has no answer of its own");
    }
    Limits limits = limits();
    Run run = tools.runner("reference", path(), limits).run(invocation.request(input, io));
    CreatedFile result = run.outputIn(file);
    boolean endedWell = run.ending().equals(new Ending.Exited(invocation.exitCode()));
    if (endedWell && result instanceof CreatedFile.Plain plain) {
      return plain.content();
    }
    run.close();
    // An exception's text, or even an exit code, may tell of the input.
    String what =
        endedWell
            ? ((CreatedFile.Unusable) result).reason()
            : hidden && !(run.ending() instanceof Ending.Exceeded)
                ? "crashed"
                : run.ending().describe(limits);
    throw new JudgeException(
        "the reference " + source().name() + " failed" + where + ": it " + what);
  }

  Program program() {
    return tools.program("reference", path());
  }

  /** The problem's JUnit tests. Their files go with the scratch folder. */
  UnitTests compiledTests() {
    return compiledTests.get();
  }

  /** Covers its source, its toolchain and its limits. */
  Key key() {
    return Key.of(tools.key(path()).hex(), limits().toString());
  }

  Limits limits() {
    return problem.limits().ofReference(source().language());
  }

  private Path path() {
    return problem
        .reference()
        .orElseThrow(() -> new BadInputException(problem.id() + " has no reference solver"));
  }
}
