package gavel.program;

import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.sandbox.Child;
import gavel.sandbox.Command;
import gavel.sandbox.Execution;
import gavel.sandbox.Exit;
import gavel.store.FileTrees;
import gavel.store.Spool;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Starts a process, in a new folder, for every run. */
final class FreshRunner implements Runner {
  private final Site site;
  private final Recipe recipe;
  private final Limits limits;

  FreshRunner(Site site, Recipe recipe, Limits limits) {
    this.site = site;
    this.recipe = recipe;
    this.limits = limits;
  }

  /**
   * Input is a copy in a file, so that a program can map it, and reads it the same way every time.
   */
  @Override
  public Run run(Request request) {
    Path input = site.scratch().newFile("input", request.input());
    Path folder = folder(request);
    Spool output = new Spool(site.scratch());
    try {
      Command command =
          recipe
              .command(limits, request, folder)
              .reading(List.of(input))
              .reading(request.readable());
      return finished(site.sandbox().run(command, input, output), folder, output);
    } catch (RuntimeException e) {
      output.discard();
      throw e;
    } finally {
      FileTrees.delete(input);
      release(request, folder);
    }
  }

  LiveRun start(Request request) {
    Path folder = folder(request);
    Child child =
        site.sandbox().start(recipe.command(limits, request, folder).reading(request.readable()));
    Lazy<Run> run = new Lazy<>(() -> finished(child.await(), folder, new Spool(site.scratch())));
    return new LiveRun() {
      @Override
      public OutputStream input() {
        return child.input();
      }

      @Override
      public InputStream output() {
        return child.output();
      }

      @Override
      public Run await() {
        return run.get();
      }

      @Override
      public void close() {
        child.close();
        try {
          run.get();
        } catch (JudgeException keptForAwait) {
          // The end is read here only because the folder is about to go.
        } finally {
          release(request, folder);
        }
      }
    };
  }

  private Run finished(Execution execution, Path folder, Spool output) {
    Ending ending =
        execution.exit() instanceof Exit.Abandoned
            ? Ending.Crashed.of("stopped", "was stopped before it ended")
            : recipe.ending(execution, limits, folder);
    return new Run(ending, execution.usage(), output, recipe.errors(execution), RunnerKind.FRESH);
  }

  private Path folder(Request request) {
    return request.folder().orElseGet(() -> site.scratch().newFolder("run"));
  }

  private static void release(Request request, Path folder) {
    if (request.folder().isEmpty()) {
      FileTrees.delete(folder);
    }
  }

  @Override
  public void close() {}
}
