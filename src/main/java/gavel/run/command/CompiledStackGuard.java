package gavel.run.command;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.store.Cache;
import gavel.base.store.Data;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.run.RunContext;
import gavel.source.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles the stack guard once for gcc or clang, because compiling it takes about as long as
 * compiling a small C program. Any other compiler gets the guard's source with each build.
 */
final class CompiledStackGuard {
  private static final String CACHE = "guards";
  private static final String OBJECT = "gavel-stack-guard.o";
  private static final List<String> COMPILERS = List.of("gcc", "g++", "clang", "clang++");

  private final RunContext context;
  private final Toolchain toolchain;
  private final Cache cache;
  private final Lazy<byte[]> object = new Lazy<>(this::restoreOrCompile);

  CompiledStackGuard(RunContext context, Toolchain toolchain, Cache cache) {
    this.context = context;
    this.toolchain = toolchain;
    this.cache = cache;
  }

  /** Puts the compiled guard into the build folder, and returns the command that links it. */
  List<String> compileCommand(CommandTemplate template) throws IOException {
    Language language = toolchain.language();
    List<String> command = new ArrayList<>(language.compile());
    int guard = command.indexOf(CommandTemplate.GUARD_PLACEHOLDER);
    if (guard < 0
        || !template.guardsTheStack()
        || !command.get(0).equals("{tool}")
        || !COMPILERS.containsAll(language.tool().names())) {
      return command;
    }
    try {
      BuildCache.place(template.build(), OBJECT, Data.of(object.get()));
      command.set(guard, "-Wl," + OBJECT);
    } catch (JudgeException e) {
      // This build compiles the guard itself, and a later one tries again.
    }
    return command;
  }

  private byte[] restoreOrCompile() {
    Key key = Key.of(toolchain.identity());
    return cache.read(CACHE, key).orElseGet(() -> compile(key));
  }

  private byte[] compile(Key key) {
    Language language = toolchain.language();
    List<String> command = new ArrayList<>(language.compile());
    command.remove("{sources}");
    command.add("-c");
    Path folder = context.scratch().newFolder("stack-guard");
    try {
      CommandTemplate template =
          new CommandTemplate(toolchain, language.source("none", ""), folder);
      template.buildWith(command, context);
      byte[] compiled = Files.readAllBytes(template.program());
      cache.write(CACHE, key, Data.of(compiled));
      return compiled;
    } catch (IOException e) {
      throw new JudgeException("cannot compile the stack guard", e);
    } finally {
      FileTrees.delete(folder);
    }
  }
}
