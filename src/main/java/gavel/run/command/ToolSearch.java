package gavel.run.command;

import gavel.base.Os;
import gavel.base.SearchPath;
import gavel.run.sandbox.portable.TrustedTool;
import gavel.source.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for the files that may be a language's compiler or interpreter. */
public final class ToolSearch {
  private static final Set<String> COMPILER_CACHES = Set.of("ccache", "sccache", "distcc");
  private static final Set<String> GCC = Set.of("gcc", "g++");

  /** The first version that accepts -std=gnu++20. */
  private static final int OLDEST_GCC = 10;

  private static final int NEWEST_GCC = 40;

  private ToolSearch() {}

  /**
   * Lists the candidates, best first. Homebrew installs GCC only as g++-14 and the like, and on
   * macOS the plain names are Apple's clang.
   */
  static List<Path> candidates(Language language, Map<String, String> environment, Os system) {
    List<Path> plain = named(language.tool().names(), language, environment);
    if (!plain.isEmpty() && system != Os.MACOS) {
      return plain;
    }
    List<String> numbered =
        language.tool().names().stream()
            .filter(GCC::contains)
            .flatMap(
                name ->
                    IntStream.iterate(
                            NEWEST_GCC, version -> version >= OLDEST_GCC, version -> version - 1)
                        .mapToObj(version -> name + "-" + version))
            .toList();
    return Stream.concat(named(numbered, language, environment).stream(), plain.stream()).toList();
  }

  /**
   * For a language with no working toolchain: names a tool that exists but fails, and its error.
   */
  public static Optional<String> brokenTool(Language language, Map<String, String> environment) {
    return candidates(language, environment, Os.CURRENT).stream()
        .findFirst()
        .map(
            tool ->
                tool
                    + " does not start: "
                    + TrustedTool.complaint(tool, language.tool().locate(), environment));
  }

  private static List<Path> named(
      List<String> names, Language language, Map<String, String> environment) {
    return SearchPath.find(names, environment, language.tool().folders()).stream()
        .filter(file -> !COMPILER_CACHES.contains(Toolchain.real(file).toFile().getName()))
        .toList();
  }
}
