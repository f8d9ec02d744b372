package gavel.program.command;

import gavel.language.Language;
import gavel.language.Source;
import gavel.program.RunContext;
import gavel.sandbox.Execution;
import gavel.sandbox.Exit;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * bits/stdc++.h, precompiled once a command has shown that it compiles many sources which include
 * it.
 */
public final class PrecompiledHeader {
  static final String HEADER = "bits/stdc++.h";

  /** Precompiling costs about as much as it saves on this many sources. */
  private static final int WORTHWHILE_FROM = 4;

  private final RunContext context;
  private final Toolchain toolchain;
  private final AtomicInteger sourcesSeen = new AtomicInteger();
  private volatile Optional<Path> folder = Optional.empty();

  PrecompiledHeader(RunContext context, Toolchain toolchain) {
    this.context = context;
    this.toolchain = toolchain;
  }

  /** The compiler itself decides whether what it finds there suits the source. */
  Optional<Path> folderFor(Source source) throws IOException {
    boolean wanted =
        !toolchain.language().precompile().isEmpty()
            && source.files().stream().anyMatch(file -> file.text().contains(HEADER));
    if (wanted && sourcesSeen.incrementAndGet() == WORTHWHILE_FROM) {
      folder = precompile();
    }
    return folder;
  }

  private Optional<Path> precompile() throws IOException {
    Path target = context.scratch().newFolder("precompiled");
    Files.createDirectories(target.resolve(HEADER).resolveSibling(""));
    Language language = toolchain.language();
    Source includer =
        Source.of("all." + language.extensions().get(0), language, "#include <" + HEADER + ">\n");
    BuildCache.place(target, includer.name(), includer.files().get(0).content());
    Execution compiler =
        context.run(
            new CommandTemplate(toolchain, includer, target).compiler(language.precompile()),
            OutputStream.nullOutputStream());
    return compiler.exit().equals(new Exit.Code(0)) ? Optional.of(target) : Optional.empty();
  }
}
