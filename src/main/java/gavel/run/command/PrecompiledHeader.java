package gavel.run.command;

import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.base.store.Cache;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.run.RunContext;
import gavel.run.sandbox.Execution;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/**
 * bits/stdc++.h, precompiled from nothing of a submission's, and kept in the cache. A compiler may
 * only read it.
 */
final class PrecompiledHeader {
  private static final String HEADER = "bits/stdc++.h";
  private static final String FILE = HEADER + ".gch";
  private static final String CACHE = "headers";

  /** A pragma before it would apply to the header's own code too. */
  private static final Pattern FIRST_INCLUDE_OR_PRAGMA =
      Pattern.compile("(?m)^\\s*#\\s*(pragma.*|include.*)");

  private static final Pattern SIGNS_OF_DAMAGE =
      Pattern.compile("PCH|\\.gch|precompiled|internal compiler error|signal terminated");

  private final RunContext context;
  private final Toolchain toolchain;
  private final Cache cache;
  private final Key key;
  private Optional<CompletableFuture<Optional<Path>>> folder = Optional.empty();
  private volatile boolean canBeKept;

  PrecompiledHeader(RunContext context, Toolchain toolchain, Cache cache) {
    this.context = context;
    this.toolchain = toolchain;
    this.cache = cache;
    key = Key.of(toolchain.identity(), toolchain.language().precompile().toString());
  }

  /**
   * The first source that misses it is compiled without, while it is made. Later ones wait for it.
   */
  Optional<Path> folderFor(Source source) {
    if (toolchain.language().precompile().isEmpty()
        || source.files().stream().noneMatch(PrecompiledHeader::startsWithIt)) {
      return Optional.empty();
    }
    CompletableFuture<Optional<Path>> pending;
    synchronized (this) {
      if (folder.isEmpty()) {
        Optional<Path> kept = cache.file(CACHE, key).flatMap(this::linkedTo);
        canBeKept = kept.isEmpty() && cache.isWritable();
        folder =
            Optional.of(
                kept.isPresent()
                    ? CompletableFuture.completedFuture(kept)
                    : Parallel.start(this::precompile));
        return kept;
      }
      pending = folder.get();
    }
    return Parallel.await(pending);
  }

  private static boolean startsWithIt(SourceFile file) {
    return FIRST_INCLUDE_OR_PRAGMA
        .matcher(file.text())
        .results()
        .findFirst()
        .filter(line -> line.group().contains(HEADER))
        .isPresent();
  }

  static boolean mayBeAtFault(Execution compiler) {
    return SIGNS_OF_DAMAGE.matcher(compiler.errors()).find();
  }

  synchronized void discard() {
    cache.file(CACHE, key).ifPresent(FileTrees::delete);
    folder = Optional.of(CompletableFuture.completedFuture(Optional.empty()));
  }

  synchronized void awaitKept() {
    folder
        .filter(any -> canBeKept)
        .ifPresent(pending -> pending.handle((made, failure) -> true).join());
  }

  private Path newFolder() throws IOException {
    Path target = context.scratch().newFolder("precompiled");
    Files.createDirectories(target.resolve(FILE).resolveSibling(""));
    return target;
  }

  private Optional<Path> linkedTo(Path kept) {
    try {
      Path target = newFolder();
      context.mirror(kept, target.resolve(FILE));
      return Optional.of(target);
    } catch (IOException noRoom) {
      return Optional.empty();
    }
  }

  /** It only saves time, so any failure means going without. */
  private Optional<Path> precompile() {
    try {
      Path target = newFolder();
      Language language = toolchain.language();
      Source includer =
          Source.of("all." + language.extensions().get(0), language, "#include <" + HEADER + ">\n");
      BuildCache.place(target, includer.name(), includer.files().get(0).content());
      if (!context
          .run(
              new CommandTemplate(toolchain, includer, target).compiler(language.precompile()),
              OutputStream.nullOutputStream())
          .succeeded()) {
        return Optional.empty();
      }
      cache.keep(CACHE, key, target.resolve(FILE));
      return Optional.of(target);
    } catch (IOException | JudgeException e) {
      return Optional.empty();
    }
  }
}
