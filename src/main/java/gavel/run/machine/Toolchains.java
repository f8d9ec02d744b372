package gavel.run.machine;

import gavel.base.Cancellation;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Os;
import gavel.base.store.Cache;
import gavel.base.store.Key;
import gavel.run.Build;
import gavel.run.Builder;
import gavel.run.GuestServer;
import gavel.run.Program;
import gavel.run.Recipe;
import gavel.run.RunContext;
import gavel.run.Samples;
import gavel.run.command.CommandBuilder;
import gavel.run.command.RecipeBuilder;
import gavel.run.command.ToolSearch;
import gavel.run.java.JavaBuilder;
import gavel.run.java.jvm.JavaTools;
import gavel.source.BuildInput;
import gavel.source.Language;
import gavel.source.Languages;
import gavel.source.SourceFile;
import gavel.source.UserFlags;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The languages that this machine can build. Safe to call from several threads. */
public final class Toolchains {
  private final Settings settings;
  private final RunContext context;
  private final Cache cache;
  private final Lazy<Languages> languages = new Lazy<>(this::loadLanguages);
  private final Map<Language, Builder> builders = new ConcurrentHashMap<>();
  private final Lazy<JavaTools> javaTools;
  private final Lazy<RecipeBuilder> recipes;

  Toolchains(Settings settings, RunContext context, Cache cache) {
    this.settings = settings;
    this.context = context;
    this.cache = cache;
    javaTools = new Lazy<>(() -> new JavaTools(context));
    recipes =
        new Lazy<>(
            () -> new RecipeBuilder(context, cache, languages().all(), settings.environment()));
  }

  public Languages languages() {
    return languages.get();
  }

  /** Compiles, or takes the build from the cache. */
  public Build build(BuildInput input, Cancellation job) {
    return installed(input.language()).build(input, job);
  }

  /** Does the part of a file's build that needs no problem. It compiles nothing. */
  void warmUpFor(String fileName) {
    Optional<Language> language = languages().forFile(fileName);
    language.ifPresent(own -> own.helloSource().units().forEach(SourceFile::outlined));
    language.flatMap(this::builder).ifPresent(Builder::warmUp);
  }

  /** Builds a program as another judge would. */
  public Build build(Recipe recipe, boolean hasOwnTmp) {
    Language language = languages().byId(recipe.language()).orElseThrow();
    return recipes.get().build(recipe, language, installed(language), hasOwnTmp);
  }

  /** See {@link Builder#sample}. */
  public Samples sample(BuildInput input, Cancellation job, Consumer<Program> work) {
    return installed(input.language()).sample(input, job, work);
  }

  /** Builds a program that must compile. {@code role} is "reference", "checker" and so on. */
  public Program buildTool(String role, BuildInput input) {
    Build build = build(input, Cancellation.NEVER);
    if (build instanceof Build.Failed failed) {
      throw JudgeException.withDetails(
          "the " + role + " " + input.name() + " does not compile", failed.messages());
    }
    return ((Build.Built) build).program();
  }

  /** Starts a guest that drives a tool in these jars. The caller closes it. */
  public GuestServer serve(Class<?> main, List<Path> jars) {
    return javaTools.get().serve(main, jars);
  }

  public boolean isInstalled(Language language) {
    return builder(language).isPresent();
  }

  /** Completes "the language is ..." for one that has no working toolchain. */
  public String absence(Language language) {
    return ToolSearch.brokenTool(language, settings.environment())
            .map(fault -> "not usable, as " + fault + "; fix that, or ")
            .orElse("not installed; ")
        + language.install().on(Os.CURRENT);
  }

  /** Where a language's toolchain is, and its version. Runs the tool to ask. */
  public String describe(Language language) {
    return installed(language).describe();
  }

  /**
   * A digest of what decides a run besides its source, input and limits: the toolchain, the
   * sandbox, the kind of runner and gavel's own build.
   */
  public Key fingerprint(Language language) {
    String toolchain = builder(language).map(Builder::identity).orElse("missing");
    return Key.of(
        toolchain,
        context.sandbox().name(),
        Boolean.toString(settings.fresh()),
        Cache.build().hex());
  }

  /** Waits for what the builders are still putting into the cache. */
  void finish() {
    builders.values().forEach(Builder::finish);
  }

  private Languages loadLanguages() {
    Languages known = Languages.load(settings.environment());
    return settings.language().map(known::choosing).orElse(known);
  }

  private Builder installed(Language language) {
    return builder(language)
        .orElseThrow(() -> new JudgeException(language.name() + " is " + absence(language)));
  }

  /** A language that is missing is looked for again, as it may have been installed since. */
  private Optional<Builder> builder(Language language) {
    // A user's flags belong to one source, and must not reach gavel's own programs.
    return Optional.ofNullable(
        builders.computeIfAbsent(
            language.with(UserFlags.NONE), plain -> findBuilder(plain).orElse(null)));
  }

  private Optional<Builder> findBuilder(Language language) {
    return language.buildsClasses()
        ? JavaBuilder.find(context, cache, settings.fresh())
        : CommandBuilder.find(language, settings.environment(), context, cache, settings.fresh());
  }
}
