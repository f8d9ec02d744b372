package gavel.run.command;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.FileTrees;
import gavel.run.Ending;
import gavel.run.Endings;
import gavel.run.Executable;
import gavel.run.Program;
import gavel.run.Recipe;
import gavel.run.Request;
import gavel.run.RunContext;
import gavel.run.Runner;
import gavel.run.Shortcut;
import gavel.run.TestCode;
import gavel.run.UnitTests;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.ProcessQuota;
import gavel.source.BuildInput;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A {@link Recipe} that has been built.
 *
 * @param size that of the files in {@code build}
 */
record RecipeProgram(
    RunContext context,
    Shell shell,
    BuildInput input,
    Recipe.Running running,
    Path build,
    ByteSize size,
    String warnings)
    implements Program, Executable {
  /** Other judges let a program allocate more than it may use. */
  private static final ByteSize ANY_ALLOCATION = new ByteSize(1L << 46);

  /** The unit of ulimit -f. */
  private static final int BLOCK = 512;

  @Override
  public Runner open(Limits limits) {
    return new Runner(context, this, limits, Shortcut.NONE, List.of());
  }

  /**
   * The shell copies the files. One that gavel had written could be busy when it is executed, as
   * another launch may briefly hold its descriptor. A project's files keep their times, by which
   * make goes.
   */
  @Override
  public Command command(Limits limits, Request request, Path folder) {
    String line =
        (input.language().isScripted() ? "cp -Rp" : "cp -R")
            + " \"$0\"/. . || exit; ulimit -f "
            + running.largestFile().bytes() / BLOCK
            + "; "
            + (running.addresses().bytes() > 0
                ? "ulimit -v " + running.addresses().toKilobytes() + " 2>/dev/null; "
                : "")
            + "exec "
            + running.line();
    ProcessQuota quota =
        new ProcessQuota(
            limits.time(),
            running.wallTime(),
            limits.memory(),
            limits.output(),
            Limits.SCRATCH.plus(running.largestFile()).plus(size),
            limits.stack(),
            ANY_ALLOCATION,
            // One more is for the shell, while it waits for cp.
            Math.min(running.tasks(), ProcessQuota.TASKS - 1) + 1);
    return shell.command(line, input.language(), build, folder, limits, quota, Command.Role.SHELL);
  }

  @Override
  public Ending ending(Execution execution, Limits limits, Path folder) {
    return Endings.of(execution.exit());
  }

  /** Its own line sets a JVM's stack. */
  @Override
  public boolean runsOnAJvm() {
    return false;
  }

  @Override
  public String errors(Execution execution) {
    return execution.errors();
  }

  @Override
  public UnaryOperator<String> errorFilter() {
    return UnaryOperator.identity();
  }

  /** It has no marks to take out, so bytes that are no text stay as they are. */
  @Override
  public OutputStream filtering(OutputStream errors) {
    return errors;
  }

  @Override
  public UnitTests withTests(TestCode tests) {
    throw new JudgeException("a recipe has no unit tests");
  }

  @Override
  public void close() {
    FileTrees.delete(build);
  }
}
