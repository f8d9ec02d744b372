package gavel.program.command;

import gavel.core.JudgeException;
import gavel.core.Resources;
import gavel.language.BuildFolder;
import gavel.language.Language;
import gavel.language.Source;
import gavel.language.SourceFile;
import gavel.program.Build;
import gavel.program.Builder;
import gavel.program.CompileLimits;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.Request;
import gavel.program.Run;
import gavel.program.RunContext;
import gavel.program.Runner;
import gavel.sandbox.Execution;
import gavel.sandbox.Exit;
import gavel.sandbox.HeadAndTailBuffer;
import gavel.store.Cache;
import gavel.store.Data;
import gavel.store.FileTrees;
import gavel.store.Key;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Builds a source by the commands of its entry in languages.yaml. */
public final class CommandBuilder implements Builder {

  /**
   * How gcc, its linker's wrapper and clang say that one of their processes was ended by a signal.
   */
  private static final Pattern REPORTED_SIGNAL =
      Pattern.compile(
          "(?m): ([\\w ]+) signal terminated program|terminated with signal \\d+ \\[([\\w ]+)|unable to execute command: ([\\w ]+)");

  private static final Pattern SENT_FROM_OUTSIDE =
      Pattern.compile("Killed|Terminated|Hangup|Interrupt|Quit|CPU time limit|User defined");

  /** A run that fails within this time of a good trial needs no new one. */
  private static final Duration TRIAL_HOLDS_FOR = Duration.ofSeconds(1);

  private final RunContext context;
  private final BuildCache builds;
  private final Toolchain toolchain;
  private final Language language;
  private final PrecompiledHeader header;
  private final Optional<ForkPlans> forkPlans;
  private volatile long nextTrial = System.nanoTime();

  private CommandBuilder(
      RunContext context, Cache cache, Toolchain toolchain, boolean alwaysFresh) {
    this.context = context;
    this.builds = new BuildCache(cache);
    this.toolchain = toolchain;
    this.language = toolchain.language();
    this.header = new PrecompiledHeader(context, toolchain, cache);
    forkPlans =
        alwaysFresh
            ? Optional.empty()
            : Optional.of(new ForkPlans(context, language, this::executableOf));
  }

  /** Empty if the language's tool is not on the PATH of this {@code environment}. */
  public static Optional<Builder> find(
      Language language,
      Map<String, String> environment,
      RunContext context,
      Cache cache,
      boolean alwaysFresh) {
    return Toolchain.find(language, environment)
        .map(found -> new CommandBuilder(context, cache, found, alwaysFresh));
  }

  @Override
  public String identity() {
    return toolchain.identity();
  }

  @Override
  public String describe() {
    return toolchain.describe();
  }

  @Override
  public Build build(Source source) {
    Build build = build(source, true, this::requireRunning);
    if (build instanceof Build.Failed) {
      // A compiler fails in the same way for a broken installation as for a broken source.
      tryHello(false);
    }
    return build;
  }

  @Override
  public void finish() {
    header.awaitKept();
  }

  /** For a program of gavel's own, whose files go with the scratch folder. */
  private Optional<Path> executableOf(Source source) {
    return build(source, true, () -> {}) instanceof Build.Built built
        ? Optional.of(((CommandProgram) built.program()).template().program())
        : Optional.empty();
  }

  private void requireRunning() {
    if (System.nanoTime() - nextTrial >= 0) {
      tryHello(true);
      nextTrial = System.nanoTime() + TRIAL_HOLDS_FOR.toNanos();
    }
  }

  private void tryHello(boolean mayRecall) {
    if (language.hello().isEmpty()) {
      return;
    }
    Build hello = build(language.helloSource(), mayRecall, () -> {});
    if (hello instanceof Build.Failed failed) {
      throw new JudgeException(
          "the "
              + language.name()
              + " toolchain cannot compile the simplest program: "
              + failed.messages());
    }
    try (Program program = ((Build.Built) hello).program();
        Runner runner = program.open(Limits.TOOL);
        Run run = runner.runFresh(Request.of(Data.EMPTY))) {
      if (!run.succeeded()) {
        throw new JudgeException(
            "the simplest "
                + language.name()
                + " program "
                + run.ending().describe(Limits.TOOL)
                + " on this machine: "
                + run.errors().strip());
      }
    }
  }

