package gavel.run.command;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.store.Cache;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.guest.Wire;
import gavel.run.RunContext;
import gavel.source.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * The files that a compiler leaves in its home folder after building the language's warm-up
 * program, such as Go's compiled library. Each build gets its own copy, so no submission can affect
 * another.
 */
final class WarmCompilerHome {
  private static final String CACHE = "homes";

  private final RunContext context;
  private final Toolchain toolchain;
  private final Cache cache;
  private final Lazy<Map<String, byte[]>> files = new Lazy<>(this::restoreOrMake);

  WarmCompilerHome(RunContext context, Toolchain toolchain, Cache cache) {
    this.context = context;
    this.toolchain = toolchain;
    this.cache = cache;
  }

  void copyTo(Path build) throws IOException {
    try {
      if (!toolchain.language().commands().warmUp().isEmpty()) {
        BuildCache.place(build, files.get());
      }
    } catch (JudgeException e) {
      // This build is only slower, and a later one tries the warm-up again.
    }
  }

  private Map<String, byte[]> restoreOrMake() {
    Language language = toolchain.language();
    Key key = Key.of(toolchain.identity(), language.commands().warmUp());
    return cache.decode(CACHE, key, Wire::readFiles).orElseGet(() -> make(key, language));
  }

  private Map<String, byte[]> make(Key key, Language language) {
    Path folder = context.scratch().newFolder("warm-up");
    try {
      new CommandTemplate(toolchain, language.source("warm", language.commands().warmUp()), folder)
          .buildWith(language.compile(), context);
      Map<String, byte[]> left =
          BuildCache.read(folder, BuildCache.files(folder, BuildCache::isCompilersOwnFile));
      cache.encode(CACHE, key, out -> Wire.writeFiles(out, left));
      return left;
    } catch (IOException e) {
      throw new JudgeException("cannot warm up the compiler", e);
    } finally {
      FileTrees.delete(folder);
    }
  }
}
