package gavel.run.command;

import gavel.base.JudgeException;
import gavel.base.Parallel;
import gavel.base.Resources;
import gavel.base.store.Cache;
import gavel.base.store.FileTrees;
import gavel.base.store.Key;
import gavel.run.Backoff;
import gavel.run.RunContext;
import gavel.run.sandbox.Execution;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;

/**
 * Precompiles bits/stdc++.h and keeps it in the cache. No submission has a part in making it, and
 * compilers can only read it.
 */
final class PrecompiledHeader {
  private static final String HEADER = "bits/stdc++.h";
  private static final String FILE = HEADER + ".gch";
  private static final String CACHE = "headers";
  private static final String TEXT = Resources.text(PrecompiledHeader.class, "precompiled.h");

  /**
   * A pragma before the include would apply to the header's code too, which rules out the
   * precompiled copy.
   */
  private static final Pattern FIRST_INCLUDE_OR_PRAGMA =
      Pattern.compile("(?m)^\\s*#\\s*(pragma.*|include.*)");

  /**
   * g++ looks for the header beside its precompiled copy when it is included again, as by
   * bits/extc++.h.
   */
  private static final String FORWARDING =
      "#line 1 \"<" + HEADER + ">\"\n#include_next <" + HEADER + ">\n";

  /** Every public name that precompiled.h leaves undeclared holds one of these words. */
  private static final Pattern LEFT_OUT =
      Pattern.compile("future|promise|packaged_task|async|launch|filesystem");

  private static final Pattern SIGNS_OF_DAMAGE =
      Pattern.compile("PCH|\\.gch|precompiled|internal compiler error|signal terminated");

  private final RunContext context;
  private final Toolchain toolchain;
  private final Cache cache;
  private final Key key;
  private Optional<CompletableFuture<Optional<Path>>> folder = Optional.empty();
  private volatile boolean canBeKept;
  private final Backoff retries = new Backoff();

  PrecompiledHeader(RunContext context, Toolchain toolchain, Cache cache) {
    this.context = context;
    this.toolchain = toolchain;
    this.cache = cache;
    key =
        Key.of(toolchain.identity(), toolchain.language().commands().precompile().toString(), TEXT);
  }

  /**
   * The folder with the header, if the source can use it. The source that finds it missing is
   * compiled without it, while it is made in the background. Later sources wait for it.
   */
  Optional<Path> folderFor(Source source, List<String> flags) {
    // gcc itself passes over the header if a macro would change it. Other flags it may not notice.
    if (toolchain.language().commands().precompile().isEmpty()
        || toolchain.language().debugs()
        || !flags.stream().allMatch(flag -> flag.startsWith("-D"))
        || source.files().stream().noneMatch(PrecompiledHeader::startsWithIt)
        || source.files().stream().anyMatch(file -> namesWhatIsLeftOut(file.text()))) {
      return Optional.empty();
    }
    CompletableFuture<Optional<Path>> pending;
    synchronized (this) {
      if (folder.isEmpty() || isDueForRetry(folder.get())) {
        Optional<Path> kept =
            cache
                .file(CACHE, key)
                .flatMap(file -> newFolder(target -> context.mirror(file, target.resolve(FILE))));
        canBeKept = kept.isEmpty() && cache.isWritable();
        folder =
            Optional.of(
                kept.isPresent()
                    ? CompletableFuture.completedFuture(kept)
                    : Parallel.start(() -> newFolder(this::precompile)));
        return kept;
      }
      pending = folder.get();
    }
    return Parallel.await(pending);
  }

  /** What kept the header from being made, such as a full disk, may have passed. */
  private boolean isDueForRetry(CompletableFuture<Optional<Path>> last) {
    if (!last.isDone() || Parallel.await(last).isPresent() || retries.skips()) {
      return false;
    }
    retries.failed();
    return true;
  }

  private static boolean startsWithIt(SourceFile file) {
    return FIRST_INCLUDE_OR_PRAGMA
        .matcher(file.text())
        .results()
        .findFirst()
        .filter(line -> line.group().contains(HEADER))
        .isPresent();
  }

  /** In a compiler's messages, such a name may have come from a macro or from another library. */
  static boolean namesWhatIsLeftOut(String text) {
    return LEFT_OUT.matcher(text).find();
  }

  static boolean mayBeDamaged(Execution compiler) {
    return SIGNS_OF_DAMAGE.matcher(compiler.errors()).find();
  }

  /** The folder stays, as other compilers may be about to read it. */
  synchronized void discard(Path damaged) {
    FileTrees.delete(damaged.resolve(FILE));
    cache.file(CACHE, key).ifPresent(FileTrees::delete);
    folder = Optional.of(CompletableFuture.completedFuture(Optional.empty()));
  }

  synchronized void awaitKept() {
    folder
        .filter(any -> canBeKept)
        .ifPresent(pending -> pending.handle((made, failure) -> true).join());
  }

  /** The header only saves time, so after any failure sources are compiled without it. */
  private Optional<Path> newFolder(IOConsumer<Path> filler) {
    Optional<Path> target = Optional.empty();
    try {
      target = Optional.of(context.scratch().newFolder("precompiled"));
      Files.createDirectories(target.get().resolve(FILE).resolveSibling(""));
      Files.writeString(target.get().resolve(HEADER), FORWARDING);
      filler.accept(target.get());
      return target;
    } catch (IOException | JudgeException e) {
      target.ifPresent(FileTrees::delete);
      return Optional.empty();
    }
  }

  private void precompile(Path target) throws IOException {
    Language language = toolchain.language();
    new CommandTemplate(toolchain, language.source("all", TEXT), target)
        .buildWith(language.commands().precompile(), context);
    cache.keep(CACHE, key, target.resolve(FILE));
  }
}