  private Build build(Source written, boolean mayRecall, Runnable toolchainCheck) {
    Source source = BuildFolder.of(written);
    if (language.uses("{main}") && CommandTemplate.mainFile(source).isEmpty()) {
      return Build.Failed.of(source.name() + " has several files, and none is named main");
    }
    Path folder = context.scratch().newFolder("build");
    try {
      Optional<Build.Failed> failure = compileOrRecall(source, folder, mayRecall);
      if (failure.isPresent()) {
        FileTrees.delete(folder);
        return failure.get();
      }
      return new Build.Built(
          new CommandProgram(
              context,
              written,
              new CommandTemplate(toolchain, source, folder),
              toolchainCheck,
              forkPlans.flatMap(plans -> plans.of(written))));
    } catch (IOException | InvalidPathException e) {
      throw new JudgeException("cannot build " + source.name(), e);
    }
  }

  /** A failure is never kept: it may rest on a header or a library that is yet to be installed. */
  private Optional<Build.Failed> compileOrRecall(Source source, Path folder, boolean mayRecall)
      throws IOException {
    Key key = Key.of(source.key().hex(), toolchain.identity(), context.sandbox().name());
    if (mayRecall && builds.restore(key, folder)) {
      return Optional.empty();
    }
    for (SourceFile file : source.files()) {
      BuildCache.place(folder, file.name(), file.content());
    }
    if (language.compile().isEmpty()) {
      return Optional.empty();
    }
    HeadAndTailBuffer output = new HeadAndTailBuffer();
    Execution compiler = compile(source, folder, output);
    if (compiler.exit() instanceof Exit.Stopped stopped) {
      return Optional.of(
          Build.Failed.of(CompileLimits.passed(stopped.limit(), CompileLimits.of(language))));
    }
    if (compiler.exit().equals(new Exit.Code(0))) {
      // A script may have written this folder's path into what it built.
      builds.keep(key, folder, !language.extensions().isEmpty());
      return Optional.empty();
    }
    String text = (output.text() + compiler.errors()).replace(folder + File.separator, "").strip();
    context.ruleOutAFullDisk(text, CompileLimits.SCRATCH);
    ruleOutAKill(compiler, text);
    return Optional.of(CompilerMessages.failure(source, text));
  }

  private Execution compile(Source source, Path folder, OutputStream output) throws IOException {
    for (SourceFile unit :
        language.uses(CommandTemplate.LOWER_CASE_SOURCES)
            ? source.units()
            : List.<SourceFile>of()) {
      BuildCache.place(folder, CommandTemplate.withLowerCaseExtension(unit.name()), unit.content());
    }
    if (language.uses("{stack-guard}")) {
      BuildCache.place(
          folder,
          CommandTemplate.STACK_GUARD,
          Data.of(Resources.bytes(CommandBuilder.class, "stack-guard.c")));
    }
    Function<Path, Execution> compiler =
        precompiled ->
            context.run(
                new CommandTemplate(toolchain, source, folder, precompiled)
                    .compiler(language.compile()),
                output);
    Optional<Execution> quick = header.folderFor(source).map(compiler);
    // A kept header that is damaged must not be taken for the source's fault.
    if (quick
        .filter(
            failed ->
                !failed.exit().equals(new Exit.Code(0)) && PrecompiledHeader.mayBeAtFault(failed))
        .isPresent()) {
      Execution plain = compiler.apply(folder);
      if (plain.exit().equals(new Exit.Code(0))) {
        header.discard();
      }
      return plain;
    }
    return quick.orElseGet(() -> compiler.apply(folder));
  }

  /** A source can have the compiler print anything, but cannot make one of its processes vanish. */
  private static void ruleOutAKill(Execution compiler, String messages) {
    Optional<String> lastReport =
        REPORTED_SIGNAL
            .matcher(messages)
            .results()
            .reduce((earlier, later) -> later)
            .map(MatchResult::group);
    if (!compiler.childrenExited()
        && lastReport.filter(SENT_FROM_OUTSIDE.asPredicate()).isPresent()) {
      throw new JudgeException(
          "the machine killed the compiler, most likely because it is short of memory");
    }
  }
}
