package gavel.run.command;

import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Limits;
import gavel.base.store.Cache;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.run.Build;
import gavel.run.Builder;
import gavel.run.Program;
import gavel.run.Run;
import gavel.run.RunContext;
import gavel.run.Samples;
import gavel.source.BuildFolder;
import gavel.source.BuildInput;
import gavel.source.CodeRequirements;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.UserFlags;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Builds a source by the commands of its entry in languages.yaml. */
public final class CommandBuilder implements Builder {

  /** After a crash, the hello program is run to check the toolchain, at most this often. */
  private static final Duration TRIAL_HOLDS_FOR = Duration.ofSeconds(1);

  /** With these, the simplest program may be refused for a mere matter of style. */
  private static final Predicate<String> STRICT =
      Pattern.compile("-Werror|-pedantic-errors|-fno-exceptions").asMatchPredicate();

  private final RunContext context;
  private final BuildCache builds;
  private final Toolchain toolchain;
  private final Language language;
  private final CommandCompiler compiler;
  private final Optional<ForkPlans> forkPlans;
  private final MissingModules missingModules = new MissingModules(this::succeeds);
  private final PythonGuest testGuest;
  private volatile long nextTrial = System.nanoTime();

  private CommandBuilder(
      RunContext context, Cache cache, Toolchain toolchain, boolean alwaysFresh) {
    this.context = context;
    this.builds = new BuildCache(cache);
    this.toolchain = toolchain;
    this.language = toolchain.language();
    this.compiler = new CommandCompiler(context, toolchain, cache);
    testGuest = new PythonGuest(context, toolchain);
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
  public void warmUp() {
    toolchain.staticRuntime().get();
  }

  @Override
  public String describe() {
    return toolchain.describe();
  }

  @Override
  public Build build(BuildInput input, Cancellation job) {
    Build build = build(input, true, this::requireRunning, job);
    if (build instanceof Build.Failed) {
      // A compiler fails in the same way for a broken installation as for a broken source.
      tryHello(false);
      List<String> flags = input.provided().requirements().options().flags();
      requireAccepted(flags);
      requireAccepted(flags, input.language().flags());
    }
    return build;
  }

  @Override
  public Samples sample(BuildInput input, Cancellation job, Consumer<Program> work) {
    Optional<CommandSampler> sampler = CommandSampler.of(toolchain);
    if (sampler.isEmpty()
        || !(build(sampler.get().prepared(input), true, () -> {}, job)
            instanceof Build.Built built)) {
      return Samples.NONE;
    }
    try (CommandProgram program = (CommandProgram) built.program()) {
      return sampler.get().sample(program, work);
    }
  }

  @Override
  public void finish() {
    compiler.finish();
  }

  /** Flags that no program compiles with are the problem's fault. */
  private void requireAccepted(List<String> flags) {
    Optional<String> refusal = flags.isEmpty() ? Optional.empty() : refusal(flags, UserFlags.NONE);
    if (refusal.isPresent()) {
      throw new JudgeException(
          "the simplest %s program does not compile with the problem's flags: %s"
              .formatted(language.name(), refusal.get()));
    }
  }

  /** Or else the user's, if the problem's alone are accepted. */
  private void requireAccepted(List<String> flags, UserFlags own) {
    Optional<String> refusal = own.all().isEmpty() ? Optional.empty() : refusal(flags, own);
    if (refusal.isPresent()) {
      throw own.refusedBy(language, refusal.get());
    }
  }

  /** Why the simplest program does not compile with these flags. */
  private Optional<String> refusal(List<String> flags, UserFlags own) {
    if (language.tool().hello().isEmpty()) {
      return Optional.empty();
    }
    Path folder = context.scratch().newFolder("build");
    try {
      return compileOrRestore(
              new CommandTemplate(
                  toolchain, language.helloSource().with(own.without(STRICT)), folder),
              flags.stream().filter(STRICT.negate()).toList(),
              true,
              Cancellation.NEVER)
          .map(Build.Failed::summary);
    } catch (IOException e) {
      throw new JudgeException("cannot try the compiler's flags", e);
    } finally {
      FileTrees.delete(folder);
    }
  }

  /** Builds a program of gavel's own. Its files stay until the scratch folder is removed. */
  private Path executableOf(Source source) {
    return buildOwn(source, true, "gavel's " + source.name()).template().program();
  }

  /** Whether a program with this text compiles, and exits with 0. */
  private boolean succeeds(String text) {
    BuildInput trial = BuildInput.alone(language.source("gavel-trial", text));
    if (!(build(trial, true, this::requireRunning, Cancellation.NEVER)
        instanceof Build.Built built)) {
      return false;
    }
    try (Program program = built.program();
        Run run = program.runOnce(Limits.TOOL)) {
      return run.succeeded();
    }
  }

  private void tryHello(boolean mayUseCache) {
    if (language.tool().hello().isEmpty()) {
      return;
    }
    try (Program program = buildOwn(language.helloSource(), mayUseCache, "the simplest program");
        Run run = program.runOnce(Limits.TOOL)) {
      if (!run.succeeded()) {
        throw new JudgeException(
            "the simplest %s program %s on this machine: %s"
                .formatted(
                    language.name(), run.ending().describe(Limits.TOOL), run.errors().strip()));
      }
    }
  }

  private CommandProgram buildOwn(Source source, boolean mayUseCache, String description) {
    Build build = build(BuildInput.alone(source), mayUseCache, () -> {}, Cancellation.NEVER);
    if (build instanceof Build.Failed failed) {
      throw new JudgeException(
          "the %s toolchain cannot compile %s: %s"
              .formatted(language.name(), description, failed.messages()));
    }
    return (CommandProgram) ((Build.Built) build).program();
  }

  private void requireRunning() {
    if (System.nanoTime() - nextTrial >= 0) {
      tryHello(true);
      nextTrial = System.nanoTime() + TRIAL_HOLDS_FOR.toNanos();
    }
  }

  private Build build(
      BuildInput input, boolean mayUseCache, Runnable toolchainCheck, Cancellation job) {
    Source source = BuildFolder.of(input);
    CodeRequirements required = input.provided().requirements();
    Path folder = context.scratch().newFolder("build");
    try {
      CommandTemplate template = new CommandTemplate(toolchain, source, folder);
      CommandProgram program =
          new CommandProgram(
              context.cancelledBy(job),
              input,
              template,
              toolchainCheck,
              missingModules,
              testGuest,
              forkPlans.flatMap(plans -> plans.of(input)));
      if (required.unit().isUsed() && !required.runsProgram()) {
        // A syntax error fails only the tests that import its file.
        template.placeFiles();
        return new Build.Built(program);
      }
      Optional<Build.Failed> failure = program.whyItCannotStart();
      if (failure.isEmpty()) {
        failure = compileOrRestore(template, required.options().flags(), mayUseCache, job);
      }
      if (failure.isPresent()) {
        FileTrees.delete(folder);
        return failure.get();
      }
      return new Build.Built(program);
    } catch (IOException | InvalidPathException e) {
      FileTrees.delete(folder);
      throw new JudgeException("cannot build " + source.name(), e);
    } catch (RuntimeException e) {
      FileTrees.delete(folder);
      throw e;
    }
  }

  /**
   * A failure is never cached, as its cause may be a header or a library that is installed later.
   */
  private Optional<Build.Failed> compileOrRestore(
      CommandTemplate template, List<String> flags, boolean mayUseCache, Cancellation job)
      throws IOException {
    Key key =
        Key.of(
            template.source().key().hex(),
            toolchain.identity(),
            context.sandbox().name(),
            Key.of(flags).hex());
    if (mayUseCache && builds.restore(key, template.build())) {
      return Optional.empty();
    }
    template.placeFiles();
    if (language.compile().isEmpty()) {
      return Optional.empty();
    }
    Optional<Build.Failed> failure = compiler.compile(template, flags, job);
    if (failure.isEmpty()) {
      template.finishBuild();
      // A script may have written this folder's path into what it built, and a build that read
      // the user's own headers is never used again.
      builds.keep(
          key,
          template.build(),
          !language.isScripted() && template.source().language().flags().paths().isEmpty());
    }
    return failure;
  }
}
