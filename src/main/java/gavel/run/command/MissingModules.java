package gavel.run.command;

import gavel.run.Ending;
import gavel.source.BuildFolder;
import gavel.source.BuildInput;
import gavel.source.SourceFile;
import gavel.source.outline.ModuleImport;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Finds the modules that a program imports and this machine lacks. A program may catch the failed
 * import, so gavel tries each module itself.
 */
final class MissingModules {
  /** These are always installed. In another letter case, such a name is a typing mistake. */
  private static final Set<String> STANDARD =
      Stream.concat(
              ForkPlans.PRELOADED.stream(),
              Stream.of("sys", "os", "io", "time", "threading", "fs", "readline"))
          .collect(Collectors.toSet());

  private static final Pattern NOT_FOUND =
      Pattern.compile("(?:No module named|Cannot find (?:module|package)) '([\\w@][^':]*)'");
  private static final int MOST_TRIALS = 20;
  private static final int MOST_REMEMBERED = 1000;

  private final Predicate<String> succeeds;

  /** Imports that have worked. One that failed is tried again, as it may have been installed. */
  private final Set<String> loaded = ConcurrentHashMap.newKeySet();

  /** {@code succeeds} runs a program of that text in the sandbox. */
  MissingModules(Predicate<String> succeeds) {
    this.succeeds = succeeds;
  }

  /** Names the missing modules. The text reveals nothing about the test, which may be hidden. */
  Optional<String> of(BuildInput code, Ending ending) {
    List<SourceFile> files = BuildFolder.of(code).files();
    List<String> missing =
        files.stream()
            .flatMap(file -> file.imports().stream())
            .filter(module -> mayNeedInstalling(module.name(), files))
            .distinct()
            .limit(MOST_TRIALS)
            .filter(module -> !loads(module.statement()))
            .map(ModuleImport::name)
            .distinct()
            .toList();
    if (!missing.isEmpty()) {
      return Optional.of(
          (missing.size() == 1 ? "the module " : "the modules ") + String.join(", ", missing));
    }
    // An installed module may need another, and a name may be computed from the test's input.
    boolean wasNotFound =
        ending instanceof Ending.Crashed crash
            && NOT_FOUND
                .matcher(crash.summary())
                .results()
                .anyMatch(found -> mayNeedInstalling(found.group(1), files));
    return Optional.of("a module that it loads as it runs").filter(any -> wasNotFound);
  }

  private boolean loads(String statement) {
    boolean loads = loaded.contains(statement) || succeeds.test(statement);
    if (loads && loaded.size() < MOST_REMEMBERED) {
      loaded.add(statement);
    }
    return loads;
  }

  private static boolean mayNeedInstalling(String module, List<SourceFile> files) {
    String top = module.split("[./]", 2)[0];
    return !STANDARD.contains(top.toLowerCase(Locale.ROOT))
        && files.stream()
            .flatMap(file -> Stream.of(FilenameUtils.removeExtension(file.name()).split("/")))
            .noneMatch(top::equals);
  }
}
