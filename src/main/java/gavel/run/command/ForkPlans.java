package gavel.run.command;

import gavel.base.JudgeException;
import gavel.base.Lazy;
import gavel.base.Resources;
import gavel.run.RunContext;
import gavel.run.RunnerKind;
import gavel.source.BuildFolder;
import gavel.source.BuildInput;
import gavel.source.Language;
import gavel.source.Source;
import gavel.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Decides which of a language's programs get a {@link ForkServer}, and makes its files. */
final class ForkPlans {
  /** With these, a program could tell that it was forked, or would start processes of its own. */
  private static final Pattern COULD_DETECT_FORK =
      Pattern.compile(
          "\\b("
              + String.join(
                  "|",
                  "gc|_?ctypes|tracemalloc|getallocatedblocks|getrefcount|weakref|__del__|__subclasses__",
                  "importlib|runpy|__import__|__loader__|modules|path_importer_cache|orig_argv",
                  "_getframe|inspect|traceback|f_back|RecursionError",
                  "getppid|getrusage|process_time\\w*|thread_time\\w*|clock_\\w*|os\\s*\\.\\s*times",
                  "fork|multiprocessing|subprocess")
              + ")\\b");

  /**
   * Modules that a server may import in advance, as a program cannot notice that. The random module
   * is seeded anew in each child.
   */
  static final Set<String> PRELOADED =
      Set.of(
          "array bisect collections copy dataclasses datetime decimal enum fractions functools heapq itertools json math operator random re statistics string typing"
              .split(" "));

  private static final Pattern IMPORT =
      Pattern.compile("(?m)^(?:from[ \\t]+(\\w+)|import[ \\t]+([\\w, \\t]+))");

  /**
   * The server takes its requests from descriptor 3, and Python must find a file as its input when
   * it starts.
   */
  private static final List<String> WITH_A_FILE_AS_INPUT =
      List.of("/bin/sh", "-c", "unset PWD OLDPWD; exec \"$@\" 3<&0 <\"$0\"");

  /** Starting a server takes about as long as it saves over this many runs. */
  private static final int SPAWNS_WORTH_A_SERVER = 5;

  /**
   * How one program's runs can be served.
   *
   * @param wrapping throws a {@link JudgeException} if the server cannot be built
   * @param worthwhileFrom the number of the first run that is worth a server
   */
  record Plan(Supplier<ForkServer.Wrapping> wrapping, int worthwhileFrom, RunnerKind kind) {}

  private final RunContext context;
  private final Language language;
  private final Function<Source, Path> compiler;
  private final Lazy<Path> spawnServer = new Lazy<>(this::buildSpawnServer);

  /** {@code compiler} builds a source and returns its executable. */
  ForkPlans(RunContext context, Language language, Function<Source, Path> compiler) {
    this.context = context;
    this.language = language;
    this.compiler = compiler;
  }

  Optional<Plan> of(BuildInput code) {
    if (language.debugs()
        || !code.provided().data().isEmpty()
        || !context.sandbox().capacity().allowsServers()) {
      return Optional.empty();
    }
    if (language.commands().server() == Language.Server.SPAWN) {
      return Optional.of(
          new Plan(() -> spawning(spawnServer.get()), SPAWNS_WORTH_A_SERVER, RunnerKind.FRESH));
    }
    if (language.commands().server() == Language.Server.NONE) {
      return Optional.empty();
    }
    List<String> texts = BuildFolder.of(code).files().stream().map(SourceFile::text).toList();
    return texts.stream().noneMatch(COULD_DETECT_FORK.asPredicate())
        ? Optional.of(new Plan(() -> forking(texts), 1, RunnerKind.FORKED))
        : Optional.empty();
  }

  private static ForkServer.Wrapping spawning(Path server) {
    return (program, input) ->
        program
            .asServer(List.of(server.toString(), input.toString(), program.arguments().get(0)))
            .reading(List.of(server));
  }

  private static ForkServer.Wrapping forking(List<String> texts) {
    String server = Resources.text(ForkPlans.class, "fork-server.py");
    List<String> modules =
        texts.stream()
            .flatMap(text -> IMPORT.matcher(text).results())
            .flatMap(
                line ->
                    Stream.of(StringUtils.split(line.group(line.group(1) == null ? 2 : 1), ", \t")))
            .filter(PRELOADED::contains)
            .distinct()
            .toList();
    return (program, input) -> {
      List<String> words = new ArrayList<>(program.arguments());
      words.addAll(words.size() - 1, List.of("-c", server, input.toString()));
      words.addAll(words.size() - 1, modules);
      words.add(0, input.toString());
      words.addAll(0, WITH_A_FILE_AS_INPUT);
      return program.asServer(words);
    };
  }

  private Path buildSpawnServer() {
    return compiler.apply(
        language.source("spawn-server", Resources.text(ForkPlans.class, "spawn-server.c")));
  }
}
