package gavel.run.command;

import gavel.base.ByteSize;
import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Limits;
import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.guest.Wire;
import gavel.run.Build;
import gavel.run.Builder;
import gavel.run.CompileLimits;
import gavel.run.Recipe;
import gavel.run.RunContext;
import gavel.run.sandbox.Command;
import gavel.run.sandbox.Execution;
import gavel.run.sandbox.Exit;
import gavel.run.sandbox.HeadAndTailBuffer;
import gavel.source.BuildInput;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Builds {@link Recipe}s. One that comes many times, even at once, is compiled once. */
public final class RecipeBuilder {
  private static final String CACHE = "recipes";
  private static final ByteSize LARGEST_BUILD = ByteSize.megabytes(64);

  private final RunContext context;
  private final Cache cache;
  private final Shell shell;
  private final Map<Map.Entry<Key, Boolean>, Supplier<Compiled>> underWay =
      new ConcurrentHashMap<>();
  private final Map<Language, WarmCompilerHome> homes = new ConcurrentHashMap<>();

  /** {@code folder} is as the compiler has left it. */
  private record Compiled(boolean succeeded, String messages, FolderImage folder) {
    static Compiled failed(String messages) {
      return new Compiled(false, messages, FolderImage.of(Map.of()));
    }

    static Compiled readFrom(DataInputStream in) throws IOException {
      return new Compiled(in.readBoolean(), Wire.readText(in), FolderImage.readFrom(in));
    }

    void writeTo(DataOutputStream out) throws IOException {
      out.writeBoolean(succeeded);
      Wire.writeText(out, messages);
      folder.writeTo(out);
    }
  }

  /** Looks for the toolchains of all these languages. */
  public RecipeBuilder(
      RunContext context, Cache cache, List<Language> languages, Map<String, String> environment) {
    this.context = context;
    this.cache = cache;
    shell = new Shell(languages, environment, context);
  }

  /** {@code builder} is gavel's own for the recipe's language. */
  public Build build(Recipe recipe, Language language, Builder builder, boolean hasOwnTmp) {
    Source source =
        Source.of(
            "the program",
            language,
            new TreeMap<>(recipe.files())
                .entrySet().stream()
                    .map(file -> new SourceFile(file.getKey(), Data.of(file.getValue())))
                    .toList());
    Compiled compiled =
        recipe.compiling().line().isEmpty()
            ? new Compiled(true, "", FolderImage.of(recipe.files()))
            : compileOnce(recipe, source, builder, hasOwnTmp);
    if (!compiled.succeeded()
        || (recipe.compiling().mustBeSilent() && !compiled.messages().isEmpty())) {
      return Build.Failed.of(compiled.messages());
    }
    return new Build.Built(
        new RecipeProgram(
            place(hasOwnTmp),
            shell,
            BuildInput.alone(source),
            recipe.running(),
            folderWith(compiled.folder()),
            compiled.folder().size(),
            compiled.messages()));
  }

  private RunContext place(boolean hasOwnTmp) {
    return hasOwnTmp ? context.adjusting(Command::withOwnTmp) : context;
  }

  /**
   * A failure is kept too, so the key changes every hour: a missing library may have been
   * installed.
   */
  private Compiled compileOnce(Recipe recipe, Source source, Builder builder, boolean hasOwnTmp) {
    Key key =
        Key.of(
            source.key().hex(),
            recipe.compiling().line(),
            builder.identity(),
            Instant.now().truncatedTo(ChronoUnit.HOURS).toString());
    Supplier<Compiled> maker =
        () ->
            cache
                .decode(CACHE, key, Compiled::readFrom)
                .or(() -> warm(recipe, source, builder))
                .orElseGet(() -> compile(recipe, source.language(), key, place(hasOwnTmp)));
    // A build that needs its own /tmp must not wait for one that has none.
    Map.Entry<Key, Boolean> build = Map.entry(key, hasOwnTmp);
    try {
      return underWay.computeIfAbsent(build, absent -> Lazy.once(maker)).get();
    } finally {
      underWay.remove(build);
    }
  }

  private static Optional<Compiled> warm(Recipe recipe, Source source, Builder builder) {
    return recipe.compiling().isPlain()
        ? builder
            .compileWarm(source)
            .map(
                classes -> {
                  Map<String, byte[]> files = new TreeMap<>(recipe.files());
                  files.putAll(classes);
                  return new Compiled(true, "", FolderImage.of(files));
                })
        : Optional.empty();
  }

  private Compiled compile(Recipe recipe, Language language, Key key, RunContext place) {
    Limits limits = CompileLimits.of(language);
    Path folder = folderWith(FolderImage.of(recipe.files()));
    try {
      Optional<Toolchain> toolchain = shell.toolchain(language);
      if (toolchain.isPresent()) {
        homes
            .computeIfAbsent(
                language, absent -> new WarmCompilerHome(context, toolchain.get(), cache))
            .copyTo(folder);
      }
      HeadAndTailBuffer output = new HeadAndTailBuffer();
      Execution compiler =
          place.run(
              shell.command(
                  recipe.compiling().line(),
                  language,
                  folder,
                  folder,
                  limits,
                  CompileLimits.quota(limits),
                  Command.Role.SHELL_BUILD),
              output);
      if (compiler.exit() instanceof Exit.Stopped stopped) {
        // It is not kept, as it may get further another time.
        return Compiled.failed(CompileLimits.exceeded(stopped.limit(), limits));
      }
      String messages = output.text() + compiler.errors();
      if (!compiler.succeeded()) {
        context.throwIfDiskIsFull(messages, CompileLimits.SCRATCH);
        CommandCompiler.throwIfKilled(compiler, messages);
      }
      Compiled compiled =
          compiler.succeeded() ? collect(folder, language, messages) : Compiled.failed(messages);
      cache.encode(CACHE, key, compiled::writeTo);
      return compiled;
    } catch (IOException e) {
      throw new JudgeException("cannot build a program", e);
    } finally {
      FileTrees.delete(folder);
    }
  }

  private static Compiled collect(Path folder, Language language, String messages)
      throws IOException {
    boolean hasACache = !language.commands().warmUp().isEmpty();
    return FolderImage.read(
            folder, file -> !(hasACache && BuildCache.isCompilersOwnFile(file)), LARGEST_BUILD)
        .map(image -> new Compiled(true, messages, image))
        .orElse(Compiled.failed("the compiler left more than " + LARGEST_BUILD + " of files"));
  }

  private Path folderWith(FolderImage image) {
    Path folder = context.scratch().newFolder("build");
    try {
      image.placeIn(folder);
      return folder;
    } catch (IOException | InvalidPathException e) {
      FileTrees.delete(folder);
      throw new JudgeException("cannot write a program's files", e);
    }
  }
}
