package gavel.run.command;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.store.Cache;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.guest.Wire;
import gavel.run.RunContext;
import gavel.source.Language;
import gavel.source.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * What a compiler leaves in its home folder when it builds its language's warm-up program, such as
 * Go's compiled library. Each build starts with a copy of its own, so no submission's build affects
 * another's. It only saves time, so any failure means going without.
 */
final class WarmHome {
  private static final String CACHE = "homes";

  private final RunContext context;
  private final Toolchain toolchain;
  private final Cache cache;
  private final Lazy<Map<String, byte[]>> files = new Lazy<>(this::recallOrMake);

  WarmHome(RunContext context, Toolchain toolchain, Cache cache) {
    this.context = context;
    this.toolchain = toolchain;
    this.cache = cache;
  }

  void copyTo(Path build) throws IOException {
    if (!toolchain.language().warmUp().isEmpty()) {
      BuildCache.place(build, files.get());
    }
  }

  private Map<String, byte[]> recallOrMake() {
    Key key = Key.of(toolchain.identity(), toolchain.language().warmUp());
    return cache.decode(CACHE, key, Wire::readFiles).or(() -> make(key)).orElse(Map.of());
  }

  private Optional<Map<String, byte[]>> make(Key key) {
    Language language = toolchain.language();
    Path folder = context.scratch().newFolder("warm-up");
    CommandTemplate template =
        new CommandTemplate(
            toolchain,
            Source.of("warm." + language.extensions().get(0), language, language.warmUp()),
            folder);
    try {
      template.placeFiles();
      if (!context
          .run(template.compiler(language.compile()), OutputStream.nullOutputStream())
          .succeeded()) {
        return Optional.empty();
      }
      Map<String, byte[]> left =
          BuildCache.read(folder, BuildCache.files(folder, BuildCache::isLeftAtHome));
      cache.encode(CACHE, key, out -> Wire.writeFiles(out, left));
      return Optional.of(left);
    } catch (IOException | JudgeException e) {
      return Optional.empty();
    } finally {
      FileTrees.delete(folder);
    }
  }
}
