package gavel.run;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.Os;
import gavel.base.store.FileTrees;
import gavel.base.store.NormalisedText;
import gavel.base.store.Spool;
import gavel.run.sandbox.Child;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.LimitKind;
import gavel.run.sandbox.NotExecutableException;
import gavel.run.sandbox.Usage;
import gavel.source.SourceFile;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Runs one program on inputs, under one set of limits. Safe to call from several threads. */
public final class Runner implements AutoCloseable {
  private final RunContext context;
  private final Executable executable;
  private final Limits limits;
  private final Shortcut shortcut;
  private final List<SourceFile> data;

  /** {@code data} is put into the working folder of every run. */
  public Runner(
      RunContext context,
      Executable executable,
      Limits limits,
      Shortcut shortcut,
      List<SourceFile> data) {
    this.data = data;
    this.context = context;
    this.executable = executable;
    this.limits = limits;
    this.shortcut = shortcut;
  }

  /**
   * Runs by the program's {@link Shortcut} if that applies, and otherwise by {@link #runFresh}.
   *
   * @throws JudgeException if the machine, not the program, is at fault
   */
  public Run run(Request request) {
    Optional<Run> quick = shortcut.attempt(request);
    if (quick.isPresent() && quick.get().ending() instanceof Ending.Exited) {
      return quick.get();
    }
    // A new process decides a crash, in case the shortcut caused it. A crash by chance gets no
    // second try.
    Run fresh = runFresh(request);
    if (quick.isPresent() && fresh.succeeded() && shortcut.canPass(request)) {
      fresh.close();
      return quick.get();
    }
    return fresh;
  }

  /** Runs in a new process, with a working folder of its own. */
  public Run runFresh(Request request) {
    // A run in the caller's folder cannot be repeated, as it may have left files there.
    return request.folder().isPresent()
        ? runOnce(request)
        : JvmStack.decide(stack -> runOnce(request.withStack(stack)), run -> run, limits);
  }

  /**
   * Runs in a new process, and passes on what it prints as it does. The run holds no output.
   *
   * @param isTyped whether the request's input is passed on as it comes, and not as a file
   */
  public Run runAt(Terminal terminal, Request request, boolean isTyped) {
    // What has been shown cannot be taken back, so the first attempt must have the deepest stack.
    Request once = request.withStack(JvmStack.CAUTIOUS);
    Path folder = folder(once);
    try (TerminalLink link = new TerminalLink(terminal, executable::filtering)) {
      Command command = command(once, folder).followedBy(link.spectator());
      Execution execution =
          isTyped
              ? link.converse(context.start(command), once.input())
              : context.run(command, once.input(), link.output());
      return finished(execution, once, folder, context.newOutput());
    } finally {
      release(once, folder);
    }
  }

  private Run runOnce(Request request) {
    Spool output = context.newOutput();
    Path folder = folder(request);
    try {
      Execution execution = context.run(command(request, folder), request.input(), output);
      return finished(execution, request, folder, output);
    } catch (RuntimeException e) {
      if (e.getCause() instanceof NotExecutableException && executable.isToBlameForFailedExec()) {

        return new Run(
            Ending.Crashed.of("not started", "was built into a file that cannot be executed"),
            Usage.NONE,
            output,
            "",
            RunnerKind.FRESH,
            Map.of());
      }
      output.discard();
      throw e;
    } finally {

      release(request, folder);
    }
  }

  /** Starts a process to talk to. The request's input is unused. */
  public LiveRun start(Request request) {
    Path folder = folder(request);
    Child child;
    try {
      child = context.start(command(request, folder));
    } catch (RuntimeException e) {
      release(request, folder);
      throw e;
    }
    Supplier<Run> run =
        Lazy.once(() -> finished(child.await(), request, folder, new Spool(context.scratch())));
    return new LiveRun() {
      @Override
      public OutputStream input() {
        return child.input();
      }

      @Override
      public InputStream output() {
        return Os.CURRENT == Os.WINDOWS ? new NormalisedText(child.output()) : child.output();
      }

      @Override
      public Run await() {
        return run.get();
      }

      @Override
      public void close() {
        child.close();
        try {
          Run unused = run.get();
        } catch (JudgeException | CancellationException keptForAwait) {
          // The result is read here only because its folder is about to be deleted. A failure is
          // for await() to report.
        } finally {
          release(request, folder);
        }
      }
    };
  }

  private Run finished(Execution execution, Request request, Path folder, Spool output) {

    Ending ending =
        execution.exit() instanceof Exit.Abandoned
            ? Ending.Crashed.of("stopped", "was stopped before it ended")
            : Endings.withSizeOfStack(executable.ending(execution, limits, folder), limits);
    String crash =
        ending instanceof Ending.Crashed crashed ? crashed.summary() + crashed.trace() : "";
    context.throwIfDiskIsFull(execution.errors() + crash, Limits.SCRATCH);
    Map<String, CreatedFile> created = new HashMap<>();
    try {
      for (String name : request.collected()) {
        if (WorkingFiles.exceeds(folder.resolve(name), limits.output())) {
          ending = new Ending.Exceeded(LimitKind.OUTPUT);
        } else {
          created.put(name, WorkingFiles.collect(folder, name, context));
        }
      }
    } catch (RuntimeException e) {
      created.values().forEach(CreatedFile::discard);
      throw e;
    }
    if (request.stack() == JvmStack.TRIAL
        && executable.runsOnAJvm()
        && JvmStack.mayHaveStoppedItself(ending)) {
      ending = JvmStack.UNDECIDED;
    }
    return new Run(
        ending, execution.usage(), output, executable.errors(execution), RunnerKind.FRESH, created);
  }

  /**
   * Allows overtime only where CPU time is measured exactly; elsewhere it would raise the limit.
   */
  private Command command(Request request, Path folder) {
    Duration overtime =
        context.sandbox().capacity().timesExactly() ? request.overtime() : Duration.ZERO;
    return executable
        .command(limits, request, folder)
        .reading(request.readable())
        .withMore(
            overtime,
            WorkingFiles.give(data, folder).plus(WorkingFiles.give(request.given(), folder)));
  }

  private Path folder(Request request) {
    return request.folder().orElseGet(() -> context.scratch().newFolder("run"));
  }

  private static void release(Request request, Path folder) {
    if (request.folder().isEmpty()) {
      FileTrees.delete(folder);
    }
  }

  @Override
  public void close() {
    shortcut.close();
  }
}
