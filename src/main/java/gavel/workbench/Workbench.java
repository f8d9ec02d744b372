package gavel.workbench;

import gavel.core.JudgeException;
import gavel.core.Lazy;
import gavel.core.Os;
import gavel.core.Parallel;
import gavel.core.Resources;
import gavel.language.Language;
import gavel.language.Languages;
import gavel.language.Source;
import gavel.program.Build;
import gavel.program.Builder;
import gavel.program.Limits;
import gavel.program.Program;
import gavel.program.RunContext;
import gavel.program.command.CommandBuilder;
import gavel.program.command.ToolSearch;
import gavel.program.java.JavaBuilder;
import gavel.sandbox.Sandbox;
import gavel.store.Cache;
import gavel.store.Key;
import gavel.store.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/**
 * All that one command needs to build and run programs. Closing it leaves no process and no file.
 */
public final class Workbench implements AutoCloseable {

  private final Settings settings;
  private final Scratch scratch;
  private final Cache cache;
  private final Lazy<Languages> languages;
  private final Lazy<Sandbox> sandbox;
  private final Map<Language, Lazy<Optional<Builder>>> builders = new ConcurrentHashMap<>();
  private final Cores cores = new Cores();
  private final Thread onShutdown = new Thread(this::cleanUp);
  private volatile CompletableFuture<?> opening = CompletableFuture.completedFuture(true);

  /** Starts nothing and writes nothing until it is used. */
  public Workbench(Settings settings) {
    this(settings, UnaryOperator.identity());
  }

  /** {@code wrapper} lets a test make the sandbox fail. */
  Workbench(Settings settings, UnaryOperator<Sandbox> wrapper) {
    this.settings = settings;
    sandbox = new Lazy<>(() -> wrapper.apply(openSandbox()));
    Map<String, String> environment = settings.environment();
    cache = Cache.locate(environment);
    String temporary = environment.getOrDefault("TMPDIR", "");
    scratch =
        new Scratch(
            Path.of(temporary.isEmpty() ? System.getProperty("java.io.tmpdir") : temporary),
            cache.root().resolve("scratch"));
    languages = new Lazy<>(this::loadLanguages);

    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  public Settings settings() {
    return settings;
  }

  public Languages languages() {
    return languages.get();
  }

  public Scratch scratch() {
    return scratch;
  }

  public Cache cache() {
    return cache;
  }

  public Cores cores() {
    return cores;
  }

  public Sandbox sandbox() {
    return sandbox.get();
  }

  /** Opens the sandbox in the background, while the caller loads a problem. */
  public void openSandboxEarly() {
    opening = Parallel.start(this::sandbox);
  }

  /** Compiles, or takes the build from the cache. Safe to call from several threads at once. */
  public Build build(Source source) {
    return cores.shared(() -> installed(source.language()).build(source));
  }

  /** Builds one of a problem's own programs; {@code role} is "reference", "checker" and so on. */
  public Program buildTool(String role, Source source) {
    Build build = build(source);
    if (build instanceof Build.Failed failed) {
      throw new JudgeException(
          "the " + role + " " + source.name() + " does not compile:\n" + failed.messages());
    }
    return ((Build.Built) build).program();
  }

  public boolean isInstalled(Language language) {
    return builder(language).isPresent();
  }

  /** Completes "the language is ..." for one that has no working toolchain. */
  public String absence(Language language) {
    return ToolSearch.brokenTool(language, settings.environment())
            .map(fault -> "not usable, as " + fault + "; mend that, or ")
            .orElse("not installed; ")
        + language.install().on(Os.CURRENT);
  }

  /** Where a language's toolchain is, and its version. Runs the tool to ask. */
  public String describe(Language language) {
    return installed(language).describe();
  }

  /**
   * Covers all that decides a run besides source, input and limits: toolchain, sandbox, runner and
   * gavel's build.
   */
  public Key fingerprint(Language language) {
    String toolchain = builder(language).map(Builder::identity).orElse("missing");
    return Key.of(
        toolchain, sandbox().name(), Boolean.toString(settings.fresh()), cache.build().hex());
  }

  /**
   * The user's --jobs, else as many runs under these limits as both the cores and the memory allow.
   */
  public int jobs(Limits limits) {
    return settings.jobs().orElseGet(() -> Machine.jobs(limits));
  }

  @Override
  public void close() {
    builders
        .values()
        .forEach(builder -> builder.ifMade().flatMap(made -> made).ifPresent(Builder::finish));
    cleanUp();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and cleaning up twice does no harm.
    }
  }

  private void cleanUp() {
    // A failure to open is remembered, and told to whoever needs the sandbox.
    opening.handle((opened, failure) -> true).join();
    sandbox.ifMade().ifPresent(Sandbox::close);
    scratch.close();
    cache.keeper().settle();
  }

  private Languages loadLanguages() {
    Languages known = Languages.load(settings.environment());
    return settings.language().map(known::choosing).orElse(known);
  }

  private Sandbox openSandbox() {
    Sandbox opened = Sandboxes.open(settings.sandbox(), settings.environment(), scratch);
    if (opened.name().equals(Sandbox.USER)) {
      cache.makePrivateIfNew();
    }
    opened.hide(Resources.location());
    opened.hide(cache.root());
    Optional.of(Path.of(System.getProperty("user.home")))
        .filter(Files::exists)
        .ifPresent(opened::hide);
    opened.hide(scratch.root());
    return opened;
  }

  private Builder installed(Language language) {
    return builder(language)
        .orElseThrow(() -> new JudgeException(language.name() + " is " + absence(language)));
  }

  private Optional<Builder> builder(Language language) {
    return builders
        .computeIfAbsent(language, absent -> new Lazy<>(() -> findBuilder(language)))
        .get();
  }

  private Optional<Builder> findBuilder(Language language) {
    RunContext context = new RunContext(sandbox, scratch);
    return language.isJava()
        ? JavaBuilder.find(context, cache, settings.fresh())
        : CommandBuilder.find(language, settings.environment(), context, cache, settings.fresh());
  }
}
